#include "endgame/allowance.hpp"

#include <algorithm>

namespace snakeg {

bool Allowance::attempt(std::int64_t most_steps, const std::function<void()>& search) {
  const std::int64_t granted = std::min(most_steps, steps_);
  const std::int64_t kept = steps_ - granted;
  const auto settle_up = [&] {
    steps_ = kept + std::max<std::int64_t>(steps_, 0);
    give_back();
  };
  for (;;) {
    const Stopwatch watch;
    steps_ = granted;
    try {
      search();
      settle_up();
      return true;
    } catch (const Exhausted&) {
      settle_up();
      return false;
    } catch (const std::bad_alloc&) {
      // The system, too, may refuse what the budget allows.
      const bool had_all = taken_ == budget_.bytes();
      settle_up();
      if (had_all) return false;
    } catch (const Undecided&) {
      settle_up();
      throw;
    }
    Deadline::excuse(watch.seconds());
    budget_.take_all(pool_);
    taken_ = budget_.bytes();
  }
}

void Allowance::hold(std::uint64_t bytes) {
  // This much fits among the buffers that each thread has outside the budget.
  constexpr std::uint64_t kOwnBytes = std::uint64_t{4} << 20;
  if (held_ + bytes > budget_.bytes()) throw Exhausted();
  if (held_ + bytes > taken_ + kOwnBytes) {
    if (!budget_.try_take(held_ + bytes - taken_)) throw CrowdedOut{};
    taken_ = held_ + bytes;
  }
  held_ += bytes;
}

void Allowance::share(int parts, bool large, const std::function<void(int)>& part) {
  if (large && pool_.size() > 1) return pool_.share(parts, part);
  for (int i = 0; i < parts; ++i) part(i);
}

}  // namespace snakeg
