// Graphs as typed values: lists of edges, dictionaries of neighbours and matrices, bare or inside a
// call such as Graph(...), with or without a list of vertices.
#include "formats/readers/literal_syntax.hpp"
#include "formats/readers/nauty_lines.hpp"

namespace snakeg {
namespace {

bool is_of_bits(const Value& list) { return std::ranges::all_of(list.items, is_bit, &Value::text); }

class Interpreter {
 public:
  explicit Interpreter(GraphBuilder& graph) : graph_(graph) {}

  void add_graph(const Value& value) {
    if (value.kind == Kind::call) return add_call(value);
    if (!is_list(value)) return refuse(value, "a list of edges, a dictionary or a matrix");
    const std::vector<Value>& items = value.items;
    if (items.empty()) graph_.doubt({value.line, "an empty list may be no graph at all"});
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
    const bool is_range = function_of(list) == "range" && list.items.size() == 1;
    if (const std::optional<std::int64_t> order =
            to_integer((is_range ? list.items[0] : list).text)) {
      return graph_.numbered_vertices(list.text == "Range" ? 1 : 0, *order, list.line);
    }
    if (!is_list(list)) return refuse(list, "a list of vertices");
    for (const Value& item : list.items) {
      const Value* id = look_up(item, {"id"});
      graph_.vertex(vertices_.emplace_back(name_of(id != nullptr ? *id : item)), item.line);
    }
    graph_.closed = "those declared";
  }

 private:
  void refuse(const Value& value, std::string_view wanted) {
    const Value* leaf = &value;
    while (leaf->text.empty() && !leaf->items.empty()) leaf = leaf->items.data();
    graph_.fault({value.line, "expected {} at {}", wanted, cited(leaf->text)});
  }

