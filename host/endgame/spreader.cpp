#include "endgame/spreader.hpp"

#include <algorithm>

namespace snakeg {
namespace {

constexpr std::size_t kItemsPerPart = 128;

}  // namespace

std::size_t Spreader::run(SnakeTable& table, std::size_t parts, bool queues,
                          const std::function<void(std::size_t, Gains&)>& part) {
  constexpr std::size_t kPartsWorthSharing = 4;
  while (gains_.size() < parts) gains_.emplace_back(packing_);
  allowance_.share(static_cast<int>(parts), parts >= kPartsWorthSharing, [&](int i) {
    allowance_.deadline().check();
    gains_[i].clear();
    part(i, gains_[i]);
  });
  std::size_t total = 0;
  std::size_t bytes = 0;
  for (std::size_t i = 0; i < parts; ++i) {
    total += gains_[i].work();
    bytes += gains_[i].bytes();
  }
  holding_.set(most_bytes_ = std::max(most_bytes_, bytes));
  constexpr std::int64_t kStepsPerBatch = 1;
  allowance_.spend(kStepsPerBatch + steps_per_gain_ * static_cast<std::int64_t>(total));
  table.merge({gains_.data(), parts}, queues);
  return total;
}

std::size_t Spreader::run_items(SnakeTable& table, std::size_t items, bool queues,
                                const std::function<void(std::size_t, Gains&)>& item) {
  // So many gains stay in a core's own cache until the table takes them.
  constexpr std::size_t kGainsPerBatch = 8192;
  const std::size_t parts = std::clamp<std::size_t>(items / kItemsPerPart, 1, kMostParts);
  const std::size_t gains = run(table, parts, queues, [&](std::size_t part, Gains& own) {
    for (std::size_t i = items * part / parts; i < items * (part + 1) / parts; ++i) item(i, own);
  });
  return std::clamp<std::size_t>(items * kGainsPerBatch / (gains + 1), kItemsPerPart,
                                 std::min(4 * items + kItemsPerPart, 4 * kGainsPerBatch));
}

void Spreader::apply(SnakeTable& table, const SnakeTable& from, const Rule& rule, bool queues) {
  for (std::size_t first = 0, wanted = kItemsPerPart; first < from.slots();) {
    const std::size_t items = std::min(wanted, from.slots() - first);
    wanted = run_items(table, items, queues, [&](std::size_t i, Gains& gains) {
      const VertexSet apples = from.apples_at(first + i);
      if (apples != 0) rule(from.snake_at(first + i), apples, gains);
    });
    first += items;
  }
  allowance_.spend(static_cast<std::int64_t>(from.size()));
}

void Spreader::settle(SnakeTable& table, const Rule& rule) {
  std::vector<std::size_t> slots;
  for (std::size_t wanted = kItemsPerPart;;) {
    // A few snakes at a time, the latest first: one wave then gathers the apples all round a long
    // cycle, where in a broad search each apple would go round by itself.
    constexpr std::size_t kSnakesPerWave = 128;
    table.dequeue(std::min(wanted, table.size() / kSnakesPerWave + 2), slots);
    if (slots.empty()) return;
    wanted = run_items(table, slots.size(), true, [&](auto i, Gains& gains) {
      rule(table.snake_at(slots[i]), table.apples_at(slots[i]), gains);
    });
  }
}

SnakeTable Spreader::select(const SnakeTable& from,
                            const std::function<bool(const PackedSnake&, VertexSet)>& passes) {
  SnakeTable chosen = new_table();
  const auto keep = [&](const PackedSnake& snake, VertexSet apples, Gains& gains) {
    if (passes(snake, apples)) gains.add(snake, packing_.graph().vertices());
  };
  apply(chosen, from, keep, false);
  return chosen;
}

}  // namespace snakeg
