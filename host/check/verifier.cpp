// A certificate is read line by line, and each kind of proof has a function below. A full proof
// lists a reply for every snake that can arise, so it is checked by replaying it: the snakes that
// its moves lead to are collected, and each must get its own line in turn. A short proof only names
// a subgraph, a level or a patrol, and the checker finds the rest by the search in induction.cpp.
// Nothing that a certificate says is believed. docs/certificates.md has the format.
#include "verifier.hpp"

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <unordered_set>
#include <utility>
#include <vector>

#include "induction.hpp"

namespace snakeg::verifier {
namespace {

constexpr std::string_view kUndecidedMark = "#: undecided";
constexpr std::string_view kFailedMark = "#: failed";

// ---- The text ----

std::string shown(const Body& snake) {
  std::string text;
  for (const int vertex : snake) text += (text.empty() ? "" : " ") + std::to_string(vertex);
  return "'" + text + "'";
}

void require(bool holds, const char* fault) {
  if (!holds) throw Rejected(fault);
}

/// The line in hand, read from the left. Blank lines and comments are passed over.
class Text {
 public:
  Text(std::istream& input, std::size_t& line) : input_(input), line_(line) {}

  /// False at the end of the input.
  bool next_line() {
    constexpr std::size_t kLongest = 1 << 22;
    require(at_end(), "unexpected text at the end of the line");
    for (std::streambuf& bytes = *input_.rdbuf(); bytes.sgetc() != EOF;) {
      ++line_;
      text_.clear();
      for (int c = bytes.sbumpc(); c != EOF && c != '\n'; c = bytes.sbumpc()) {
        require(text_.size() < kLongest, "the line is longer than 4 MiB");
        text_ += static_cast<char>(c);
      }
      rest_ = text_;
      if (line_ == 1) take("\xef\xbb\xbf");
      if (!at_end() && (at_mark() || !take("#"))) return true;
      rest_ = {};
    }
    return false;
  }
  void need_line() { require(next_line(), "the certificate is cut off before its 'end'"); }

  bool at_end() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r"), rest_.size()));
    return rest_.empty();
  }
  bool take(std::string_view word) {
    if (at_end() || !rest_.starts_with(word)) return false;
    rest_.remove_prefix(word.size());
    return true;
  }
  void expect(const std::string& word) {
    if (!take(word)) throw Rejected("expected '" + word + "'");
  }
  std::string word() {
    require(!at_end(), "the line ends too soon");
    std::string word(rest_.substr(0, rest_.find_first_of(" \t\r")));
    take(word);
    return word;
  }
  bool at_number() { return !at_end() && at_digit(); }
  int number_below(int bound) {
    require(at_number(), "expected a number");
    int number = 0;
    for (; at_digit(); rest_.remove_prefix(1)) {
      number = 10 * number + (rest_.front() - '0');
      require(number < bound, "a number is out of range");
    }
    return number;
  }
  Body vertices(int order) {
    Body vertices;
    while (at_number()) vertices += static_cast<char8_t>(number_below(order));
    return vertices;
  }
  std::pair<int, int> edge(int order) {
    const int u = number_below(order);
    expect("-");
    return {u, number_below(order)};
  }

 private:
  [[nodiscard]] bool at_mark() const {
    return rest_.starts_with(kUndecidedMark) || rest_.starts_with(kFailedMark);
  }
  [[nodiscard]] bool at_digit() const {
    return !rest_.empty() && rest_[0] >= '0' && rest_[0] <= '9';
  }

  std::istream& input_;
  std::size_t& line_;
  std::string text_;
  std::string_view rest_;
};

std::string graph6_of(const Multigraph& graph) {
  const int n = graph.order;
  std::string text = n < 63
                         ? std::string{static_cast<char>(n)}
                         : std::string{63, 0, static_cast<char>(n / 64), static_cast<char>(n % 64)};
  for (int v = 1, bits = 0; v < n; ++v) {
    for (int u = 0; u < v; ++u, ++bits) {
      if (bits % 6 == 0) text += '\0';
      if (graph.edges[u][v] != 0) text.back() = static_cast<char>(text.back() | 32 >> bits % 6);
    }
  }
  for (char& c : text) c += 63;
  return text;
}

/// The graph is given twice, for programs and for people, and the two must agree.
Multigraph read_field(Text& text, Proved& proved) {
  text.need_line();
  text.expect("graph");
  proved.graph6 = text.word();
  text.need_line();
  text.expect("vertices");
  Multigraph graph{proved.order = text.number_below(kMostVertices + 1)};
  for (const std::uint8_t copies : {1, 2}) {
    text.need_line();
    for (text.expect(copies == 1 ? "edges" : "doubled"); !text.at_end();) {
      const auto [u, v] = text.edge(graph.order);
      require(u != v && graph.edges[u][v] == copies - 1,
              "a loop, an edge given twice, or a doubled non-edge");
      graph.edges[u][v] = graph.edges[v][u] = copies;
      if (copies == 1) continue;
      proved.doubled +=
          (proved.doubled.empty() ? "" : " ") + std::to_string(u) + "-" + std::to_string(v);
    }
    require(graph6_of(graph) == proved.graph6, "the edges are not those of the graph6 string");
  }
  text.need_line();
  text.expect("game");
  proved.weak_game = graph.weak_game = text.take("weak");
  if (!graph.weak_game) text.expect("strong");
  return graph;
}

// ---- The proofs ----

/// The snakes that can come to await an apple. Each needs a line, shorter snakes first. A line only
/// ever leads to longer snakes, so when none is left without one, every game has an end.
class Awaiting {
 public:
  Awaiting(Text& text, int order, const Watch& watch) : text_(text), order_(order), watch_(watch) {}

