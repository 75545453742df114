#include <cstring>
#include <thread>

#include "engine/cpu/arena.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

constexpr std::size_t kMiB = 1 << 20;

TEST(MemoryBudget, NeverGivesOutMoreThanItHas) {
  MemoryBudget budget(100);
  EXPECT_TRUE(budget.try_take(60));
  EXPECT_FALSE(budget.try_take(41));
  EXPECT_TRUE(budget.try_take(40));
  budget.give_back(60);
  EXPECT_FALSE(budget.try_take(61));
  EXPECT_TRUE(budget.try_take(60));
}

TEST(MemoryBudget, WhoWaitsForTheWholeGoesBeforeNewcomers) {
  MemoryBudget budget(100);
  ThreadPool pool(1);
  ASSERT_TRUE(budget.try_take(10));
  std::atomic<bool> has_all = false;
  std::thread waiter([&] {
    budget.take_all(pool);
    has_all = true;
  });
  while (budget.try_take(1)) budget.give_back(1);
  EXPECT_FALSE(has_all);
  budget.give_back(10);
  waiter.join();
  EXPECT_FALSE(budget.try_take(1));
  budget.give_back(100);
  EXPECT_TRUE(budget.try_take(100));
}

TEST(Arena, ArraysAreAlignedAndKeepTheirBytesAsOthersComeAndGo) {
  MemoryBudget budget(64 * kMiB);
  Arena arena(budget);
  std::vector<std::pair<Arena::Array<char>, std::size_t>> kept;
  for (std::size_t i = 0; i < 24; ++i) {
    const std::size_t bytes = 1 + i * i * 7001 % (3 * kMiB);
    Arena::Array<char> array = arena.allocate<char>(bytes);
    EXPECT_EQ(reinterpret_cast<std::uintptr_t>(array.get()) % 64, 0);
    std::memset(array.get(), static_cast<int>(kept.size()), bytes);
    if (i % 3 != 0) kept.emplace_back(std::move(array), bytes);
  }
  for (std::size_t i = 0; i < kept.size(); ++i) {
    const std::string_view bytes(kept[i].first.get(), kept[i].second);
    EXPECT_EQ(bytes.find_first_not_of(static_cast<char>(i)), std::string_view::npos) << i;
  }
  kept.clear();
  arena.reset();
  EXPECT_TRUE(budget.try_take(64 * kMiB));
}

TEST(Arena, TellsTheLimitFromBeingCrowdedOut) {
  MemoryBudget budget(10 * kMiB);
  Arena arena(budget);
  EXPECT_THROW(arena.allocate<char>(11 * kMiB), Undecided);
  ASSERT_TRUE(budget.try_take(5 * kMiB));
  EXPECT_THROW(arena.allocate<char>(6 * kMiB), CrowdedOut);
  budget.give_back(5 * kMiB);
  // A released array no longer counts, so the peak is not the sum.
  for (const std::size_t mib : {6, 9, 7}) arena.allocate<char>(mib * kMiB);
  EXPECT_EQ(arena.peak(), 9 * kMiB);
}

}  // namespace
}  // namespace snakeg
