#include "system/instruction_set.hpp"

#include <cassert>

namespace snakeg {
namespace {

InstructionSet widest_supported() noexcept {
#ifdef __x86_64__
  __builtin_cpu_init();  // This may run before the initializer that would otherwise call it.
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
      __builtin_cpu_supports("bmi2")) {
    const bool avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                        __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl") &&
                        __builtin_cpu_supports("avx512vbmi2");
    return avx512 ? InstructionSet::avx512 : InstructionSet::avx2;
  }
#endif
  return InstructionSet::portable;
}

}  // namespace

// Until this is initialized it is zero, which is the portable set, so an early call is safe.
std::atomic<InstructionSet> ScopedInstructionSet::current_ = widest_supported();

std::string_view name(InstructionSet set) {
  constexpr std::array<std::string_view, kInstructionSets.size()> kNames = {"portable", "avx2",
                                                                            "avx512"};
  return kNames[static_cast<std::size_t>(set)];
}

bool is_supported(InstructionSet set) { return set <= widest_supported(); }

ScopedInstructionSet::ScopedInstructionSet(InstructionSet set) : previous_(current_.exchange(set)) {
  assert(is_supported(set));
}

}  // namespace snakeg
