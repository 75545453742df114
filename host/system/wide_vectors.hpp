// Runs a loop over the compiler's 32-byte vectors with the widest instruction set in use. AVX-512
// gives those vectors twice the registers, and operations on three of them at once.
#pragma once

#include "system/instruction_set.hpp"

namespace snakeg {

#ifdef __x86_64__
template <class Work>
[[gnu::flatten, gnu::target("avx2,bmi,bmi2")]] void with_avx2(const Work& work) {
  work();
}
template <class Work>
[[gnu::flatten, gnu::target("avx512f,avx512bw,avx512dq,avx512vl,avx512vbmi2,bmi,bmi2")]] void
with_avx512(const Work& work) {
  work();
}
#endif

template <class Work>
void with_wide_vectors(const Work& work) {
#ifdef __x86_64__
  if (instruction_set() == InstructionSet::avx512) return with_avx512(work);
  if (instruction_set() == InstructionSet::avx2) return with_avx2(work);
#endif
  work();
}

}  // namespace snakeg
