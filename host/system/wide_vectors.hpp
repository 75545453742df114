// Runs a loop over the compiler's 32-byte vectors with AVX2, where the processor has it.
#pragma once

namespace snakeg {

#ifdef __x86_64__
template <class Work>
[[gnu::flatten, gnu::target("avx2,bmi")]] void with_avx2(const Work& work) {
  work();
}
#endif

template <class Work>
void with_wide_vectors(const Work& work) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi")) return with_avx2(work);
#endif
  work();
}

}  // namespace snakeg
