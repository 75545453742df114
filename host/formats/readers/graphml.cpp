// GraphML, parsed by pugixml, which expands no entities of a document's own and opens no file.
#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>
#include <set>

#include "formats/readers/reader.hpp"

namespace snakeg {
namespace {

constexpr std::size_t kMostGraphs = 4096;

/// Without the prefix of a namespace.
std::string_view tag_of(pugi::xml_node element) {
  const std::string_view name = element.name();
  return name.substr(name.find(':') + 1);
}

class Document {
 public:
  Document(std::string_view xml, std::size_t first_line) : xml_(xml), line_(first_line) {
    check_items(std::ranges::count(xml, '<'), line_);
    const pugi::xml_parse_result result =
        document_.load_buffer(xml.data(), xml.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result) {
      throw LineError(line_at(result.offset),
                      fmt::format("broken or cut-off XML: {}", lower(result.description())));
    }
  }

  GraphBuilders read() {
    const pugi::xml_node root = document_.document_element();
    if (tag_of(root) != "graphml") {
      throw LineError(line_of(root), fmt::format("XML with the root {} is not GraphML; export the "
                                                 "graph as GraphML",
                                                 cited(root.name())));
    }
    GraphBuilders builders;
    for (const pugi::xml_node child : root.children()) {
      if (tag_of(child) == "key" &&
          is_one_of(lower(child.attribute("attr.name").value()), {"name", "label"})) {
        name_keys_.insert(child.attribute("id").value());
      }
      if (tag_of(child) != "graph") continue;
      if (builders.size() == kMostGraphs) {
        throw LineError(line_of(child), fmt::format("more than {} graphs in one GraphML document, "
                                                    "which is the limit",
                                                    kMostGraphs));
      }
      builders.push_back(read_graph(child));
    }
    if (builders.empty()) throw LineError(line_of(root), "the GraphML holds no graph");
    return builders;
  }

 private:
  /// Counts from the last place asked for, which is mostly near.
  std::size_t line_at(std::ptrdiff_t offset) {
    const std::size_t place = std::clamp<std::ptrdiff_t>(offset, 0, std::ssize(xml_));
    for (; place_ < place; ++place_) line_ += xml_[place_] == '\n' ? 1 : 0;
    for (; place_ > place; --place_) line_ -= xml_[place_ - 1] == '\n' ? 1 : 0;
    return line_;
  }

  std::size_t line_of(pugi::xml_node element) { return line_at(element.offset_debug()); }

  [[nodiscard]] std::string_view name_of(pugi::xml_node element) const {
    for (const pugi::xml_node data : element.children()) {
      if (tag_of(data) != "data") continue;
      if (name_keys_.contains(data.attribute("key").value())) return trim(data.child_value());
      const pugi::xml_node label = data.first_child().child("y:NodeLabel");  // From yEd.
      if (!label.empty()) return trim(label.child_value());
    }
    return {};
  }

  void add_node(pugi::xml_node node, GraphBuilder& builder) {
    const std::string_view id = node.attribute("id").value();
    const std::size_t line = line_of(node);
    if (builder.has_vertex(id)) builder.fault(line, "a second node with id " + cited(id));
    if (!node.find_child([](pugi::xml_node child) { return tag_of(child) == "graph"; }).empty()) {
      builder.fault(line, "a graph nested in a node is not read; ungroup the nodes");
    }
    builder.vertex(id, line);
    builder.label(id, name_of(node));
  }

  void add_edge(pugi::xml_node edge, bool directed, GraphBuilder& builder) {
    const std::string_view source = edge.attribute("source").value();
    const std::string_view target = edge.attribute("target").value();
    const std::size_t line = line_of(edge);
    for (const std::string_view end : {source, target}) {
      if (!builder.has_vertex(end)) builder.fault(line, "no node has id " + cited(end));
    }
    edge.attribute("directed").as_bool(directed) ? builder.arc(source, target, line)
                                                 : builder.edge(source, target, line);
  }

  GraphBuilder read_graph(pugi::xml_node graph) {
    GraphBuilder builder(line_of(graph));
    const std::string_view name = name_of(graph);
    builder.name(name.empty() ? graph.attribute("id").value() : name);
    const bool directed = std::string_view(graph.attribute("edgedefault").value()) == "directed";
    for (const pugi::xml_node child : graph.children()) {
      if (tag_of(child) == "node") add_node(child, builder);
      if (tag_of(child) == "hyperedge") builder.fault(line_of(child), "hyperedges are not read");
    }
    std::size_t edges = 0;
    for (const pugi::xml_node child : graph.children()) {
      if (tag_of(child) != "edge") continue;
      add_edge(child, directed, builder);
      ++edges;
    }
    for (const auto& [what, found] : {std::pair("nodes", builder.order()), {"edges", edges}}) {
      const auto promised = graph.attribute(fmt::format("parse.{}", what).c_str()).as_ullong(found);
      if (promised == found) continue;
      builder.fault(builder.line(),
                    fmt::format("the graph promises {} {}, found {}", promised, what, found));
    }
    return builder;
  }

  std::string_view xml_;
  std::size_t place_ = 0;
  std::size_t line_;
  pugi::xml_document document_;
  std::set<std::string_view> name_keys_;
};

}  // namespace

GraphBuilders read_graphml(Text& text) {
  text.skip_space();
  if (text.rest.empty()) return {};
  // Documents may follow one another, as cat leaves them.
  constexpr std::string_view kEnd = "</graphml>";
  const std::size_t line = text.line;
  const std::size_t end = std::min(text.rest.find(kEnd), text.rest.size());
  GraphBuilders builders = Document(text.take(end + kEnd.size()), line).read();
  for (text.skip_space(); text.take_if("<!--"); text.skip_space()) text.take_through("-->");
  return builders;
}

}  // namespace snakeg
