#include "formats/readers/dot_scan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <vector>

#include "snakeg/graph.hpp"

namespace snakeg {
namespace {

/// Graphviz holds each edge once for each subgraph around it, with a slot for every attribute.
constexpr std::size_t kMostEdges = 10'000;
constexpr std::size_t kMostSubgraphs = 1000;
constexpr std::size_t kMostAttributeNames = 128;
constexpr std::size_t kMostJoinedStrings = 1000;
/// Above kMaxOrder, so that the exact count is mostly left to Graphviz.
constexpr std::size_t kMostSpellings = 256;

struct Token {
  /// 'a' for a name, 'k' for a keyword, 'e' for an edge, 0 for the end, else the character itself.
  char kind = 0;
  std::string_view text;
  std::size_t line = 0;
};

void skip_dot_blanks(Text& text) {
  for (text.skip_space();; text.skip_space()) {
    if (text.rest.starts_with('#') || text.rest.starts_with("//")) {
      text.take_line();
    } else if (text.take_if("/*")) {
      text.take_through("*/");
    } else {
      return;
    }
  }
}

/// Of a string in quotes or angle brackets, with them; past the end if it is not closed.
std::size_t string_length(std::string_view rest) {
  std::size_t end = 1;
  for (int depth = 1; end < rest.size(); ++end) {
    if (rest[0] == '<') {
      depth += rest[end] == '<' ? 1 : rest[end] == '>' ? -1 : 0;
    } else if (rest[end] == '"') {
      depth = 0;
    } else if (rest[end] == '\\') {
      ++end;
    }
    if (depth == 0) break;
  }
  return end + 1;
}

/// A number ends at a letter or at a second point, as it does for Graphviz.
std::size_t word_length(std::string_view rest) {
  const auto span = [&](std::size_t end, bool (*test)(char)) {
    while (end < rest.size() && test(rest[end])) ++end;
    return end;
  };
  const std::size_t end = span(rest[0] == '-' ? 1 : 0, is_digit);
  if (end < rest.size() && rest[end] == '.') return span(end + 1, is_digit);
  return end > 0 ? end : span(0, [](char c) { return is_word_character(c) || (c & 0x80) != 0; });
}

Token take_token(Text& text) {
  skip_dot_blanks(text);
  const std::size_t line = text.line;
  if (text.rest.empty()) return {0, {}, line};
  if (text.take_if("--") || text.take_if("->")) return {'e', {}, line};
  if (text.rest[0] == '"' || text.rest[0] == '<') {
    const std::size_t length = string_length(text.rest);
    const std::string_view string = text.take(length);
    if (string.size() < length) throw LineError(line, "a string is never closed");
    return {'a', string.substr(1, length - 2), line};
  }
  const std::size_t length = word_length(text.rest);
  if (length == 0) return {std::max(text.take(1)[0], '\1'), {}, line};
  const std::string_view word = text.take(length);
  const bool keyword = is_one_of(lower(word.substr(0, 9)),
                                 {"strict", "graph", "digraph", "subgraph", "node", "edge"});
  return {keyword ? 'k' : 'a', word, line};
}

void check_count(std::size_t count, std::size_t most, std::string_view what, std::size_t line) {
  if (count <= most) return;
  throw LineError(line,
                  fmt::format("more than {} {} in one graph, which is the limit", most, what));
}

/// Bounds from above what Graphviz would build.
class Scan {
 public:
  explicit Scan(DotExtent& extent) : extent_(extent) {}

  /// False once the graph is closed.
  bool add(const Token& token, char next) {
    line_ = token.line;
    check_items(++tokens_, line_);
    if (token.kind == '[' || token.kind == ']') in_attributes_ = token.kind == '[';
    if (token.kind == '+') check_count(++joined_, kMostJoinedStrings, "joined strings", line_);
    if (token.kind == '{') open();
    if (token.kind == '}' && !close()) return false;
    if (token.kind == 'a') add_name(token.text, next);
    if (!in_attributes_ && !levels_.empty() && (token.kind == 'e' || token.kind == ',')) {
      levels_.back().link = token.kind;
    }
    previous_ = token.kind == 'k' && lower(token.text).ends_with("graph") ? 'g' : token.kind;
    if (token.kind != 'a' && token.kind != '+') named_ = previous_ == 'g';
    return true;
  }

