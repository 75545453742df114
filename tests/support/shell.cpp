#include "support/shell.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace snakeg {

namespace fs = std::filesystem;

fs::path source_path(std::string_view relative) { return fs::path(SNAKEG_SOURCE_DIR) / relative; }

std::string read_text(const fs::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream{std::string(text)};
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

ShellTest::ShellTest() {
  std::string pattern = fs::temp_directory_path() / "snakeg-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot create " + pattern);
  folder_ = pattern;
}

ShellTest::~ShellTest() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

void ShellTest::write(std::string_view name, std::string_view text) const {
  fs::create_directories(path(name).parent_path());
  std::ofstream(path(name), std::ios::binary) << text;
}

Ran ShellTest::run(const std::string& script, std::string_view input) const {
  write(".script",
        fmt::format("export PATH='{0}':$PATH SNAKEG='{0}/snakeg' LC_ALL=C\n"
                    "export SOURCE='{1}' DATA='{1}/tests/data'\n"
                    "set -Ee -o pipefail; shopt -s inherit_errexit; trap 'echo $? >{3}' ERR\n"
                    "{2}\nexit $?\n",
                    SNAKEG_PROGRAM_DIR, SNAKEG_SOURCE_DIR, script, path(".failed").string()));
  fs::remove(path(".failed"));
  write(".in", input);
  const std::string command =
      fmt::format("cd '{}' && bash .script <.in >.out 2>.err", folder_.string());
  // NOLINTNEXTLINE(bugprone-command-processor,cert-env33-c): a shell is the point.
  const int status = std::system(command.c_str());
  // A failure within <(...) or $(...) would otherwise be lost.
  const bool was_lost = status == 0 && fs::exists(path(".failed"));
  return {was_lost ? 1 : WEXITSTATUS(status), read_text(path(".out")), read_text(path(".err"))};
}

void ShellTest::expect_published(const std::string& folder, int order) const {
  // The manifest records times.
  must(fmt::format(R"(published=$SOURCE/results/census/{1}
      diff -r -x manifest.json -x .lock -x counts.tsv -x 'maximal-*' {0} "$published" >&2
      cut -f1-10 "$published/counts.tsv" | diff {0}/counts.tsv - >&2)",
                   folder, order));
}

std::string ShellTest::output(const std::string& script, std::string_view input) const {
  const Ran ran = run(script, input);
  EXPECT_EQ(ran.status, 0) << script << "\n" << ran.err;
  return ran.out;
}

std::string ShellTest::refusal(const std::string& script, int status,
                               std::string_view input) const {
  const Ran ran = run(script, input);
  EXPECT_EQ(ran.status, status) << script << "\n" << ran.err;
  return ran.err;
}

}  // namespace snakeg
