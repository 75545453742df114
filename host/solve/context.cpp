#include "solve/context.hpp"

#include <fmt/format.h>

#include <cmath>

#include <algorithm>
#include <cmath>

#include "system/quantities.hpp"
#include "system/resources.hpp"
#include "tuning/methods.hpp"

namespace snakeg {

Options resolved(Options options) {
  if (options.threads < 0) throw UsageError("the number of threads must not be negative");
  if (std::isnan(options.timeout) || options.timeout < 0) {
    throw UsageError("the timeout must not be negative");
  }
  // The rest is for other processes, and for what this one keeps besides states. A budget beyond
  // what the machine has would only invite the kernel to kill the process.
  const std::uint64_t usable = usable_memory();
  options.memory = options.memory == 0 ? usable / 4 * 3 : std::min(options.memory, usable / 8 * 7);
  if (options.threads == 0) options.threads = usable_cores();
  const std::uint64_t most_threads =
      std::max<std::uint64_t>(options.memory / tuning::kMemoryPerThread, 2);
  options.threads = static_cast<int>(std::min<std::uint64_t>(options.threads, most_threads));
  return options;
}

std::string describe_limit(const Result& result, const Options& options) {
  std::string text = result.verdict(options.game) == Verdict::undecided ? ""
                     : options.score && !result.score                   ? "for its score, "
                     : options.minimal                                  ? "for minimality, "
                                                                        : "for the details, ";
  if (result.limit == Reason::time_limit) {
    return text + fmt::format("the time limit of {} s ran out (--timeout)", options.timeout);
  }
  if (std::isinf(result.estimated_states)) {
    return fmt::format("{} takes at most {} vertices",
                       text.empty() ? "no theorem or search decides it, and the dense engine"
                                    : text + "it needs the dense engine, which",
                       kMaxOrder);
  }
  const std::string limit = rough_bytes(static_cast<double>(options.memory));
  if (result.estimated_states == 0) {
    return text + fmt::format("the search outgrew the memory limit of {} (--memory)", limit);
  }
  return text + fmt::format("about {} states need about {}, and the memory limit is {} (--memory)",
                            rough_count(result.estimated_states),
                            rough_bytes(result.estimated_bytes), limit);
}

std::string describe_level(const LevelReport& level) {
  return fmt::format("{} level {} of {}, {} states", level.building ? "building" : "solving",
                     level.length, level.goal, rough_count(static_cast<double>(level.states)));
}

}  // namespace snakeg
