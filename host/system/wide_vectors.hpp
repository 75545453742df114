// Runs a loop over the compiler's 32-byte vectors with AVX2, if the instruction set in use has it.
#pragma once

#include "system/instruction_set.hpp"

namespace snakeg {

#ifdef __x86_64__
template <class Work>
[[gnu::flatten, gnu::target("avx2,bmi,bmi2")]] void with_avx2(const Work& work) {
  work();
}
#endif

template <class Work>
void with_wide_vectors(const Work& work) {
#ifdef __x86_64__
  if (instruction_set() >= InstructionSet::avx2) return with_avx2(work);
#endif
  work();
}

}  // namespace snakeg