  void add(const Body& snake) {
    longer_.insert(snake);
    check_size();
  }

  /// Reads the next line up to its colon. False, with nothing read, when no snake needs one.
  bool read(Body& snake) {
    if (open_.empty()) {
      open_.swap(longer_);
      met_.clear();
    }
    if (open_.empty()) return false;
    text_.need_line();
    snake = text_.vertices(order_);
    if (snake.size() != open_.begin()->size()) {
      throw Rejected("no reply is given for the snake " +
                     shown(*std::min_element(open_.begin(), open_.end())));
    }
    if (open_.erase(snake) == 0)
      throw Rejected("the snake " + shown(snake) + " cannot arise, or has a line already");
    text_.expect(":");
    return true;
  }

  /// Whether this position is new. What follows from one that was met has been added already.
  bool meet(const Body& snake, int apple) {
    check_size();
    return met_.insert(snake + static_cast<char8_t>(apple)).second;
  }

 private:
  void check_size() const { watch_(open_.size() + longer_.size() + met_.size()); }

  Text& text_;
  int order_;
  const Watch& watch_;
  std::unordered_set<Body> open_, longer_, met_;
};

/// The snake follows the cycle from any start. It meets every apple, and never its own body.
void check_cycle(const Multigraph& graph, Text& text) {
  const Body cycle = text.vertices(graph.order);
  require(graph.order >= 3 && std::ssize(cycle) == graph.order, "the cycle has the wrong length");
  for (int i = 0; i < graph.order; ++i) {
    require(covers(cycle, i), "the cycle misses a vertex");
    require(graph.edges[cycle[i]][cycle[(i + 1) % graph.order]] != 0, "the cycle uses a non-edge");
  }
}

/// The snake after a route, which must end by eating.
Body follow_route(const Multigraph& graph, Body snake, int apple, const Body& route) {
  const auto fault = [&](const std::string& what) {
    return Rejected("the route to apple " + std::to_string(apple) + " " + what);
  };
  for (const int move : route) {
    if (snake.front() == apple) throw fault("goes on after the snake has eaten");
    if (!may_move(graph, snake, move)) {
      throw fault("has an illegal move: " + shown(snake) + " to " + std::to_string(move));
    }
    snake = moved(snake, move, apple);
  }
  if (snake.front() != apple)
    throw fault(route.empty() ? "is missing" : "never eats, and endless play loses");
  return snake;
}

/// From every start, for every apple, a route that eats it, until the snake covers the graph.
void check_strategy(const Multigraph& graph, Text& text, const Watch& watch) {
  Awaiting awaiting(text, graph.order, watch);
  const auto arises = [&](const Body& snake) {
    if (std::ssize(snake) < graph.order) awaiting.add(snake);
  };
  for (int start = 0; start < graph.order; ++start) arises({static_cast<char8_t>(start)});
  for (Body snake; awaiting.read(snake);) {
    for (int apple = 0; apple < graph.order; ++apple) {
      if (covers(snake, apple)) continue;
      arises(follow_route(graph, snake, apple, text.vertices(graph.order)));
      text.take(",");
    }
  }
}

/// One start, and an apple for every snake that can then arise. None may cover the graph.
void check_adversary(const Multigraph& graph, Text& text, const Watch& watch) {
  Awaiting awaiting(text, graph.order, watch);
  const auto arises = [&](const Body& snake) {
    if (std::ssize(snake) == graph.order)
      throw Rejected("the snake " + shown(snake) + " arises, and wins");
    awaiting.add(snake);
  };
  arises({static_cast<char8_t>(text.number_below(graph.order))});
  for (Body snake; awaiting.read(snake);) {
    const int apple = text.number_below(graph.order);
    require(!covers(snake, apple), "the apple is on the snake");
    for (std::vector<Body> todo = {snake}; !todo.empty();) {
      const Body now = std::move(todo.back());
      todo.pop_back();
      if (!awaiting.meet(now, apple)) continue;
      for (int to = 0; to < graph.order; ++to) {
        if (!may_move(graph, now, to)) continue;
        to == apple ? arises(moved(now, to, apple)) : todo.push_back(moved(now, to, apple));
      }
    }
  }
}

/// Its good snakes are found again, and so are the members' tours.
void check_patrol(const Multigraph& graph, Text& text, const Watch& watch) {
  constexpr int kMostMembers = 100'000'000;
  Snakes members;
  std::size_t length = 0;
  for (int left = text.number_below(kMostMembers); left > 0; --left) {
    text.need_line();
    const Body snake = text.vertices(graph.order);
    if (members.empty()) length = snake.size();
    require(snake.size() == length && length >= 4, "a patrol needs one length, of at least 4");
    require(members.insert(snake).second, "the snake is in the patrol already");
    watch(members.size());
  }
  require(!members.empty(), "the patrol is empty");
  const Snakes good = good_snakes(graph, static_cast<int>(length), watch);
  for (const Body& member : members) {
    if (!good.contains(member)) throw Rejected("the snake " + shown(member) + " is not good");
  }
  if (const auto gap = missing_tour(graph, members, watch)) {
    throw Rejected("the snake " + shown(gap->first) + " has no tour to " +
                   std::to_string(gap->second));
  }
}

/// What wins with fewer edges wins with all.
Multigraph read_subgraph(const Multigraph& graph, Text& text) {
  Multigraph subgraph{graph.order, graph.weak_game};
  while (!text.at_end()) {
    const auto [u, v] = text.edge(graph.order);
    require(graph.edges[u][v] > subgraph.edges[u][v], "the graph lacks that edge");
    subgraph.edges[v][u] = ++subgraph.edges[u][v];
  }
  return subgraph;
}

void check_win(const Multigraph& graph, int version, Text& text, const Watch& watch) {
  text.need_line();
  if (text.take("cycle")) return check_cycle(graph, text);
  if (version < 2 || !text.take("subgraph")) {
    text.expect("strategy");
    return check_strategy(graph, text, watch);
  }
  const Multigraph subgraph = read_subgraph(graph, text);
  text.need_line();
  if (text.take("patrol")) return check_patrol(subgraph, text, watch);
  text.expect("good starts");
  const Snakes good = good_snakes(subgraph, 1, watch);
  for (int start = 0; start < graph.order; ++start) {
    require(good.contains({static_cast<char8_t>(start)}), "some start is not good");
  }
}

void check_loss(const Multigraph& graph, int version, Text& text, const Watch& watch) {
  text.need_line();
  if (version >= 2 && text.take("empty level")) {
    const int length = text.number_below(graph.order + 1);
    require(length >= 1, "no snake has length 0");
    const Snakes good = good_snakes(graph, length, watch);
    if (good.empty()) return;
    throw Rejected("the snake " + shown(*std::min_element(good.begin(), good.end())) + " is good");
  }
  if (version >= 2 && text.take("losing start")) {
    const Body start = {static_cast<char8_t>(text.number_below(graph.order))};
    return require(!good_snakes(graph, 1, watch).contains(start), "that start is good");
  }
  text.expect("start");
  check_adversary(graph, text, watch);
}

/// A loss without each edge in turn. Of a double edge, one copy goes.
void check_minimality(const Multigraph& graph, int version, Text& text, const Watch& watch) {
  for (int u = 0; u < graph.order; ++u) {
    for (int v = u + 1; v < graph.order; ++v) {
      if (graph.edges[u][v] == 0) continue;
      text.need_line();
      if (!text.take("without") || text.edge(graph.order) != std::pair(u, v)) {
        throw Rejected("expected 'without " + std::to_string(u) + "-" + std::to_string(v) + "'");
      }
      Multigraph smaller = graph;
      smaller.edges[v][u] = --smaller.edges[u][v];
      check_loss(smaller, version, text, watch);
    }
  }
}

}  // namespace

