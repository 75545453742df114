// The named parts beside the edges of a typed graph: keyword arguments in Python and Sage, options
// in Mathematica, and keys in JSON. Only those that are known to change nothing are passed over.
#include "formats/readers/edge_data.hpp"
#include "formats/readers/literal_syntax.hpp"

namespace snakeg {
namespace {

/// `directed` is read elsewhere, and repeated edges and loops show in the edges themselves.
bool only_describes(std::string_view key) {
  const auto ends_key = [&](std::string_view end) { return key.ends_with(end); };
  return is_one_of(key, {"name", "id", "version", "directed", "multigraph", "multiedges", "loops",
                         "weighted", "immutable", "sparse", "dtype", "pos", "imagesize",
                         "vertexsize", "plottheme", "graphhighlight"}) ||
         std::ranges::any_of(std::array{"style", "label", "labels", "layout", "coordinates",
                                        "shapefunction", "padding"},
                             ends_key);
}

/// Sage has other formats too, in which the same lists make another graph.
bool names_plain_format(std::string_view format) {
  return is_one_of(format, {"list_of_edges", "vertices_and_edges", "dict_of_lists", "dict_of_dicts",
                            "adjacency_matrix"});
}

/// A text or a record in a JSON object is about the graph, as is a number that counts it rightly.
bool is_about_graph(const Value& value, const GraphBuilder& graph) {
  if (is_list(value)) {
    const auto is_about = [](const Value& item) {
      return is_entry(item) && is_atom(item.items[1]);
    };
    return std::ranges::all_of(value.items, is_about);
  }
  const std::optional<std::int64_t> count = to_integer(value.text);
  return is_atom(value) &&
         (value.quoted || is_one_of(lower(value.text), {"null", "none", "false"}) ||
          (count &&
           (!graph.closed.empty() || count == graph.order() || count == graph.edge_count())));
}

}  // namespace

void check_unused_parts(const Value& parts, std::initializer_list<const Value*> used,
                        GraphBuilder& graph) {
  for (const Value& part : parts.items) {
    const bool is_option = part.kind == Kind::arc && part.items.size() == 2;
    if ((!is_entry(part) && !is_option) || std::ranges::count(used, &part.items[1]) > 0) continue;
    const std::string key = lower(part.items[0].text);
    const Value& value = part.items[1];
    if (is_one_of(key, {"n", "order", "num_nodes", "num_vertices"}) && to_integer(value.text)) {
      graph.check_counts(part.line, to_integer(value.text).value_or(0));
    } else if (is_one_of(key, {"m", "num_edges"}) && to_integer(value.text)) {
      graph.check_counts(part.line, graph.order(), to_integer(value.text));
    } else if (key == "edgeweight") {
      for (const Value& weight : value.items) check_datum(weight.text, weight.line, graph);
    } else if (!only_describes(key) && !(key == "format" && names_plain_format(value.text)) &&
               !(is_list(parts) && (key == "graph" || is_about_graph(value, graph)))) {
      graph.question(Fit::partial, {part.line, "{} is not read, and may change the graph",
                                    cited(part.items[0].text)});
    }
  }
}

}  // namespace snakeg
