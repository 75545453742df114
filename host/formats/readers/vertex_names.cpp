#include "formats/readers/vertex_names.hpp"

#include <unicode/normalizer2.h>

#include <vector>

namespace snakeg {
namespace {

using NamedVertices = std::vector<NamedVertex>;
using Odd = std::optional<std::pair<NamedVertex, Remark>>;

std::string normalized(std::string_view name, const icu::Normalizer2* (*instance)(UErrorCode&)) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* form = instance(status);
  std::string normal;
  icu::StringByteSink<std::string> sink(&normal);
  if (form != nullptr) form->normalizeUTF8(0, name, sink, nullptr, status);
  return U_FAILURE(status) != 0 ? std::string(name) : normal;
}

/// Also 3' or 3b, unless it stands only once, as a slip such as 1O does.
bool is_numbered(const NamedVertex& vertex) {
  const std::string_view name = vertex.name;
  const std::string_view suffix =
      name.substr(std::min(name.find_first_not_of(kDigits), name.size()));
  return to_whole_number(name) ||
         (suffix.size() < name.size() && vertex.degree > 1 &&
          (consists_of(suffix, "'") || (suffix.size() == 1 && is_letter(suffix[0]))));
}

Odd odd_one(const NamedVertices& suspects, std::string_view others) {
  if (suspects.empty()) return std::nullopt;
  const NamedVertex odd = std::ranges::min(suspects, {}, &NamedVertex::degree);
  return std::pair(
      odd, Remark(odd.line, "{} stands among {}, so it may be no vertex", cited(odd.name), others));
}

/// A mark such as -1, a string of bits, or a count or a slip that leaves a gap in the numbering.
Odd odd_number(NamedVertices numbers) {
  const auto value = [](const NamedVertex& v) { return to_whole_number(v.name).value_or(0); };
  std::ranges::sort(numbers, {}, value);
  if (numbers.size() < 3) return std::nullopt;
  if (value(numbers[0]) < 0 && value(numbers[1]) >= 0 && value(numbers.back()) > 1)
    return odd_one({numbers[0]}, "numbers that are not negative");
  const auto width = [](const NamedVertex& v) { return v.name.size(); };
  const std::size_t least = width(std::ranges::min(numbers, {}, width));
  for (const NamedVertex& v : numbers) {
    if (v.name[0] == '0' && consists_of(v.name, kDigits) && width(v) > least &&
        std::ranges::count(numbers, value(v), value) == 1)
      return odd_one({v}, "numbers with fewer digits");
  }
  std::size_t gapless = 1;
  while (gapless < numbers.size() && value(numbers[gapless]) <= value(numbers[gapless - 1]) + 1)
    ++gapless;
  const NamedVertices beyond(numbers.begin() + static_cast<std::ptrdiff_t>(gapless), numbers.end());
  if (beyond.size() > 2 || beyond.size() >= gapless ||
      std::ranges::any_of(beyond, [](const NamedVertex& v) { return v.degree > 1; }))
    return std::nullopt;
  return odd_one(beyond, fmt::format("the numbers from {} to {}", value(numbers[0]),
                                     value(numbers[gapless - 1])));
}

}  // namespace

std::string normal_form(std::string_view name) {
  return normalized(name, icu::Normalizer2::getNFCInstance);
}

std::string likeness(std::string_view name) {
  name = trim(name.substr(0, name.size() - (name.ends_with('.') ? 1 : 0)));
  const std::optional<std::int64_t> number = to_whole_number(name.substr(name.starts_with('+')));
  if (number) return std::to_string(*number);
  std::string folded = normalized(name, icu::Normalizer2::getNFKCCasefoldInstance);
  std::erase(folded, ' ');
  return folded;
}

std::string pattern_of(std::string_view name) {
  if (to_whole_number(name)) return "0";
  if (name.size() == 1 && is_letter(name[0])) return "a";
  if (name.starts_with('(')) return "(";
  const std::size_t digit = name.find_first_of(kDigits);
  return digit != kNowhere && digit > 0 ? std::string(name.substr(0, digit)) + '0' : "";
}

bool is_punctuation(std::string_view name) {
  // The first byte of arrows, dashes and the pieces of boxes is 0xe2.
  return std::ranges::none_of(name, [](char c) {
    return is_letter(c) || is_digit(c) || ((c & 0xc0) == 0xc0 && c != '\xe2');
  });
}

Odd odd_vertex(std::span<const NamedVertex> vertices) {
  NamedVertices numbers, others, words, tuples;
  for (const NamedVertex& vertex : vertices) {
    (is_numbered(vertex) ? numbers : others).push_back(vertex);
    if (pattern_of(vertex.name).empty()) words.push_back(vertex);
    if (starts_with_one_of(vertex.name, "({[")) tuples.push_back(vertex);
  }
  if (others.empty()) return odd_number(numbers);
  if (numbers.size() >= others.size()) return odd_one(others, "numbered vertices");
  if (!numbers.empty()) return odd_one(numbers, "names that are no numbers");
  // As in a -- {b, c}.
  if (!tuples.empty() && 2 * tuples.size() < vertices.size())
    return odd_one(tuples, "single names");
  // "a to b", or "the end" under v1 to v8. A few other names are too few to show a pattern.
  if (3 * words.size() >= vertices.size()) return std::nullopt;
  if (words.size() > 1) std::erase_if(words, [](const NamedVertex& v) { return v.degree > 1; });
  return odd_one(words, "letters or numbered names");
}

}  // namespace snakeg
