// The syntax of values as people type them in Python, Sage, JSON, Mathematica, MATLAB and on paper.
#pragma once

#include "formats/readers/reader.hpp"

namespace snakeg {

struct Value {
  /// The `text` of a list is its opening bracket, and that of a call its name. An entry is
  /// "key: value" or "name = value", an edge "a <-> b" or "a - b - c", and an arc "a -> b".
  enum class Kind : std::uint8_t { atom, list, call, entry, edge, arc };

  Kind kind = Kind::atom;
  std::size_t line = 0;
  std::string text;
  std::vector<Value> items;
  bool quoted = false;
};

using Kind = Value::Kind;

inline bool is_atom(const Value& value) { return value.kind == Kind::atom; }
inline bool is_entry(const Value& value) { return value.kind == Kind::entry; }
inline bool is_list(const Value& value) { return value.kind == Kind::list; }
inline bool is_flat(const Value& value) {
  return is_list(value) && std::ranges::all_of(value.items, is_atom);
}
inline bool is_dictionary(const Value& value) {
  return is_list(value) && !value.items.empty() && std::ranges::all_of(value.items, is_entry);
}

/// "nx.Graph" becomes "graph".
inline std::string function_of(const Value& call) {
  return call.kind == Kind::call ? lower(call.text.substr(call.text.rfind('.') + 1)) : "";
}

inline const Value* look_up(const Value& dictionary, std::initializer_list<std::string_view> keys) {
  for (const Value& item : dictionary.items) {
    if (is_entry(item) && is_one_of(lower(item.items[0].text), keys)) return &item.items[1];
  }
  return nullptr;
}

/// Takes the next value at the top level. Empty at the end; throws LineError for bad syntax.
std::optional<Value> take_value(Lexer& text);

/// Empty unless the value is a string of the graph6 family, or a list of them.
GraphBuilders graphs_in_strings(const Value& value, const Lexer& text);

/// Objects to each named part of a call or an object that is not among those `used`, unless it is
/// known to say nothing about the edges. The graph must be whole.
void check_unused_parts(const Value& parts, std::initializer_list<const Value*> used,
                        GraphBuilder& graph);

}  // namespace snakeg
