// Runs the program as its users do: from a shell, in a folder of the test's own.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace snakeg {

#ifdef SNAKEG_SANITIZED
inline constexpr bool kSanitized = true;
#else
inline constexpr bool kSanitized = false;
#endif

/// The size of a test under a sanitizer, as a rule, and with SNAKEG_THOROUGH set.
template <class Size>
Size by_effort(Size sanitized, Size usual, Size thorough) {
  return std::getenv("SNAKEG_THOROUGH") != nullptr ? thorough : kSanitized ? sanitized : usual;
}

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

std::filesystem::path source_path(std::string_view relative);
std::string read_text(const std::filesystem::path& path);
std::vector<std::string> split(std::string_view text, char separator = '\n');

struct Ran {
  /// 128 plus the signal, for a command that died of one.
  int status = 0;
  std::string out;
  std::string err;
};

class ShellTest : public ::testing::Test {
 protected:
  ShellTest();
  ~ShellTest() override;

  /// Runs bash, and fails if any command does that is not tested, in a pipe or a substitution too.
  /// `snakeg` is on the PATH; $SOURCE is the source tree, $DATA tests/data.
  [[nodiscard]] Ran run(const std::string& script, std::string_view input = {}) const;
  /// The output of a script that must succeed.
  [[nodiscard]] std::string output(const std::string& script, std::string_view input = {}) const;
  /// Runs a script that must succeed, for its effects.
  void must(const std::string& script) const { static_cast<void>(output(script)); }

  /// The messages of a script that must end with this status.
  [[nodiscard]] std::string refusal(const std::string& script, int status = 1,
                                    std::string_view input = {}) const;

  /// Holds a census that was made without --maximal against the published one.
  void expect_published(const std::string& folder, int order) const;

  [[nodiscard]] std::filesystem::path path(std::string_view name) const { return folder_ / name; }
  void write(std::string_view name, std::string_view text) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace snakeg
