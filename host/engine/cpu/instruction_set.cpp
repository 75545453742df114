#include "engine/cpu/instruction_set.hpp"

#include <vector>

namespace snakeg {

std::span<const NamedLoops> instruction_sets() {
  static const std::vector<NamedLoops> sets = [] {
    std::vector<NamedLoops> found;
#ifdef __x86_64__
    const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                      __builtin_cpu_supports("bmi2");
    if (avx2 && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
        __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512vbmi2")) {
      found.push_back({"avx512", &avx512_loops()});
    }
    if (avx2) found.push_back({"avx2", &avx2_loops()});
#endif
    found.push_back({"portable", &portable_loops()});
    return found;
  }();
  return sets;
}

}  // namespace snakeg
