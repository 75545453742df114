// Graphs from texts, from edges and from families, and back to edges.
#include "families/built_in.hpp"
#include "families/named_graphs.hpp"
#include "formats/graph_stream.hpp"
#include "formats/readers/nauty_lines.hpp"
#include "graph/graph6.hpp"
#include "graph/sparse6.hpp"
#include "python/binding.hpp"

namespace snakeg::python {
namespace {

using Pairs = std::vector<std::pair<int, int>>;

/// The line of a text that is plain graph6. The readers take far longer to find that out.
std::optional<std::string> plain_line(const nb::bytes& bytes) {
  std::string_view text(bytes.c_str(), bytes.size());
  text = text.substr(0, text.find_last_not_of("\r\n") + 1);
  if (!is_graph6(text) || is_false_graph6(text)) return std::nullopt;
  return std::string(text);
}

/// The graph of a text as --graph reads it, its format, and the warnings about it.
std::tuple<NamedLine, std::string, std::vector<std::string>> read_text(const nb::bytes& bytes) {
  const Inputs inputs{.texts = {std::string(bytes.c_str(), bytes.size())},
                      .multigraph = true,
                      .by_name = graph_by_name,
                      .text_name = "text"};
  const nb::gil_scoped_release release;
  std::optional<NamedLine> found;
  std::vector<std::string> warnings;
  const std::vector<std::string> formats = each_graph(
      inputs,
      [&](const NamedGraph& named) {
        if (found) throw InputError(named.place + ": a second graph; a text must hold just one");
        found = {graph_line(named.graph), named.names.graph, named.names.vertices};
      },
      [&](const std::string& warning) { warnings.push_back(warning); });
  if (!found) throw InputError("the text holds no graph");
  return {*found, fmt::to_string(fmt::join(formats, ", ")), warnings};
}

std::string encode(int order, const Pairs& edges, const Pairs& doubled) {
  Graph graph(order);
  for (const auto& [u, v] : edges) graph.add_edge(u, v);
  for (const auto& [u, v] : doubled) graph.double_edge(u, v);
  return graph_line(graph);
}

std::tuple<int, Pairs, Pairs> decode(std::string_view line) {
  const auto pairs = [](const std::vector<Edge>& edges) {
    Pairs found;
    for (const auto [u, v] : edges) found.emplace_back(u, v);
    return found;
  };
  const Graph graph = graph_of_line(line);
  return {graph.order(), pairs(graph.edges()), pairs(graph.double_edges())};
}

std::vector<NamedLine> lines_of(const std::vector<Member>& members) {
  std::vector<NamedLine> lines;
  lines.reserve(members.size());
  for (const Member& member : members) lines.push_back({graph_line(member.graph), member.name, {}});
  return lines;
}

}  // namespace

Graph graph_of_line(std::string_view line) { return decode_code(line, true); }

std::pair<Graph, Names> graph_and_names(const NamedLine& named) {
  const auto& [line, graph_name, vertex_names] = named;
  Names names{printable(graph_name, kLongestGraphName)};
  for (const std::string& vertex : vertex_names) {
    names.vertices.push_back(printable(vertex, kLongestVertexName));
  }
  return {graph_of_line(line), names};
}

void bind_graphs(nb::module_& module) {
  module.attr("MAX_ORDER") = kMaxOrder;
  module.def("plain_line", plain_line);
  module.def("read", read_text);
  module.def("encode", encode);
  module.def("decode", decode);
  module.def("graph6", [](std::string_view line) { return graph_of_line(line).graph6(); });
  module.def(
      "built_in_members",
      [](const Request& request, std::string_view family, const std::vector<std::string>& ranges) {
        return lines_of(built_in_members(family, ranges, request.options.game));
      },
      WithoutGil());
  module.def(
      "template_members",
      [](const std::filesystem::path& file, const std::vector<std::string>& ranges) {
        return lines_of(template_members(file, ranges));
      },
      WithoutGil());
}

}  // namespace snakeg::python
