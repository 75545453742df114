// Graphs as typed values: lists of edges, dictionaries of neighbours and matrices, bare or inside a
// call such as Graph(...), with or without a list of vertices.
#include <fmt/format.h>

#include <algorithm>

#include "formats/readers/literal_syntax.hpp"
#include "formats/readers/matrix.hpp"
#include "formats/readers/reader.hpp"

namespace snakeg {
namespace {

using Kind = Value::Kind;

bool is_atom(const Value& value) { return value.kind == Kind::atom; }
bool is_entry(const Value& value) { return value.kind == Kind::entry; }
bool is_list(const Value& value) { return value.kind == Kind::list; }
bool is_flat(const Value& value) {
  return is_list(value) && std::ranges::all_of(value.items, is_atom);
}
bool is_dictionary(const Value& value) {
  return is_list(value) && !value.items.empty() && std::ranges::all_of(value.items, is_entry);
}
bool is_bit(const Value& value) {
  const std::optional<double> entry = is_atom(value) ? matrix_entry(value.text) : std::nullopt;
  return entry == 0.0 || entry == 1.0;
}

/// "nx.Graph" becomes "graph".
std::string function_of(const Value& call) {
  return call.kind == Kind::call ? lower(call.text.substr(call.text.rfind('.') + 1)) : "";
}

const Value* look_up(const Value& dictionary, std::initializer_list<std::string_view> keys) {
  for (const Value& item : dictionary.items) {
    if (is_entry(item) && is_one_of(lower(item.items[0].text), keys)) return &item.items[1];
  }
  return nullptr;
}

class Interpreter {
 public:
  Interpreter(GraphBuilder& builder, bool sure) : builder_(builder), sure_(sure) {}

  void add_graph(const Value& value) {
    if (value.kind == Kind::call) return add_call(value);
    if (!is_list(value)) return refuse(value, "a list of edges, a dictionary or a matrix");
    const std::vector<Value>& items = value.items;
    if (is_dictionary(value)) {
      return look_up(value, {"edges", "links"}) != nullptr ? add_parts(value)
                                                           : add_neighbours(value);
    }
    // The pair (V, E), which unlike two edges is not made of two like things.
    if (items.size() == 2 && is_flat(items[0]) && is_list(items[1]) &&
        (!is_flat(items[1]) || items[1].items.empty())) {
      add_vertices(items[0]);
      return add_edges(items[1]);
    }
    if (!items.empty() && std::ranges::all_of(items, is_flat) && add_table(value)) return;
    add_edges(value);
  }

  void add_vertices(const Value& list) {
    declared_ = true;
    if (const std::optional<std::int64_t> order = to_integer(list.text)) {
      return builder_.numbered_vertices(0, *order, list.line);
    }
    if (function_of(list) == "range" && list.items.size() == 1) {
      return builder_.numbered_vertices(list.text == "Range" ? 1 : 0,
                                        to_integer(list.items[0].text).value_or(-1), list.line);
    }
    if (!is_list(list)) return refuse(list, "a list of vertices");
    for (const Value& item : list.items) {
      const Value* id = look_up(item, {"id"});
      vertices_.push_back(name_of(id != nullptr ? *id : item));
      builder_.vertex(vertices_.back(), item.line);
    }
  }

 private:
  void refuse(const Value& value, std::string_view wanted) {
    const Value* leaf = &value;
    while (leaf->text.empty() && !leaf->items.empty()) leaf = leaf->items.data();
    builder_.fault(value.line, fmt::format("expected {} at {}", wanted, cited(leaf->text)));
  }

  /// A tuple or v[1] is a name too.
  std::string name_of(const Value& value) {
    if (is_atom(value)) {
      if (value.text == "...") builder_.fault(value.line, "the list is shortened with ...");
      return value.text;
    }
    if (value.kind == Kind::call && value.items.size() == 1 &&
        (value.text.starts_with("np.") || value.text == "Integer")) {
      return name_of(value.items[0]);
    }
    if (!is_list(value) && value.kind != Kind::call) refuse(value, "a vertex");
    std::string name = is_list(value) ? "(" : value.text + "[";
    for (const Value& item : value.items) {
      name.append(&item == value.items.data() ? "" : ", ").append(name_of(item));
    }
    return name + (is_list(value) ? ")" : "]");
  }

  void join(const std::string& from, const std::string& to, std::size_t line, bool is_arc) {
    for (const std::string& name : {from, to}) {
      if (!declared_ || builder_.has_vertex(name)) continue;
      builder_.fault(line, fmt::format("vertex {} is not among those declared", cited(name)));
    }
    is_arc || directed_ ? builder_.arc(from, to, line) : builder_.edge(from, to, line);
  }

