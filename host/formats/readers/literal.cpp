// Graphs as typed values: lists of edges, dictionaries of neighbours and matrices, bare or inside a
// call such as Graph(...), with or without a list of vertices.
#include "formats/readers/edge_data.hpp"
#include "formats/readers/literal_syntax.hpp"
#include "formats/readers/nauty_lines.hpp"
#include "formats/readers/vertex_names.hpp"

namespace snakeg {
namespace {

bool is_of_bits(const Value& list) { return std::ranges::all_of(list.items, is_bit, &Value::text); }

/// As Mathematica writes it: VertexLabels -> "Name".
bool is_option(const Value& value) {
  return value.kind == Kind::arc && value.items.size() == 2 && has_word(value.items[0].text) &&
         !value.items[0].quoted && value.items[0].text[0] < 'a';
}

/// The columns of a table have words for keys, or are of one length.
bool may_be_table(const Value& dictionary) {
  const std::vector<Value>& first = dictionary.items[0].items;
  const auto is_as_long = [&](const Value& entry) {
    return entry.items[1].items.size() == first[1].items.size();
  };
  return is_atom(first[0]) && !to_integer(first[0].text) &&
         (pattern_of(first[0].text).empty() ||
          (dictionary.items.size() > 1 && std::ranges::all_of(dictionary.items, is_as_long)));
}

class Interpreter {
 public:
  explicit Interpreter(GraphBuilder& graph) : graph_(graph) {}

  void add_graph(const Value& value) {
    if (value.kind == Kind::call) return add_call(value);
    if (!is_list(value)) return refuse(value, "a list of edges, a dictionary or a matrix");
    const std::vector<Value>& items = value.items;
    if (items.empty()) graph_.doubt({value.line, "an empty list may be no graph at all"});
    if (is_dictionary(value)) {
      if (look_up(value, {"edges", "links"}) != nullptr) return add_parts(value);
      return value.text == "{" ? add_neighbours(value) : refuse(value, "a dictionary in braces");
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
    if (!value.quoted && (is_range(value.text) || is_one_of(function_of(value), {"range", "seq"})))
      graph_.fault({value.line, "a range is not read; write it out at {}", cited(value.text)});
    if (is_atom(value) && !value.quoted && is_punctuation(value.text)) refuse(value, "a vertex");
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
    if (is_atom(data)) return check_datum(data.text, data.line, graph_);
    if (data.text != "{" || !std::ranges::all_of(data.items, is_entry))
      return refuse(data, "the data of an edge");
    for (const Value& part : data.items) {
      const std::string& key = part.items[0].text;
      if (!is_one_of(lower(key), {"source", "from", "target", "to"}))
        check_attribute(key, part.items[1].text, part.line, graph_);
    }
  }

  void add_edge(const Value& edge) {
    const std::string function = function_of(edge);
    const std::vector<Value>& ends = edge.items;
    const Value* source = look_up(edge, {"source", "from"});
    const Value* target = look_up(edge, {"target", "to"});
    if (source != nullptr && target != nullptr) {
      join(*source, *target);
      check_data(edge);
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
    std::vector<Triple> triples;
    for (const Value& edge : list.items) {
      const bool is_unlike = is_flat(edge) && edge.items.size() != list.items[0].items.size();
      if (is_unlike)
        graph_.fault({edge.line, "lists of unlike lengths; for neighbours, write {{u: [v, w]}}"});
      add_edge(edge);
      if (is_flat(edge) && edge.items.size() == 3)
        triples.push_back({edge.items[0].text, edge.items[1].text, edge.items[2].text, edge.line});
    }
    check_column({}, triples, graph_);
    if (may_be_end(triples))
      graph_.pass_over({list.line, "the third items may be vertices, or weights"});
  }

  void add_neighbours(const Value& dictionary) {
    for (const Value& entry : dictionary.items)
      graph_.declare(name_of(entry.items[0]), {}, entry.line);
    const std::int64_t keys = graph_.order();
    bool lists_a_key = false;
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
        if (is_entry(item) && list->text != "{") refuse(item, "a neighbour, and not a range,");
        if (graph_.is_faulty()) return;
        lists_a_key |= graph_.vertex(name_of(neighbour), item.line) < keys;
        join(entry.items[0], neighbour);
        if (is_entry(item)) check_data(item.items[1]);
      }
    }
    graph_.check_neighbour_lists();
    if (!lists_a_key && graph_.edge_count() > 0 && may_be_table(dictionary)) {
      graph_.pass_over(
          {dictionary.line,
           "no key is a neighbour, so the keys may name columns; write a list of edges"});
    }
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
      graph_.pass_over({table.line, "the third items may be vertices, or weights"});
    }
    if (!base || !graph_.closed.empty() || (of_tuples && width == 2)) return false;
    const bool of_pairs =
        std::ranges::all_of(lists, [](const auto& list) { return list.size() == 2; });
    if (of_pairs && lists.size() > 3)
      graph_.doubt({table.line, "two readings: edges, or the neighbours of each vertex"});
    if (!of_pairs) add_neighbour_lists(lists, *base, graph_);
    return !of_pairs;
  }

