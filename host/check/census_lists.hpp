// What a census claims, as read from its folder. The manifest and its checksums play no part.
#pragma once

#include <cstdint>
#include <fstream>
#include <functional>
#include <istream>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "small_graph.hpp"

namespace snakeg::verifier {

/// Throws Rejected if that fails.
std::ifstream opened(const std::string& file);

/// Shows each graph6 line's graph. Throws Rejected, naming the line, for any other.
void read_graphs(std::istream& input, const std::string& name, int order,
                 const std::function<void(const Edges&)>& visit);

/// The graphs of a file. Throws Rejected if two of them are isomorphic.
class GraphList {
 public:
  /// Empty, for `add`.
  explicit GraphList(std::string its_file) : file(std::move(its_file)) {}
  GraphList(const std::string& its_file, int order);

  void add(const SmallGraph& graph);
  /// Up to isomorphism. Null if it has none.
  [[nodiscard]] const SmallGraph* find(const SmallGraph& graph) const;

  std::string file;
  std::vector<SmallGraph> graphs;

 private:
  std::unordered_multimap<std::uint64_t, std::size_t> by_invariant_;
};

}  // namespace snakeg::verifier
