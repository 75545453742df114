// The choice of vector instructions. The program is compiled for plain x86-64, and each hot loop
// once more for the wider sets. All of those loops ask here which version to run.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <string_view>

namespace snakeg {

/// Each includes those before it. `avx2` also means BMI and BMI2, and `avx512` means F, BW, DQ, VL
/// and VBMI2, which processors have had together since Ice Lake and Zen 4.
enum class InstructionSet : std::uint8_t { portable, avx2, avx512 };

inline constexpr std::array kInstructionSets = {InstructionSet::avx512, InstructionSet::avx2,
                                                InstructionSet::portable};

std::string_view name(InstructionSet set);
/// Whether this processor has it.
bool is_supported(InstructionSet set);

/// While it lives, the whole process uses the given set, which must be supported. Tests, `selftest`
/// and `bench` reach the narrower code in this way. It changes speed, and never a result.
class ScopedInstructionSet {
 public:
  explicit ScopedInstructionSet(InstructionSet set);
  ~ScopedInstructionSet() { current_ = previous_; }
  ScopedInstructionSet(const ScopedInstructionSet&) = delete;
  ScopedInstructionSet& operator=(const ScopedInstructionSet&) = delete;

 private:
  friend InstructionSet instruction_set();

  static std::atomic<InstructionSet> current_;
  InstructionSet previous_;
};

/// The set in use: the widest that is supported, unless a ScopedInstructionSet says otherwise.
inline InstructionSet instruction_set() {
  return ScopedInstructionSet::current_.load(std::memory_order_relaxed);
}

}  // namespace snakeg
