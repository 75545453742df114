// Typed values that hold strings of the graph6 family, and not edges.
#include "formats/readers/literal_syntax.hpp"
#include "formats/readers/nauty_lines.hpp"

namespace snakeg {
namespace {

/// Any other function, such as complement, may make another graph of the string.
bool only_decodes(const Value& call) {
  const std::string function = function_of(call);
  return call.items.size() == 1 &&
         (function == "graph" || contains(function, "graph6") || contains(function, "sparse6"));
}

/// The string in 'Bw', Graph('Bw'), 'name': 'Bw', ('name', 'Bw') or {'graph6': 'Bw'}, and its name.
std::pair<const Value*, const Value*> string_and_name(const Value& item) {
  const std::vector<Value>& parts = item.items;
  if (is_entry(item)) return {string_and_name(parts[1]).first, parts.data()};
  if (only_decodes(item)) return string_and_name(parts[0]);
  if (const Value* string = look_up(item, {"graph6", "g6"}))
    return {string, look_up(item, {"name"})};
  if (!is_flat(item) || parts.size() != 2) return {&item, nullptr};
  const std::size_t place = is_code(bare_code(parts[1].text)) ? 1 : 0;
  return {&parts[place], &parts[1 - place]};
}

}  // namespace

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
    if (const Value* doubled = look_up(item, {"doubled"}); doubled != nullptr && doubled->quoted)
      graphs.back().doubled = doubled->text;
    if (name != nullptr && !is_code(name->text)) names.insert({name->text, code});
    sound += is_code(code) ? 1 : 0;
    any_sure = any_sure || (code.size() > 1 && !is_word(code) && is_code(code));
    is_no_edges = is_no_edges || is_dictionary(item) || (is_entry(item) && is_atom(item.items[1]));
  }
  is_no_edges = is_no_edges || (graphs.size() > 1 && names.size() == 2 * graphs.size());
  if (any_sure ? 2 * sound < graphs.size() : sound < graphs.size() || !is_no_edges) graphs.clear();
  return graphs;
}

}  // namespace snakeg
