#include "endgame/worklist.hpp"

#include <algorithm>
#include <cassert>
#include "tuning/endgame.hpp"

namespace snakeg {

template <class Set>
std::size_t Worklist<Set>::run(SnakeTable<Set>& table, std::size_t parts, bool queues,
                               const std::function<void(std::size_t, UpdateBuffer<Set>&)>& part) {
  assert(parts > 0 && parts <= tuning::kMostParts);
  while (buffers_.size() < parts) buffers_.emplace_back(packing_);
  allowance_.share(static_cast<int>(parts), parts >= tuning::kPartsWorthSharing, [&](int i) {
    allowance_.deadline().check();
    buffers_[i].clear();
    part(i, buffers_[i]);
  });
  std::size_t total = 0;
  std::size_t bytes = 0;
  for (std::size_t i = 0; i < parts; ++i) {
    total += buffers_[i].work();
    bytes += buffers_[i].bytes();
  }
  reservation_.set(most_bytes_ = std::max(most_bytes_, bytes));
  allowance_.spend(tuning::kStepsPerBatch + steps_per_update_ * static_cast<std::int64_t>(total));
  table.merge({buffers_.data(), parts}, queues);
  return total;
}

template <class Set>
std::size_t Worklist<Set>::run_items(
    SnakeTable<Set>& table, std::size_t items, bool queues,
    const std::function<void(std::size_t, UpdateBuffer<Set>&)>& item) {
  const std::size_t parts =
      std::clamp<std::size_t>(items / tuning::kItemsPerPart, 1, tuning::kMostParts);
  const std::size_t updates =
      run(table, parts, queues, [&](std::size_t part, UpdateBuffer<Set>& own) {
        for (std::size_t i = items * part / parts; i < items * (part + 1) / parts; ++i)
          item(i, own);
      });
  // The next batch aims at a fixed number of updates, at this one's rate, but is at most about four
  // times as large.
  return std::clamp<std::size_t>(
      items * tuning::kUpdatesPerBatch / (updates + 1), tuning::kItemsPerPart,
      std::min(4 * items + tuning::kItemsPerPart, 4 * tuning::kUpdatesPerBatch));
}

template <class Set>
void Worklist<Set>::apply(SnakeTable<Set>& table, const SnakeTable<Set>& from, const Rule& rule,
                          bool queues) {
  assert(&table != &from);  // A merge may move every slot of `table`.
  for (std::size_t first = 0, wanted = tuning::kItemsPerPart; first < from.slots();) {
    const std::size_t items = std::min(wanted, from.slots() - first);
    wanted = run_items(table, items, queues, [&](std::size_t i, UpdateBuffer<Set>& updates) {
      const Set apples = from.apples_at(first + i);
      if (apples != 0) rule(from.snake_at(first + i), apples, updates);
    });
    first += items;
  }
  allowance_.spend(static_cast<std::int64_t>(from.size()));
}

template <class Set>
void Worklist<Set>::settle(SnakeTable<Set>& table, const Rule& rule) {
  std::vector<std::size_t> slots;
  for (std::size_t wanted = tuning::kItemsPerPart;;) {
    table.dequeue(std::min(wanted, table.size() / tuning::kSnakesPerDequeued + 2), slots);
    if (slots.empty()) return;
    wanted = run_items(table, slots.size(), true, [&](auto i, UpdateBuffer<Set>& updates) {
      rule(table.snake_at(slots[i]), table.apples_at(slots[i]), updates);
    });
  }
}

template <class Set>
SnakeTable<Set> Worklist<Set>::select(
    const SnakeTable<Set>& from, const std::function<bool(const PackedSnake<Set>&, Set)>& passes) {
  SnakeTable<Set> chosen = new_table();
  const auto keep = [&](const PackedSnake<Set>& snake, Set apples, UpdateBuffer<Set>& updates) {
    if (passes(snake, apples)) updates.add(snake, packing_.graph().vertices());
  };
  apply(chosen, from, keep, false);
  return chosen;
}

template class Worklist<VertexSet>;
template class Worklist<WideSet>;

}  // namespace snakeg
