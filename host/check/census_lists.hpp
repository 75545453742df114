// What a census claims, as read from its folder. The manifest and its checksums play no part.
#pragma once

#include <cstdint>
#include <functional>
#include <istream>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "small_graph.hpp"

namespace snakeg::verifier {

/// Rows of counts under a header, by the names of the columns. A cell that is no count is left out.
using Counts = std::map<std::string, std::uint64_t>;
std::vector<Counts> read_counts(const std::string& file);

/// Shows each graph6 line's graph. Throws Rejected, naming the line, for any other.
void read_graphs(std::istream& input, const std::string& name, int order,
                 const std::function<void(const Edges&)>& visit);

/// A file of graphs. Throws Rejected if two of them are isomorphic.
class GraphList {
 public:
  GraphList(const std::string& its_file, int order);
  /// Up to isomorphism. Null if it has none.
  [[nodiscard]] const SmallGraph* find(const SmallGraph& graph) const;

  std::string file;
  std::vector<SmallGraph> graphs;

 private:
  std::unordered_multimap<std::uint64_t, std::size_t> by_invariant_;
};

}  // namespace snakeg::verifier
