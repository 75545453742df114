#include "formats/pgsolver.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include "game/bits.hpp"

namespace snakeg {
namespace {

constexpr std::size_t kMostSnakes = 2'000'000;
/// A node of the map, and on average the letters of a snake that is too long to lie in it.
constexpr std::size_t kBytesPerSnake = 128;

enum Owner : std::uint8_t { kSnake, kAdversary };
/// The snake wins only by reaching a loop of even priority, so endless play loses.
enum Priority : std::uint8_t { kPlaying = 1, kWon = 2 };

/// A snake that awaits an apple has one node. The nodes after it are that snake with each apple.
class Nodes {
 public:
  Nodes(const Rules& rules, std::uint64_t memory, const Deadline& deadline) : rules_(rules) {
    std::size_t snakes = 0;
    Snake snake;
    each_snake(snake, 0, [&] {
      if (++snakes <= kMostSnakes) return;
      throw InputError(
          fmt::format("the game has more than {} snakes, the limit for pgsolver", kMostSnakes));
    });
    if (snakes * kBytesPerSnake > memory) throw Undecided(Reason::memory_limit);
    each_snake(snake, 0, [&] {
      deadline.check_at(first_.size());
      first_.emplace(snake, count_);
      count_ += 1 + rules.graph().order() - snake.size();
    });
  }

  [[nodiscard]] std::size_t count() const { return count_; }
  [[nodiscard]] const std::map<Snake, std::size_t>& snakes() const { return first_; }

  [[nodiscard]] std::size_t of(const Snake& snake) const { return first_.at(snake); }
  [[nodiscard]] std::size_t of(const Snake& snake, int apple) const {
    const auto covered_before = std::ranges::count_if(snake, [&](int v) { return v < apple; });
    return of(snake) + 1 + apple - covered_before;
  }

 private:
  template <class Visit>
  void each_snake(Snake& snake, VertexSet covered, const Visit& visit) const {
    const Graph& graph = rules_.graph();
    const VertexSet onward = snake.empty() ? graph.vertices() : graph.neighbours(snake.back());
    for (const int v : Members(onward & ~covered)) {
      snake.push_back(static_cast<char16_t>(v));
      visit();
      each_snake(snake, covered | bit(v), visit);
      snake.pop_back();
    }
  }

  const Rules& rules_;
  std::map<Snake, std::size_t> first_;
  /// Node 0 is the choice of the start.
  std::size_t count_ = 1;
};

}  // namespace

void write_pgsolver(const Rules& rules, std::uint64_t memory, const Deadline& deadline,
                    const std::function<void(std::string_view)>& write) {
  if (!rules.graph().is_small()) {
    throw InputError(fmt::format("{} vertices, and the limit for pgsolver is {}",
                                 rules.graph().order(), kMaxOrder));
  }
  const Nodes nodes(rules, memory, deadline);
  std::string text = fmt::format("parity {};\n", nodes.count() - 1);
  std::vector<std::size_t> next;
  // Whoever has no move stays for ever: the adversary when the graph is covered, or a stuck snake.
  const auto add_node = [&](std::size_t node, Owner owner) {
    const int priority = next.empty() && owner == kAdversary ? kWon : kPlaying;
    if (next.empty()) next.push_back(node);
    // With format_to, all of fmt's formatting would be compiled into this file.
    text += fmt::format("{} {} {} {};\n", node, priority, static_cast<int>(owner),
                        fmt::join(next, ","));
    next.clear();
  };
  for (int start = 0; start < rules.graph().order(); ++start)
    next.push_back(nodes.of(Rules::start(start)));
  add_node(0, kAdversary);
  for (const auto& [snake, node] : nodes.snakes()) {
    deadline.check();
    const Moves apples = rules.apples(snake);
    for (const int apple : apples) next.push_back(nodes.of(snake, apple));
    add_node(node, kAdversary);
    for (const int apple : apples) {
      for (const int move : rules.moves(snake)) {
        const Snake after = Rules::after(snake, move, apple);
        next.push_back(move == apple ? nodes.of(after) : nodes.of(after, apple));
      }
      add_node(nodes.of(snake, apple), kSnake);
    }
    if (text.size() > 1 << 16) write(std::exchange(text, {}));
  }
  write(text);
}

}  // namespace snakeg