  /// Gives the part of a call or an object that lists or counts the vertices, or null.
  const Value* add_declared_vertices(const Value& parts) {
    const Value* vertices = look_up(parts, {"nodes", "vertices", "v"});
    if (vertices == nullptr) vertices = look_up(parts, {"n", "order", "num_nodes", "num_vertices"});
    if (vertices != nullptr) add_vertices(*vertices);
    return vertices;
  }

  /// Named parts, as in node-link JSON or in the arguments of igraph's Graph.
  void add_parts(const Value& parts) {
    read_options(parts);
    const Value* vertices = add_declared_vertices(parts);
    const Value* edges = look_up(parts, {"edges", "links"});
    for (const Value& part : parts.items) {
      if (is_entry(part)) continue;
      if (vertices != nullptr) return refuse(part, "a named argument");
      add_vertices(*(vertices = &part));
    }
    add_edges(*edges);
    check_unused_parts(parts, {vertices, edges}, graph_);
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
    std::vector<const Value*> given;
    for (const Value& argument : call.items) {
      // Sage's matrices name their ring, and Mathematica's options may stand in a list.
      const bool is_ring =
          function == "matrix" && is_one_of(argument.text, {"ZZ", "QQ", "RR", "GF"});
      const bool has_options = !given.empty() && is_list(argument) && !argument.items.empty() &&
                               std::ranges::all_of(argument.items, is_option);
      if (has_options) check_unused_parts({Kind::call, 0, {}, argument.items}, {}, graph_);
      if (!is_entry(argument) && !is_option(argument) && !is_ring && !has_options)
        given.push_back(&argument);
    }
    const bool known =
        is_one_of(function, {"graph", "digraph", "multigraph", "adjacencygraph", "array", "matrix",
                             "edgeview", "edgedataview", "adjacencyview", "from_edgelist",
                             "from_dict_of_lists", "list"});
    if (known && look_up(call, {"edges"}) != nullptr) return add_parts(call);
    if (!known || given.empty()) return refuse(call, "the edges themselves, and not a program,");
    const std::size_t most = function.ends_with("graph") ? 2 : 1;
    if (given.size() > most) return refuse(*given[most], "no further argument");
    read_options(call);
    const Value* vertices = given.size() == 1 ? add_declared_vertices(call) : nullptr;
    if (given.size() == 2) {
      add_vertices_and_edges(*given[0], *given[1], function == "adjacencygraph");
    } else {
      vertices != nullptr ? add_edges(*given[0]) : add_graph(*given[0]);
    }
    check_unused_parts(call, {vertices}, graph_);
  }

  void add_vertices_and_edges(const Value& vertices, const Value& edges, bool is_matrix) {
    if (is_matrix) {
      for (const Value& vertex : vertices.items) vertices_.push_back(name_of(vertex));
      return add_graph(edges);
    }
    add_vertices(vertices);
    const std::vector<Value>& parts = edges.items;
    if (parts.size() != 2 || parts[0].text != "Null") return add_edges(edges);
    // Mathematica's inner form: {Null, {{1, 2}, ...}} counts into the list of vertices.
    const auto named = [&](const Value& end) {
      const std::size_t place = to_integer(end.text).value_or(0) - 1;
      return place < vertices_.size() ? vertices_[place] : "";
    };
    for (const Value& edge : parts[1].items) {
      if (!is_list(parts[1]) || edge.items.size() != 2)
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
  if (!is_entry(*value)) {
    interpreter.add_graph(is_loose(*value) ? gather_loose(*value, text) : *value);
  } else {
    if (!is_one_of(lower(value->items[0].text), {"e", "edges"})) graph.name(value->items[0].text);
    interpreter.add_graph(value->items[1]);
  }
  graph.check_kinds();
  const bool joins_sets = value->kind == Kind::edge && is_list(value->items[0]);
  if (graph.closed.empty() && (graph.edge_count() > 1 || joins_sets) &&
      graph.order() == 2 * graph.edge_count() && !is_dictionary(*value))
    graph.doubt({graph.line, "no name comes twice, as the ends of edges do"});
}

}  // namespace snakeg
