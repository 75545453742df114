// GML: keys with values, where a value is a number, a string or a list in square brackets.
#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "formats/readers/reader.hpp"

namespace snakeg {
namespace {

struct Entry {
  std::string_view key;
  std::string_view text;
  std::size_t line = 0;
  bool is_list = false;
  std::vector<Entry> items;

  [[nodiscard]] const Entry* find(std::string_view wanted) const {
    const auto found = std::ranges::find(items, wanted, &Entry::key);
    return found == items.end() || found->is_list ? nullptr : &*found;
  }
};

void skip_gml_blanks(Text& text) {
  for (text.skip_space(); text.rest.starts_with('#'); text.skip_space()) text.take_line();
}

std::string_view take_word(Text& text) { return text.take(text.rest.find_first_of(" \t\n[]\"")); }

Entry take_entry(Text& text, std::size_t depth, std::size_t& items) {
  check_items(++items, text.line);
  Entry entry{{}, {}, text.line};
  if (!is_letter(text.rest[0]) && text.rest[0] != '_') {
    throw LineError(text.line, "expected a key of GML at " + cited(Text(text).take_line()));
  }
  entry.key = take_word(text);
  skip_gml_blanks(text);
  if (text.take_if("\"")) {
    const std::optional<std::string_view> string = text.take_through("\"");
    if (!string) throw LineError(entry.line, "a string has no closing quote");
    entry.text = *string;
  } else if (text.take_if("[")) {
    check_nesting(depth + 1, text.line);
    entry.is_list = true;
    for (skip_gml_blanks(text); !text.take_if("]"); skip_gml_blanks(text)) {
      if (text.rest.empty()) {
        throw LineError(
            entry.line,
            fmt::format("the [ after {} is never closed: is the file cut off?", cited(entry.key)));
      }
      entry.items.push_back(take_entry(text, depth + 1, items));
    }
  } else if (entry.text = take_word(text); entry.text.empty()) {
    throw LineError(entry.line, fmt::format("the key {} has no value", cited(entry.key)));
  }
  return entry;
}

std::uint32_t character_named(std::string_view name) {
  if (name == "amp" || name == "quot") return name == "amp" ? '&' : '"';
  if (name == "lt" || name == "gt") return name == "lt" ? '<' : '>';
  if (!name.starts_with('#')) return 0;
  const bool hex = name.starts_with("#x");
  std::uint32_t point = 0;
  std::from_chars(name.data() + (hex ? 2 : 1), name.data() + name.size(), point, hex ? 16 : 10);
  return point <= 0x10ffff ? point : 0;
}

/// Strings hold quotes and all that is not ASCII as the entities of HTML.
std::string decoded(std::string_view text) {
  std::string plain;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::size_t end = text[i] == '&' ? text.substr(i, 12).find(';') : std::string_view::npos;
    const std::uint32_t point =
        end == std::string_view::npos ? 0 : character_named(text.substr(i + 1, end - 1));
    if (point == 0) {
      plain += text[i];
    } else {
      append_utf8(point, plain);
      i += end;
    }
  }
  return plain;
}

const Entry* name_of(const Entry& list) {
  const Entry* label = list.find("label");
  return label != nullptr ? label : list.find("name");
}

void add_node(const Entry& node, GraphBuilder& builder) {
  const Entry* id = node.find("id");
  if (id == nullptr) return builder.fault(node.line, "a node without an id");
  if (builder.has_vertex(id->text))
    builder.fault(id->line, "a second node with id " + cited(id->text));
  builder.vertex(id->text, node.line);
  if (const Entry* name = name_of(node)) builder.label(id->text, decoded(name->text));
}

void add_edge(const Entry& edge, bool directed, GraphBuilder& builder) {
  const Entry* source = edge.find("source");
  const Entry* target = edge.find("target");
  if (source == nullptr || target == nullptr) {
    return builder.fault(edge.line, "an edge needs a source and a target");
  }
  for (const Entry* end : {source, target}) {
    if (!builder.has_vertex(end->text))
      builder.fault(end->line, "no node has id " + cited(end->text));
  }
  directed ? builder.arc(source->text, target->text, edge.line)
           : builder.edge(source->text, target->text, edge.line);
}

}  // namespace

GraphBuilders read_gml(Text& text) {
  std::size_t items = 0;
  for (skip_gml_blanks(text); !text.rest.empty(); skip_gml_blanks(text)) {
    const Entry graph = take_entry(text, 0, items);
    if (graph.key != "graph" || !graph.is_list) continue;
    GraphBuilder builder(graph.line);
    if (const Entry* name = name_of(graph)) builder.name(decoded(name->text));
    const Entry* directed = graph.find("directed");
    for (const Entry& item : graph.items) {
      if (item.key == "node") add_node(item, builder);
    }
    for (const Entry& item : graph.items) {
      if (item.key == "edge") add_edge(item, directed != nullptr && directed->text != "0", builder);
    }
    return only(std::move(builder));
  }
  if (items > 0) throw LineError(text.line, "the GML ends without a graph");
  return {};
}

}  // namespace snakeg
