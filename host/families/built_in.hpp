// The families that the program knows by name.
#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "families/family.hpp"
#include "snakeg/solve.hpp"

namespace snakeg {

/// Throws UsageError, with the names that there are. The game matters to Altman's list alone.
Family built_in_family(std::string_view name, Game game = Game::strong);
std::vector<std::string> built_in_family_names();
/// As `members_over`, but every fault is a UsageError.
std::vector<Member> built_in_members(std::string_view name, const std::vector<std::string>& ranges,
                                     Game game);

/// The members on this many vertices of Harry Altman's conjectured list of the minimal winnable
/// graphs, from "Which graphs are winnable in Snake?" (2024). It leaves out those below 3 vertices.
std::vector<Member> altman_list(int order, Game game);

/// Whether a graph is isomorphic to a member of that list, or is one of the winners below 3
/// vertices that go without saying. It remembers each order that it meets.
class AltmanIndex {
 public:
  explicit AltmanIndex(Game game) : game_(game) {}
  bool contains(const Graph& graph);

 private:
  Game game_;
  std::map<int, std::multimap<std::vector<int>, Graph>> by_degrees_;
};

}  // namespace snakeg
