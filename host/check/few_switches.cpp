// A snake is *ripe* if its head and the free vertices form a clique. It then eats every apple at
// once, and is ripe again, so it is good. The search starts from such snakes, and goes down to the
// starts through only those that have few switches. Leaving snakes out can only hide a win, so the
// proof does not depend on which they are.
#include "few_switches.hpp"

#include "induction.hpp"

namespace snakeg::verifier {
namespace {

class FewSwitches {
 public:
  FewSwitches(const Multigraph& graph, Text& text, const Watch& watch)
      : graph_(graph),
        watch_(watch),
        twins_(graph),
        most_(text.number_below(graph.order)),
        rank_(graph.order),
        closed_(graph.order),
        ripe_(graph.order + 1) {
    text.expect("until");
    goal_ = text.number_below(graph.order + 1);
    is_ranked_ = text.take("ranking");
    for (int place = 0; is_ranked_ && text.at_number();)
      rank_[twins_.first(text.number_below(graph.order))] = ++place;
    for (int v = 0; v < graph.order; ++v) {
      closed_[v][v] = true;
      for (const int next : graph.around[v]) closed_[v][next] = true;
    }
  }

  void check() {
    Set all;
    for (int v = 0; v < graph_.order; ++v) all[v] = true;
    Body snake;
    list_ripe(snake, all, all);
    Snakes good;
    for (int length = goal_; length > 1; --length) {
      good.merge(ripe_[length]);
      good =
          level_below(graph_, good, twins_, watch_, [&](const Body& s) { return has_few(s); }).good;
    }
    for (int start = 0; start < graph_.order; ++start) {
      require(good.contains({static_cast<char8_t>(twins_.first(start))}),
              "some start is not good with so few switches");
    }
  }

 private:
  [[nodiscard]] bool has_few(const Body& snake) const {
    int switches = 0;
    for (std::size_t i = 1; i < snake.size(); ++i) {
      const int to = twins_.first(snake[i - 1]);
      const int from = twins_.first(snake[i]);
      if (from == to || !twins_.has_twin(from) || !twins_.has_twin(to)) continue;
      if (!is_ranked_ || rank_[to] < rank_[from]) ++switches;
    }
    return snake.size() <= 2 || switches <= most_;
  }

  [[nodiscard]] bool is_clique(const Set& vertices) const {
    for (int v = 0; v < graph_.order; ++v) {
      if (vertices[v] && (vertices & ~closed_[v]).any()) return false;
    }
    return true;
  }

  /// Lists the ripe snakes that this one becomes by eating at once. Then it does the same for each
  /// snake that has one of `next` behind its tail.
  void list_ripe(Body& snake, const Set& next, const Set& free) {
    watch_(listed_);
    if (std::ssize(snake) >= goal_ || !has_few(snake)) return;
    const bool ripens = !snake.empty() && is_clique(free);
    for (int v = 0; v < graph_.order; ++v) {
      if (!free[v] || (twins_.previous(v) >= 0 && free[twins_.previous(v)])) continue;
      if (ripens && closed_[snake.front()][v]) {
        Body ripe = static_cast<char8_t>(v) + snake;
        Set no_apples;
        twins_.fold(ripe, no_apples);
        ripe_[ripe.size()].insert(ripe);
        ++listed_;
      }
      if (!next[v]) continue;
      snake += static_cast<char8_t>(v);
      list_ripe(snake, closed_[v], Set(free).reset(v));
      snake.pop_back();
    }
  }

  const Multigraph& graph_;
  const Watch& watch_;
  Twins twins_;
  int most_;
  int goal_ = 0;
  bool is_ranked_ = false;
  /// For the lowest vertex of each class.
  std::vector<int> rank_;
  /// Each vertex with its neighbours.
  std::vector<Set> closed_;
  /// By their length.
  std::vector<Snakes> ripe_;
  std::size_t listed_ = 0;
};

}  // namespace

void check_few_switches(const Multigraph& graph, Text& text, const Watch& watch) {
  FewSwitches(graph, text, watch).check();
}

}  // namespace snakeg::verifier
