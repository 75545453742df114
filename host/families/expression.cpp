#include "families/expression.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>

#include "snakeg/error.hpp"

namespace snakeg {
namespace {

bool is_name_letter(unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c >= 0x80; }
bool is_decimal(unsigned char c) { return std::isdigit(c) != 0; }

std::int64_t apply_operator(char kind, std::int64_t left, std::int64_t right) {
  if (kind == '+') return left + right;
  if (kind == '-') return left - right;
  if (kind == '*') return left * right;
  if (right == 0) throw InputError("division by zero");
  const std::int64_t remainder = (left % right + right) % right;
  return kind == '%' ? remainder : (left - remainder) / right;
}

}  // namespace

std::string_view Words::next() {
  rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r,"), rest_.size()));
  for (const std::string_view pair : {"..", "<=", ">=", "==", "!="}) {
    if (rest_.starts_with(pair)) return pair;
  }
  const auto letters = std::ranges::find_if_not(rest_, is_name_letter) - rest_.begin();
  return rest_.substr(0, std::max<std::size_t>(letters, 1));
}

bool Words::at_end() { return next().empty(); }

bool Words::take(std::string_view word) {
  if (next() != word) return false;
  rest_.remove_prefix(word.size());
  return true;
}

void Words::expect(std::string_view word) {
  if (!take(word)) fail(fmt::format("'{}'", word));
}

void Words::expect_end() {
  if (!at_end()) fail("the end of the line");
}

std::string Words::name(std::string_view what) {
  const std::string_view word = next();
  if (word.empty() || !is_name_letter(word[0]) || is_decimal(word[0])) fail(what);
  take(word);
  return std::string(word);
}

std::int64_t Words::number() {
  const std::string_view word = next();
  if (word.empty() || !std::ranges::all_of(word, is_decimal)) return -1;
  std::int64_t number = 0;
  for (const char digit : word) {
    number = 10 * number + (digit - '0');
    if (number > Expression::kMost) fail(fmt::format("a number up to {}", Expression::kMost));
  }
  take(word);
  return number;
}

void Words::fail(std::string_view expected) {
  constexpr std::size_t kShown = 30;
  if (at_end()) throw InputError(fmt::format("expected {}, but nothing follows", expected));
  throw InputError(fmt::format("expected {}, but found '{}'", expected, next().substr(0, kShown)));
}

Expression Expression::read(Words& words, const std::vector<std::string>& parameters) {
  Expression expression;
  expression.read_terms(words, parameters, 0, true);
  return expression;
}

void Expression::read_terms(Words& words, const std::vector<std::string>& parameters, int depth,
                            bool sum) {
  const std::string_view operators = sum ? "+-" : "*/%";
  for (char kind = 0;;) {
    sum ? read_terms(words, parameters, depth, false) : read_factor(words, parameters, depth);
    if (kind != 0) steps_.push_back({kind});
    const auto* found = std::ranges::find_if(operators, [&](char c) {
      return words.take({&c, 1});
    });
    if (found == operators.end()) return;
    kind = *found;
  }
}

void Expression::read_factor(Words& words, const std::vector<std::string>& parameters, int depth) {
  constexpr int kMostDepth = 32;
  if (words.take("(")) {
    if (depth == kMostDepth) throw InputError(fmt::format("brackets nest past {}", kMostDepth));
    read_terms(words, parameters, depth + 1, true);
    return words.expect(")");
  }
  if (const std::int64_t number = words.number(); number >= 0) {
    return steps_.push_back({'n', number});
  }
  const std::string name = words.name("a number or a parameter");
  const auto found = std::ranges::find(parameters, name);
  if (found == parameters.end()) {
    throw InputError(fmt::format("'{}' is not a parameter that has a value here", name));
  }
  steps_.push_back({'p', found - parameters.begin()});
}

std::int64_t Expression::value(const std::vector<int>& arguments) const {
  std::vector<std::int64_t> stack;
  for (const auto [kind, number] : steps_) {
    if (kind == 'n' || kind == 'p') {
      stack.push_back(kind == 'n' ? number : arguments[number]);
      continue;
    }
    const std::int64_t right = stack.back();
    stack.pop_back();
    stack.back() = apply_operator(kind, stack.back(), right);
    if (std::abs(stack.back()) > kMost) throw InputError(fmt::format("a value is past {}", kMost));
  }
  return stack.back();
}

}  // namespace snakeg
