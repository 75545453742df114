#include "endgame/worklist.hpp"

#include <algorithm>
#include <cassert>
#include "tuning/endgame.hpp"

namespace snakeg {

std::size_t Worklist::run(SnakeTable& table, std::size_t parts, bool queues,
                          const std::function<void(std::size_t, UpdateBuffer&)>& part) {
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

std::size_t Worklist::run_items(SnakeTable& table, std::size_t items, bool queues,
                                const std::function<void(std::size_t, UpdateBuffer&)>& item) {
  const std::size_t parts =
      std::clamp<std::size_t>(items / tuning::kItemsPerPart, 1, tuning::kMostParts);
  const std::size_t updates = run(table, parts, queues, [&](std::size_t part, UpdateBuffer& own) {
    for (std::size_t i = items * part / parts; i < items * (part + 1) / parts; ++i) item(i, own);
  });
  // The next batch aims at a fixed number of updates, at this one's rate, but is at most about four
  // times as large.
  return std::clamp<std::size_t>(
      items * tuning::kUpdatesPerBatch / (updates + 1), tuning::kItemsPerPart,
      std::min(4 * items + tuning::kItemsPerPart, 4 * tuning::kUpdatesPerBatch));
}

void Worklist::apply(SnakeTable& table, const SnakeTable& from, const Rule& rule, bool queues) {
  assert(&table != &from);  // A merge may move every slot of `table`.
  for (std::size_t first = 0, wanted = tuning::kItemsPerPart; first < from.slots();) {
    const std::size_t items = std::min(wanted, from.slots() - first);
    wanted = run_items(table, items, queues, [&](std::size_t i, UpdateBuffer& updates) {
      const VertexSet apples = from.apples_at(first + i);
      if (apples != 0) rule(from.snake_at(first + i), apples, updates);
    });
    first += items;
  }
  allowance_.spend(static_cast<std::int64_t>(from.size()));
}

void Worklist::settle(SnakeTable& table, const Rule& rule) {
  std::vector<std::size_t> slots;
  for (std::size_t wanted = tuning::kItemsPerPart;;) {
    table.dequeue(std::min(wanted, table.size() / tuning::kSnakesPerDequeued + 2), slots);
    if (slots.empty()) return;
    wanted = run_items(table, slots.size(), true, [&](auto i, UpdateBuffer& updates) {
      rule(table.snake_at(slots[i]), table.apples_at(slots[i]), updates);
    });
  }
}

SnakeTable Worklist::select(const SnakeTable& from,
                            const std::function<bool(const PackedSnake&, VertexSet)>& passes) {
  SnakeTable chosen = new_table();
  const auto keep = [&](const PackedSnake& snake, VertexSet apples, UpdateBuffer& updates) {
    if (passes(snake, apples)) updates.add(snake, packing_.graph().vertices());
  };
  apply(chosen, from, keep, false);
  return chosen;
}

}  // namespace snakeg
