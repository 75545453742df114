// A test that runs once for each instruction set. A set that the processor lacks shows as skipped.
#pragma once

#include <gtest/gtest.h>

#include <optional>
#include <string>

#include "system/instruction_set.hpp"

namespace snakeg {

class InstructionSetTest : public testing::TestWithParam<InstructionSet> {
 protected:
  void SetUp() override {
    if (!is_supported(GetParam())) GTEST_SKIP() << "this processor lacks " << name(GetParam());
    chosen_.emplace(GetParam());
  }

 private:
  std::optional<ScopedInstructionSet> chosen_;
};

inline void PrintTo(InstructionSet set, std::ostream* out) { *out << name(set); }

}  // namespace snakeg

/// `suite` is an alias of InstructionSetTest, or derives from it. Its tests are written as TEST_P.
#define SNAKEG_FOR_EACH_INSTRUCTION_SET(suite)                               \
  INSTANTIATE_TEST_SUITE_P(Each, suite, testing::ValuesIn(kInstructionSets), \
                           testing::PrintToStringParamName())
