// A graph in the making, with vertices known by name. It keeps its first fault instead of throwing
// it, so that a reader gets to the end of a bad graph and the next one can still be read.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/readers/text.hpp"
#include "graph/names.hpp"

namespace snakeg {

struct Remark {
  std::size_t line = 0;
  std::string text;
};

class GraphBuilder {
 public:
  explicit GraphBuilder(std::size_t line) : line_(line) {}

  void name(std::string_view name) { name_ = printable(name, kLongestGraphName); }
  void column(const std::string& key, std::string_view cell) { columns_[key] = cell; }
  /// A graph that is decoded already, in place of vertices and edges by name.
  void take_whole(Graph graph) { whole_ = std::move(graph); }
  /// Adds the vertex if it is new.
  int vertex(std::string_view key, std::size_t line);
  /// The vertices `first` to `first + count - 1`, as a header declares them.
  void numbered_vertices(std::int64_t first, std::int64_t count, std::size_t line);
  /// Labels replace the keys as names, if that leaves all names different.
  void label(std::string_view key, std::string_view label);

  /// Given again, either way round, it is still one edge.
  void edge(std::string_view from, std::string_view to, std::size_t line);
  /// An edge that is a fault unless it is also given the other way round.
  void arc(std::string_view from, std::string_view to, std::size_t line);
  void double_edge(std::string_view from, std::string_view to, std::size_t line);
  /// Lists of neighbours give every edge once or every edge twice; a mixture is a slip or a
  /// digraph. `format` is the one that reads it all the same.
  void check_neighbour_lists(std::string_view format);

  void fault(std::size_t line, std::string cause);
  void warn(std::size_t line, std::string remark);

  [[nodiscard]] std::size_t line() const { return line_; }
  [[nodiscard]] bool has_vertex(std::string_view key) const { return indices_.contains(key); }
  [[nodiscard]] std::size_t order() const { return indices_.size(); }
  [[nodiscard]] std::size_t edge_count() const { return mentions_.size() - given_both_ways_; }
  [[nodiscard]] bool any_both_ways() const { return given_both_ways_ > 0; }
  [[nodiscard]] bool is_faulty() const { return fault_.has_value(); }
  [[nodiscard]] const std::vector<Remark>& warnings() const { return warnings_; }

  /// Vertices come in the order of their numbers if all names are integers, else as they were
  /// first named. Throws the first fault as a LineError.
  Graph finish(Names& names) const;

 private:
  struct Mention {
    Edge ends;
    std::size_t line = 0;
    bool is_arc = false;
  };

  std::optional<Edge> join(std::string_view from, std::string_view to, std::size_t line,
                           bool is_arc);
  [[nodiscard]] bool is_given(int from, int to) const { return (given_[from] >> to & 1) != 0; }
  [[nodiscard]] std::string shown(int v) const;
  [[nodiscard]] std::vector<std::string> vertex_names() const;

  std::size_t line_;
  std::string name_;
  std::optional<Graph> whole_;
  std::map<std::string, std::string> columns_;
  std::map<std::string, int, std::less<>> indices_;
  /// These stop at kMaxOrder vertices, while `indices_` goes on counting.
  std::vector<std::string> keys_;
  std::vector<std::string> labels_;
  std::array<VertexSet, kMaxOrder> given_{};
  /// The first mention of each edge in each direction.
  std::vector<Mention> mentions_;
  std::size_t given_both_ways_ = 0;
  std::vector<Edge> doubled_;
  std::optional<Remark> fault_;
  bool warned_of_repeat_ = false;
  std::vector<Remark> warnings_;
};

}  // namespace snakeg
