#include "engine/value_table.hpp"

#include <algorithm>
#include <cassert>
#include <limits>
#include <memory>
#include <utility>

#include "cuda/level.hpp"

namespace snakeg {

template <class Mask>
class ValueTable::Builder {
 public:
  Builder(ValueTable& table, const Deadline& deadline)
      : folded_(table.folded_), table_(table.levels_), deadline_(deadline) {}

  void run(double bytes_left) {
    std::vector<Children> below = {allocate(1, count(folded_.leaders)).start(folded_)};
    table_[0].first_child = {0, levels_[1].count};
    table_[1].count.snakes = levels_[1].count;
    for (int length = 1; length < folded_.goal; ++length) below = grow(length, below, bytes_left);
    below = std::vector<Children>();
    table_.back().count.good = table_.back().count.snakes;
    for (int length = folded_.goal - 1; length > 0; --length) {
      table_[length].head.reserve(levels_[length].count);
      each(length, [&](auto word) { table_[length].head.push_back(words_[length][word].head()); });
      if (length >= 3) evaluate(length);
      words_[length].reset();
    }
  }

 private:
  using Word = WideWord<Mask>;
  using Bits = typename Word::Bits;
  using Steps = Level<Word>;
  using Children = typename Steps::Children;

  template <class Step>
  void each(int length, const Step& step) const {
    deadline_.check();
    for (std::uint32_t word = 0; word < levels_[length].count; ++word) {
      deadline_.check_at(word);
      step(word);
    }
  }

  Steps allocate(int length, std::uint32_t size) {
    words_[length] = std::make_unique_for_overwrite<Word[]>(size);
    return levels_[length] = {words_[length].get(), size};
  }

  /// Builds the level above, unless that is the goal's. `below` has the children of the links.
  std::vector<Children> grow(int length, const std::vector<Children>& below, double& bytes_left) {
    const auto* const words = words_[length].get();
    const auto heads = [&](auto word) {
      return exits(folded_, words[word]) & below[words[word].link()].extensible();
    };
    std::uint64_t& snakes = table_[length + 1].count.snakes;
    std::uint64_t stored = 0;
    each(length, [&](auto word) {
      snakes += count(exits(folded_, words[word]));
      stored += length + 1 < folded_.goal ? count(heads(word)) : 0;
    });
    bytes_left -= std::max(kBytesPerState * snakes, (sizeof *words + 4.0) * stored);
    if (bytes_left < 0 || stored > std::numeric_limits<std::uint32_t>::max()) {
      throw Undecided(Reason::memory_limit);
    }
    std::vector<Children> children;
    if (length + 1 == folded_.goal) return children;
    const Steps above = allocate(length + 1, stored);
    std::vector<std::uint32_t>& firsts = table_[length].first_child = {0};
    firsts.reserve(levels_[length].count + 1);
    children.reserve(levels_[length].count);
    each(length, [&](auto word) {
      children.push_back(above.add_children(folded_, word, words[word], heads(word),
                                            below[words[word].link()], firsts.back()));
      firsts.push_back(firsts.back() + count(heads(word)));
    });
    return children;
  }

  /// Finds the value and the worst apple of each word of a level.
  void evaluate(int length) {
    const Steps level = levels_[length];
    Words& own = table_[length];
    const Words& above = table_[length + 1];
    own.value.assign(level.count, length);
    own.apple.resize(level.count);
    each(length, [&](auto word) { own.apple[word] = highest(level.words[word].free()); });
    // Bit v - 1 is set for each value v on the level above.
    std::uint64_t targets = above.count.snakes == 0 ? 0 : bit(length);
    for (const int value : above.value) targets |= bit(value - 1);
    std::vector<Mask> via(levels_[length - 1].count);
    for (; targets != 0; targets &= ~bit(highest(targets))) {
      const int target = highest(targets) + 1;
      each(length, [&](auto word) {
        Word& snake = level.words[word];
        Bits seeds = 0;
        if (target == length + 1) {
          seeds = exits(folded_, snake);
        } else {
          for (auto child = own.first_child[word]; child < own.first_child[word + 1]; ++child) {
            if (above.value[child] == target) seeds |= Bits{1} << above.head[child];
          }
        }
        keep_wanted(snake, static_cast<Bits>(folded_.leaders), seeds);
        via[snake.parent()] |= seeds;
      });
      propagate(length, via);
      each(length, [&](auto word) {
        const Word& snake = level.words[word];
        if (const Bits lost = snake.free() & ~Bits{via[snake.link()]}; lost != 0) {
          own.apple[word] = lowest(lost);
        } else if (own.value[word] == length) {
          own.value[word] = target;
          own.count.good += target == folded_.goal ? 1 : 0;
        }
      });
    }
  }

  void propagate(int length, std::vector<Mask>& via) const {
    for (Mask grown = 1; std::exchange(grown, 0) != 0;) {
      each(length, [&](auto word) {
        const auto& snake = levels_[length].words[word];
        const Mask gained = snake.free_of(via[snake.link()]) & ~Bits{via[snake.parent()]};
        via[snake.parent()] |= gained;
        grown |= gained;
      });
    }
  }

  const FoldedGraph& folded_;
  std::vector<Words>& table_;
  const Deadline& deadline_;
  std::unique_ptr<Word[]> words_[kMaxOrder + 1];
  Steps levels_[kMaxOrder + 1] = {};
};

ValueTable::ValueTable(const FoldedGraph& folded, double most_bytes, const Deadline& deadline)
    : folded_(folded), leader_of_(folded.order), levels_(folded.goal + 1) {
  for (const int leader : Members(folded.leaders)) {
    for (const int v : Members(folded.twins[leader])) leader_of_[v] = leader;
  }
  if (folded.goal == 0) return;
  with_mask_for(folded.order,
                [&]<class Mask>(Mask) { Builder<Mask>(*this, deadline).run(most_bytes); });
}

/// The word of a snake's last `length` vertices, if it is stored.
std::optional<std::uint32_t> ValueTable::find(const Snake& snake, std::size_t length) const {
  std::uint32_t word = 0;
  for (std::size_t below = 0; below < length; ++below) {
    const std::uint32_t end = levels_[below].first_child[word + 1];
    const int head = leader_of_[snake[snake.size() - 1 - below]];
    word = levels_[below].first_child[word];
    while (word < end && levels_[below + 1].head[word] != head) ++word;
    if (word == end) return std::nullopt;
  }
  return word;
}

std::uint64_t ValueTable::place(const Snake& snake) const {
  // The snake's parent can grow, and so is stored.
  return std::uint64_t{find(snake, snake.size() - 1).value()} * kMaxOrder + leader_of_[snake[0]];
}

ValueTable::Entry ValueTable::at(const Snake& snake) const {
  assert(snake.size() >= 3 && std::cmp_less(snake.size(), folded_.goal));
  std::uint64_t free = folded_.vertices();
  std::uint64_t classes = 0;
  for (const int covered : snake) free &= ~bit(covered);
  for (const int v : Members(free)) classes |= bit(leader_of_[v]);
  const auto length = static_cast<int>(snake.size());
  const std::optional<std::uint32_t> word = find(snake, length);
  // Any apple will do against a snake that is stuck. This is the one that `evaluate` would take.
  const int any = levels_[length + 1].count.snakes == 0 ? highest(classes) : lowest(classes);
  const int apple = word ? levels_[length].apple[*word] : any;
  return {word ? levels_[length].value[*word] : length, lowest(folded_.twins[apple] & free)};
}

}  // namespace snakeg