 private:
  struct Level {
    /// The vertices on the two sides of the last edge, and in all of the subgraph.
    std::size_t left = 0;
    std::size_t right = 0;
    std::size_t inside = 0;
    char link = 0;
    std::string_view last;
  };

  void add_name(std::string_view name, char next) {
    if (next == '=' || (in_attributes_ && previous_ != '=')) {
      // Joined strings would spell names that this count does not see.
      if (previous_ == '+' && next == '=')
        throw LineError(line_, "an attribute's name is in parts");
      attributes_.insert(name);
      return check_count(attributes_.size(), kMostAttributeNames, "kinds of attribute", line_);
    }
    const bool other = previous_ == '=' || previous_ == ':' || previous_ == 'g' || previous_ == '+';
    if (in_attributes_ || levels_.empty() || other) return;
    extent_.vertex_lines.emplace(name, line_);
    if (extent_.vertex_lines.size() > kMostSpellings) {
      throw LineError(line_, fmt::format("more than {} vertices, and the limit is {}",
                                         kMostSpellings, kMaxOrder));
    }
    Level& level = levels_.back();
    if (level.link == 'e' && level.last == name) extent_.loop_lines.emplace(name, line_);
    add_operand(1);
    level.last = name;
  }

  void add_operand(std::size_t vertices) {
    Level& level = levels_.back();
    if (level.link != ',') {
      level.left = level.link == 'e' ? level.right : 0;
      level.right = 0;
    }
    level.right += vertices;
    level.inside += vertices;
    level.link = 0;
    level.last = {};
    check_count(edges_ += level.left * vertices, kMostEdges, "edges", line_);
  }

  void open() {
    check_count(++subgraphs_, kMostSubgraphs, "subgraphs", line_);
    check_nesting(levels_.size() + 1, line_);
    // A subgraph with a name may have been filled before.
    levels_.push_back({0, 0, named_ && previous_ == 'a' ? kMostSpellings : 0, 0, {}});
  }

  bool close() {
    if (levels_.size() < 2) return false;
    const std::size_t vertices =
        std::min(levels_.back().inside, extent_.vertex_lines.size() + joined_);
    levels_.pop_back();
    add_operand(vertices);
    return true;
  }

  DotExtent& extent_;
  std::vector<Level> levels_;
  std::set<std::string_view> attributes_;
  std::size_t line_ = 0;
  std::size_t tokens_ = 0;
  std::size_t edges_ = 0;
  std::size_t subgraphs_ = 0;
  std::size_t joined_ = 0;
  char previous_ = 0;
  bool named_ = false;
  bool in_attributes_ = false;
};

}  // namespace

bool opens_as_dot(Text text) {
  skip_dot_blanks(text);
  const std::string start = lower(text.rest.substr(0, 7));
  if (!start.starts_with("graph") && !start.starts_with("strict") && start != "digraph")
    return false;
  try {
    Token token = take_token(text);
    if (token.kind != 'k' || text.rest.starts_with('(')) return false;
    if (start.starts_with("strict")) return take_token(text).kind == 'k';
    // A few tokens more than DOT allows, so that a name without its quotes gets Graphviz's message.
    for (int i = 0; i < 4 && token.kind != '{' && token.kind != '['; ++i) token = take_token(text);
    return token.kind == '{';
  } catch (const LineError&) {
    return false;
  }
}

DotExtent take_dot_graph(Text& text) {
  do {
    skip_dot_blanks(text);
  } while (text.take_if(";"));
  DotExtent extent{text.rest, text.line, {}, {}};
  if (text.rest.empty()) return extent;
  Scan scan(extent);
  for (bool open = true; open;) {
    const Token token = take_token(text);
    if (token.kind == 0) {
      throw LineError(extent.line, "the graph that starts here has no closing }: is it cut off?");
    }
    if (token.kind == '@') throw LineError(token.line, "syntax error near '@'");
    Text ahead = text;
    if (token.kind == 'a') skip_dot_blanks(ahead);
    open = scan.add(token, ahead.rest.empty() ? '\0' : ahead.rest[0]);
  }
  extent.text.remove_suffix(text.rest.size());
  return extent;
}

}  // namespace snakeg
