#include "endgame/allowance.hpp"

#include <algorithm>
#include "tuning/endgame.hpp"

namespace snakeg {

bool Allowance::attempt(std::int64_t most_steps, const std::function<void()>& search) {
  const std::int64_t granted = std::min(most_steps, steps_);
  const std::int64_t kept = steps_ - granted;
  const auto close_attempt = [&] {
    steps_ = kept + std::max<std::int64_t>(steps_, 0);
    give_back();
  };
  for (;;) {
    const Stopwatch watch;
    steps_ = granted;
    try {
      search();
      close_attempt();
      return true;
    } catch (const Exhausted&) {
      close_attempt();
      return false;
    } catch (const std::bad_alloc&) {
      // This is CrowdedOut, or the system has refused what the budget allows.
      const bool had_all = taken_ == budget_.bytes();
      close_attempt();
      if (had_all) return false;
    } catch (const Undecided&) {
      close_attempt();
      throw;
    }
    Deadline::excuse(watch.seconds());
    budget_.take_all(pool_);
    taken_ = budget_.bytes();
  }
}

void Allowance::reserve(std::uint64_t bytes) {
  if (reserved_ + bytes > budget_.bytes()) throw Exhausted();
  if (reserved_ + bytes > taken_ + tuning::kUnbudgetedBytes) {
    if (!budget_.try_take(reserved_ + bytes - taken_)) throw CrowdedOut{};
    taken_ = reserved_ + bytes;
  }
  reserved_ += bytes;
}

void Allowance::share(int parts, bool large, const std::function<void(int)>& part) {
  if (large && pool_.size() > 1) return pool_.share(parts, part);
  for (int i = 0; i < parts; ++i) part(i);
}

}  // namespace snakeg
