// What a name of a vertex may look like. Loose grammars take any token for a name, so a text of
// another kind shows itself by names that are no names, or that are not of one kind.
#pragma once

#include <span>

#include "formats/readers/text.hpp"

namespace snakeg {

/// In Unicode's form C, in which é has one spelling.
std::string normal_form(std::string_view name);
/// The same for names that a person would take for the same, such as North and north, or 1 and 01.
std::string likeness(std::string_view name);

/// "0" for any whole number, "a" for any letter, "v0" for v1 or v12, and "(" for any tuple. Empty
/// for a name that follows no pattern.
std::string pattern_of(std::string_view name);
/// Such as 1..5, or the dots alone.
inline bool is_range(std::string_view name) {
  return contains(name, "..") || contains(name, "\u2026");
}
/// It has no letter and no digit, of any script.
bool is_punctuation(std::string_view name);

struct NamedVertex {
  std::string_view name;
  std::size_t line = 0;
  int degree = 0;
};

/// Names the vertex that is not of the others' kind, if there is one.
std::optional<std::pair<NamedVertex, Remark>> odd_vertex(std::span<const NamedVertex> vertices);

}  // namespace snakeg
