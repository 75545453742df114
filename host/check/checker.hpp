// Checks files of certificates, and prints a row for each. `snakeg verify` calls this too.
#pragma once

#include <cstdint>
#include <functional>
#include <istream>
#include <memory>
#include <string>
#include <vector>

namespace snakeg::verifier {

/// Exit statuses.
inline constexpr int kFailed = 1;
inline constexpr int kUndecided = 3;

struct Checker {
  /// "-" is standard input, and so is the lack of any file.
  std::vector<std::string> files;
  bool json = false;
  bool quiet = false;
  bool keep_going = false;
  /// For one certificate. A timeout of 0 is none.
  std::uint64_t memory = std::uint64_t{4} << 30;
  double timeout = 0;
  /// These two throw std::runtime_error, and so does a read that fails.
  std::function<std::unique_ptr<std::istream>(const std::string& file)> open;
  std::function<void(const std::string& rows)> write;
  std::function<void(const std::string& message)> complain;
  /// Called now and then. It may throw std::runtime_error to end the check as failed.
  std::function<void()> poll = [] {};

  /// The exit status: 0 if all is proved, else 1 if anything is at fault, else 3.
  [[nodiscard]] int run() const;
};

}  // namespace snakeg::verifier
