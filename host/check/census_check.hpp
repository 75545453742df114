// Checks that a census has the whole border of its order: all minimal winners and all maximal
// losers, in both games. Its closing message says what it has taken on trust.
#pragma once

#include <functional>
#include <istream>
#include <stdexcept>
#include <string>
#include <vector>

namespace snakeg::verifier {

struct CensusCheck {
  std::string folder;
  /// With a modulus, the graphs are one of geng's parts, and only a share of the lists is checked.
  unsigned residue = 0;
  unsigned modulus = 0;
  /// If there are any, these hold the rows of all parts, which are added up in place of a check.
  std::vector<std::string> part_files;
  bool json = false;
  std::function<void(const std::string& rows)> write;
  std::function<void(const std::string& message)> tell;

  /// Throws Rejected for a fault, and Incomplete if graphs or parts are missing.
  void run(std::istream& graphs) const;
};

struct Incomplete : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace snakeg::verifier