  /// A tuple or v[1] is a name too.
  std::string name_of(const Value& value) {
    if (value.text == "...") graph_.fault({value.line, "the list is shortened with ..."});
    if (is_sure_code(value.text) ||
        is_one_of(value.text, {"nodes", "edges", "links", "vertices"})) {
      graph_.misfit({value.line, "{} stands where a vertex should", cited(value.text)});
    }
    if (is_atom(value)) return value.text;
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

  void join(const Value& from, const Value& to, bool is_arc = false) {
    graph_.edge(name_of(from), name_of(to), to.line, is_arc || directed_);
  }

  /// A weight, or a dictionary that has one.
  void check_data(const Value& data) {
    if (is_list(data) && data.text != "{") refuse(data, "the data of an edge");
    const Value* weight = is_atom(data) ? &data : look_up(data, {"weight"});
    if (weight != nullptr) graph_.check_datum(weight->text, data.line);
  }

  void add_edge(const Value& edge) {
    const std::string function = function_of(edge);
    const std::vector<Value>& ends = edge.items;
    const Value* source = look_up(edge, {"source", "from"});
    const Value* target = look_up(edge, {"target", "to"});
    if (source != nullptr && target != nullptr) {
      join(*source, *target);
      if (const Value* weight = look_up(edge, {"weight", "value", "adjacent"})) check_data(*weight);
    } else if (edge.kind == Kind::edge || edge.kind == Kind::arc) {
      for (std::size_t i = 1; i < ends.size(); ++i)
        join(ends[i - 1], ends[i], edge.kind == Kind::arc);
    } else if (is_one_of(function, {"style", "labeled", "property", "annotation"}) &&
               !ends.empty()) {
      add_edge(ends[0]);
    } else if ((is_list(edge) || is_one_of(function, {"undirectededge", "directededge", "rule"})) &&
               ends.size() >= 2 && ends.size() <= (is_flat(edge) ? 3U : 4U)) {
      join(ends[0], ends[1], is_one_of(function, {"directededge", "rule"}));
      for (std::size_t i = 2; i < ends.size(); ++i) check_data(ends[i]);
    } else {
      refuse(edge, "an edge such as (a, b)");
    }
  }

  void add_edges(const Value& list) {
    if (!is_list(list)) return refuse(list, "a list of edges");
    for (const Value& edge : list.items) {
      const bool is_unlike = is_flat(edge) && edge.items.size() != list.items[0].items.size();
      if (is_unlike)
        graph_.fault({edge.line, "lists of unlike lengths; for neighbours, write {{u: [v, w]}}"});
      add_edge(edge);
    }
  }

  void add_neighbours(const Value& dictionary) {
    for (const Value& entry : dictionary.items)
      graph_.declare(name_of(entry.items[0]), {}, entry.line);
    for (const Value& entry : dictionary.items) {
      const Value* list = &entry.items[1];
      const bool wrapped = is_one_of(function_of(*list), {"set", "frozenset", "list"});
      if (wrapped && list->items.size() == 1) list = list->items.data();
      if (!wrapped && !is_list(*list)) return refuse(*list, "a list of neighbours");

      for (const Value& item : list->items) {
        const Value& neighbour = is_entry(item) ? item.items[0] : item;
        if (!is_atom(neighbour) && is_atom(entry.items[0]) &&
            !graph_.has_vertex(name_of(neighbour))) {
          refuse(neighbour, "a neighbour, without its weight,");
        }
        if (graph_.is_faulty()) return;
        join(entry.items[0], neighbour);
        if (is_entry(item)) check_data(item.items[1]);
      }
    }
    graph_.check_neighbour_lists();
  }

  /// A matrix, or lists of neighbours by position. False if the rows can only be edges.
  bool add_table(const Value& table) {
    std::vector<MatrixRow> rows;
    NeighbourLists lists;
    bool square = true;
    for (const Value& row : table.items) {
      rows.push_back({row.line});
      lists.emplace_back();
      for (const Value& item : row.items)
        lists.back().push_back(
            to_integer(rows.back().entries.emplace_back(item.text)).value_or(-1));
      square = square && row.items.size() == table.items.size() &&
               to_number(row.items[rows.size() - 1].text) == 0.0;
    }
    const std::size_t width = lists[0].size();
    if (square || (width > 2 && rows.size() > 1 && std::ranges::all_of(table.items, is_of_bits))) {
      add_matrix(rows, vertices_, graph_);
      return true;
    }
    const bool of_tuples = table.items[0].text == "(";
    const std::optional<int> base = base_of_neighbour_lists(lists);
    if (!base && width == 3 &&
        (rows.size() == 1 || (!of_tuples && (rows.size() == 2 || may_list_vertices(lists))))) {
      graph_.doubt({table.line, "the third items may be vertices, or weights"});
    }
    if (!base || !graph_.closed.empty() || (of_tuples && width == 2)) return false;
    const bool of_pairs =
        std::ranges::all_of(lists, [](const auto& list) { return list.size() == 2; });
    if (of_pairs && lists.size() > 3)
      graph_.doubt({table.line, "two readings: edges, or the neighbours of each vertex"});
    if (!of_pairs) add_neighbour_lists(lists, *base, graph_);
    return !of_pairs;
  }

  /// Named parts, as in node-link JSON or in the arguments of igraph's Graph.
  void add_parts(const Value& parts) {
    read_options(parts);
    const Value* vertices = look_up(parts, {"nodes", "vertices", "v"});
    if (vertices == nullptr) vertices = look_up(parts, {"n", "order", "num_nodes", "num_vertices"});
    if (vertices != nullptr) add_vertices(*vertices);
    const auto is_other_list = [](const Value& part) {
      return is_entry(part) && is_flat(part.items[1]) && !part.items[1].items.empty();
    };
    if (vertices == nullptr && std::ranges::any_of(parts.items, is_other_list))
      graph_.doubt({parts.line, "a list beside the edges may have more vertices"});
    if (const Value* edges = look_up(parts, {"edges", "links"})) add_edges(*edges);
  }

  void read_options(const Value& parts) {
    const Value* directed = look_up(parts, {"directed"});
    directed_ = directed_ || (directed != nullptr && to_number(directed->text) == 1.0);
    // Node-link JSON has the graph's attributes in a part of their own.
    for (const Value* holder : {&parts, look_up(parts, {"graph"})}) {
      const Value* name = holder != nullptr ? look_up(*holder, {"name"}) : nullptr;
      if (name != nullptr && is_atom(*name)) graph_.name(name->text);
    }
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
    const bool is_matrix = function == "adjacencygraph";
    for (std::size_t i = 0; is_matrix && i < given[0]->items.size(); ++i)
      vertices_.push_back(name_of(given[0]->items[i]));
    if (is_matrix) return add_graph(*given[1]);
    add_vertices(*given[0]);
    const std::vector<Value>& second = given[1]->items;
    if (second.size() != 2 || second[0].text != "Null") return add_edges(*given[1]);
    // Mathematica's inner form: {Null, {{1, 2}, ...}} counts into the list of vertices.
    const auto named = [&](const Value& end) {
      const std::size_t place = to_integer(end.text).value_or(0) - 1;
      return place < vertices_.size() ? vertices_[place] : "";
    };
    for (const Value& edge : second[1].items) {
      if (!is_list(second[1]) || edge.items.size() != 2)
        return refuse(edge, "the output of EdgeList");
      graph_.edge(named(edge.items[0]), named(edge.items[1]), edge.line, directed_);
    }
  }

  GraphBuilder& graph_;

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

Value gather_loose(const Value& first, Lexer& text) {
  Value list{Kind::list, first.line, "[", {first}};
  const bool is_matrix = first.items.size() > 2 && is_of_bits(first) && first.text != "(";
  for (Lexer ahead = text; !is_matrix || list.items.size() < first.items.size(); text = ahead) {
    const std::optional<Value> next = take_value(ahead);
    if (next && is_atom(*next))
      throw LineError({next->line, "expected an edge at {}", cited(next->text)});
    if (!next && !text.whole) text = ahead;
    if (!next || !is_loose(*next)) break;
    list.items.push_back(*next);
  }
  return list;
}

/// The string in 'Bw', Graph('Bw'), 'name': 'Bw', ('name', 'Bw') or {'graph6': 'Bw'}, and its name.
std::pair<const Value*, const Value*> string_and_name(const Value& item) {
  const std::vector<Value>& parts = item.items;
  if (is_entry(item)) return {string_and_name(parts[1]).first, parts.data()};
  if (item.kind == Kind::call && parts.size() == 1) return string_and_name(parts[0]);
  if (const Value* string = look_up(item, {"graph6", "g6"}))
    return {string, look_up(item, {"name"})};
  if (!is_flat(item) || parts.size() != 2) return {&item, nullptr};
  const std::size_t place = is_code(bare_code(parts[1].text)) ? 1 : 0;
  return {&parts[place], &parts[1 - place]};
}

/// Empty unless the value is one such string, or a list of them.
GraphBuilders graphs_in_strings(const Value& value, const Lexer& text) {
  const Value& list = is_entry(value) && is_list(value.items[1]) ? value.items[1] : value;
  const bool is_one = !is_list(list) || look_up(list, {"graph6", "g6"}) != nullptr;
  GraphBuilders graphs;
  std::size_t sound = 0;
  bool any_sure = false;
  std::set<std::string_view> names;
  // Pairs of short words are edges, unless just one of each is graph6 and none comes twice.
  bool is_no_edges = is_one || (is_flat(list) && list.items.size() != 2);
  for (const Value& item : is_one ? std::span(&list, 1) : std::span(list.items)) {
    const auto [string, name] = string_and_name(item);
    if (!string->quoted) return {};
    const std::string& code =
        graphs.emplace_back(text, string->line).code.emplace(bare_code(string->text));
    if (name != nullptr) graphs.back().name(name->text);
    if (name != nullptr && !is_code(name->text)) names.insert({name->text, code});
    sound += is_code(code) ? 1 : 0;
    any_sure = any_sure || (code.size() > 1 && !is_word(code) && is_code(code));
    is_no_edges = is_no_edges || is_dictionary(item) || (is_entry(item) && is_atom(item.items[1]));
  }
  is_no_edges = is_no_edges || (graphs.size() > 1 && names.size() == 2 * graphs.size());
  if (any_sure ? 2 * sound < graphs.size() : sound < graphs.size() || !is_no_edges) graphs.clear();
  return graphs;
}

}  // namespace

void read_literal(Lexer& text, GraphBuilder& graph, GraphBuilders& all) {
  std::optional<Value> value = take_value(text);
  if (!value) return all.clear();
  graph.line = value->line;
  Interpreter interpreter(graph);
  // V = {...} and then E = {...}.
  if (is_entry(*value) && is_one_of(lower(value->items[0].text), {"v", "vertices", "nodes"})) {
    interpreter.add_vertices(value->items[1]);
    if (!(value = take_value(text)))
      throw LineError({graph.line, "no edges follow these vertices"});
  } else if (GraphBuilders coded = graphs_in_strings(*value, text); !coded.empty()) {
    return all.swap(coded);
  }
  if (!is_entry(*value))
    return interpreter.add_graph(is_loose(*value) ? gather_loose(*value, text) : *value);
  if (!is_one_of(lower(value->items[0].text), {"e", "edges"})) graph.name(value->items[0].text);
  interpreter.add_graph(value->items[1]);
}

}  // namespace snakeg