std::optional<Proved> verify_next(std::istream& input, std::size_t& line, const Watch& watch) {
  Text text(input, line);
  if (!text.next_line()) return std::nullopt;
  if (text.take(kUndecidedMark)) {
    const std::string graph6 = text.word();
    require(std::ranges::all_of(graph6, [](char c) { return c >= 63 && c < 127; }), "not graph6");
    throw ProverGaveUp("the prover gave up on " + graph6);
  }
  if (text.take(kFailedMark)) {
    throw ProverFailed("the prover failed or was stopped here, so a certificate is missing");
  }
  text.expect("snakeg certificate");
  const std::string number = text.word();
  require(number == "1" || number == "2", "this program reads certificates of versions 1 and 2");
  const int version = number[0] - '0';
  Proved proved;
  const Multigraph graph = read_field(text, proved);

  text.need_line();
  text.expect("claim");
  const std::string claim = text.word();
  proved.minimal = claim == "minimal";
  proved.wins = proved.minimal || claim == "win";
  require(proved.wins || claim == "loss", "the claim must be win, loss or minimal");
  (proved.wins ? check_win : check_loss)(graph, version, text, watch);
  if (proved.minimal) check_minimality(graph, version, text, watch);
  text.need_line();
  require(text.take("end") && text.at_end(), "expected 'end'");
  return proved;
}

}  // namespace snakeg::verifier
