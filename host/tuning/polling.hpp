// How often running and waiting threads look up from what they do.
#pragma once

#include <chrono>
#include <cstdint>

namespace snakeg::tuning {

/// The steps of a tight loop between two looks at its deadline. Reading the clock costs about as
/// much as one step, and this many steps still pass too quickly for a person to notice.
inline constexpr std::uint64_t kStepsPerDeadlineCheck = 8192;

/// The same for the search for a largest clique, each of whose branches looks at every vertex.
inline constexpr unsigned kBranchesPerDeadlineCheck = 256;

/// Between two reports of a census's progress, which is as often as a person can read one.
inline constexpr double kSecondsBetweenReports = 0.1;

/// How often an idle thread looks for a shared loop before it sleeps. The loops of a large solve
/// follow each other within microseconds, which is less than a sleeping thread takes to wake.
inline constexpr int kPollsBeforeSleep = 4000;

/// The sleep between two tests of a condition that nobody signals. It is long enough that waiting
/// costs little processor time, and short beside the large solves that such a thread waits for.
inline constexpr std::chrono::microseconds kPollInterval(200);

}  // namespace snakeg::tuning