  void add_edge(const Value& edge) {
    const std::string function = function_of(edge);
    const std::vector<Value>& ends = edge.items;
    const Value* source = look_up(edge, {"source", "from"});
    const Value* target = look_up(edge, {"target", "to"});
    if (source != nullptr && target != nullptr) {
      join(name_of(*source), name_of(*target), edge.line, false);
    } else if (edge.kind == Kind::edge || edge.kind == Kind::arc) {
      for (std::size_t i = 1; i < ends.size(); ++i) {
        join(name_of(ends[i - 1]), name_of(ends[i]), ends[i].line, edge.kind == Kind::arc);
      }
    } else if (is_one_of(function, {"style", "labeled", "property", "annotation"}) &&
               !ends.empty()) {
      add_edge(ends[0]);
    } else if ((is_list(edge) || is_one_of(function, {"undirectededge", "directededge", "rule"})) &&
               ends.size() >= 2 && ends.size() <= (is_flat(edge) ? 3U : 4U)) {
      join(name_of(ends[0]), name_of(ends[1]), edge.line,
           is_one_of(function, {"directededge", "rule"}));
    } else {
      refuse(edge, "an edge such as (a, b)");
    }
  }

  void add_edges(const Value& list) {
    if (!is_list(list)) return refuse(list, "a list of edges");
    for (const Value& edge : list.items) {
      if (is_flat(edge) && is_flat(list.items[0]) &&
          edge.items.size() != list.items[0].items.size()) {
        builder_.fault(edge.line,
                       "lists of unlike lengths are neither edges nor symmetric lists of "
                       "neighbours; write {vertex: [neighbours]} for those");
      }
      add_edge(edge);
    }
  }

  void add_neighbours(const Value& dictionary) {
    for (const Value& entry : dictionary.items) {
      const std::string head = name_of(entry.items[0]);
      if (std::ranges::count(vertices_, head) > 0 && !declared_) {
        builder_.fault(entry.line, fmt::format("a second list for vertex {}", cited(head)));
      }
      builder_.vertex(head, entry.line);
      if (builder_.is_faulty()) return;
      vertices_.push_back(head);
    }
    for (const Value& entry : dictionary.items) {
      const Value* list = &entry.items[1];
      const bool wrapped = is_one_of(function_of(*list), {"set", "frozenset", "list"});
      if (wrapped && list->items.size() == 1) list = list->items.data();
      if (!wrapped && !is_list(*list)) return refuse(*list, "a list of neighbours");
      const std::string head = name_of(entry.items[0]);
      for (const Value& item : list->items) {
        const Value& neighbour = is_entry(item) ? item.items[0] : item;
        if (!is_atom(neighbour) && is_atom(entry.items[0]) &&
            !builder_.has_vertex(name_of(neighbour))) {
          refuse(neighbour, "a neighbour, without its weight,");
        }
        if (builder_.is_faulty()) return;
        join(head, name_of(neighbour), item.line, false);
      }
    }
    if (!sure_) builder_.check_neighbour_lists("literal");
  }

  /// A matrix, or lists of neighbours by position. False if the rows can only be edges.
  bool add_table(const Value& table) {
    std::vector<MatrixRow> rows;
    std::vector<std::vector<std::int64_t>> lists;
    bool bits = true;
    bool square = true;
    for (const Value& row : table.items) {
      rows.push_back({row.line, {}});
      lists.emplace_back();
      for (const Value& item : row.items) {
        rows.back().entries.push_back(item.text);
        lists.back().push_back(to_integer(item.text).value_or(-1));
      }
      bits = bits && std::ranges::all_of(row.items, is_bit);
      square = square && row.items.size() == table.items.size() &&
               matrix_entry(row.items[rows.size() - 1].text) == 0.0;
    }
    const std::size_t width = rows[0].entries.size();
    if (square || (bits && width > 2 && rows.size() > 1)) {
      add_matrix(rows, vertices_.size() == width ? vertices_ : numbers_as_names(width), sure_,
                 builder_);
      return true;
    }
    const std::optional<int> base = base_of_neighbour_lists(lists);
    if (!base || declared_ || (table.items[0].text == "(" && width == 2)) return false;
    if (std::ranges::all_of(lists, [](const auto& list) { return list.size() == 2; })) {
      if (sure_ || lists.size() == 3) return false;
      builder_.fault(table.line,
                     "two readings: a list of edges (--format literal), or the neighbours "
                     "of each vertex in turn; write {vertex: [neighbours]} for that");
    }
    builder_.numbered_vertices(*base, std::ssize(lists), table.line);
    for (std::size_t u = 0; u < lists.size(); ++u) {
      for (const std::int64_t v : lists[u]) {
        builder_.edge(std::to_string(u + *base), std::to_string(v), rows[u].line);
      }
    }
    return true;
  }

  /// Named parts, as in node-link JSON or in the arguments of igraph's Graph.
  void add_parts(const Value& parts) {
    read_options(parts);
    if (const Value* vertices = look_up(parts, {"nodes", "vertices", "n"})) add_vertices(*vertices);
    if (const Value* edges = look_up(parts, {"edges", "links"})) add_edges(*edges);
  }

  void read_options(const Value& parts) {
    const Value* directed = look_up(parts, {"directed"});
    directed_ = directed_ || (directed != nullptr && matrix_entry(directed->text) == 1.0);
    if (const Value* name = look_up(parts, {"name"})) builder_.name(name->text);
  }

  void add_call(const Value& call) {
    const std::string function = function_of(call);
    directed_ = directed_ || function.ends_with("digraph");
    if (look_up(call, {"edges"}) != nullptr) return add_parts(call);
    read_options(call);
    std::vector<const Value*> given;
    for (const Value& argument : call.items) {
      const bool ring = is_atom(argument) && !to_integer(argument.text);
      if (!is_entry(argument) && argument.kind != Kind::arc && !ring) given.push_back(&argument);
    }
    const bool known =
        is_one_of(function, {"graph", "digraph", "multigraph", "adjacencygraph", "array", "matrix",
                             "edgeview", "edgedataview", "adjacencyview", "from_edgelist",
                             "from_dict_of_lists", "list"});
    if (!known || given.empty()) return refuse(call, "the edges themselves, and not a program,");
    if (given.size() == 1 || !function.ends_with("graph")) return add_graph(*given.back());
    // Mathematica's options may stand in a list of their own.
    if (is_list(*given[0]) && !given[0]->items.empty() && given[0]->items[0].kind >= Kind::edge) {
      return add_graph(*given[0]);
    }
    add_vertices(*given[0]);
    const std::vector<Value>& second = given[1]->items;
    if (second.size() == 2 && second[0].text == "Null") return add_edges_by_position(second[1]);
    function == "adjacencygraph" ? add_graph(*given[1]) : add_edges(*given[1]);
  }

  /// Mathematica's inner form: {Null, {{1, 2}, ...}} counts into the list of vertices.
  void add_edges_by_position(const Value& list) {
    if (!is_list(list)) return refuse(list, "the output of EdgeList");
    for (const Value& edge : list.items) {
      std::vector<std::string> ends;
      for (const Value& end : edge.items) {
        const std::int64_t place = to_integer(end.text).value_or(0);
        if (place >= 1 && place <= std::ssize(vertices_)) ends.push_back(vertices_[place - 1]);
      }
      if (ends.size() != 2 || edge.items.size() != 2) return refuse(edge, "two places of vertices");
      if (!builder_.is_faulty()) join(ends[0], ends[1], edge.line, false);
    }
  }

  GraphBuilder& builder_;
  bool sure_;
  bool declared_ = false;
  bool directed_ = false;
  std::vector<std::string> vertices_;
};

/// An edge or a row of a matrix, typed without brackets around them all.
bool is_loose(const Value& value) {
  if (value.kind >= Kind::edge || function_of(value).ends_with("edge")) return true;
  if (is_flat(value)) return !value.items.empty();
  if (value.text != "(" || value.items.size() < 2) return false;
  const auto is_vertex = [](const Value& end) {
    return is_atom(end) || (end.text == "(" && is_flat(end));
  };
  return is_vertex(value.items[0]) && is_vertex(value.items[1]) &&
         (value.items.size() == 2 || !is_vertex(value.items[2]));
}

Value gather_loose(Value first, Text& text, std::size_t& items) {
  Value list{Kind::list, first.line, "[", {}};
  const std::size_t width = first.items.size();
  const bool matrix = width > 2 && std::ranges::all_of(first.items, is_bit) && first.text != "(";
  list.items.push_back(std::move(first));
  while (!matrix || list.items.size() < width) {
    const Text before = text;
    std::optional<Value> next = take_value(text, items);
    if (!next) break;
    if (!is_loose(*next)) {
      if (is_atom(*next)) throw LineError(next->line, "expected an edge at " + cited(next->text));
      text = before;
      break;
    }
    list.items.push_back(std::move(*next));
  }
  return list;
}

}  // namespace

GraphBuilders read_literal(Text& text) {
  std::size_t items = 0;
  std::optional<Value> value = take_value(text, items);
  if (!value) return {};
  GraphBuilder builder(value->line);
  Interpreter interpreter(builder, text.format_given);
  // V = {...} and then E = {...}.
  if (is_entry(*value) && is_one_of(lower(value->items[0].text), {"v", "vertices", "nodes"})) {
    interpreter.add_vertices(value->items[1]);
    value = take_value(text, items);
    if (!value) throw LineError(builder.line(), "no edges follow these vertices");
  }
  if (is_entry(*value)) {
    const std::string& name = value->items[0].text;
    if (!is_one_of(lower(name), {"e", "edges"})) builder.name(name);
    interpreter.add_graph(value->items[1]);
  } else {
    interpreter.add_graph(is_loose(*value) ? gather_loose(std::move(*value), text, items)
                                           : std::move(*value));
  }
  return only(std::move(builder));
}

}  // namespace snakeg
