#include "cli/output_file.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>

#include "formats/readers/text.hpp"

namespace snakeg {

namespace fs = std::filesystem;

std::string_view format_by_ending(const std::string& path) {
  const std::string ending = lower(fs::path(path).extension().string());
  if (ending == ".svg") return "svg";
  if (is_one_of(ending, {".tex", ".tikz", ".pgf"})) return "tikz";
  if (is_one_of(ending, {".html", ".htm"})) return "html";
  const bool is_other =
      is_one_of(ending, {".png",   ".pdf", ".jpg", ".jpeg", ".gif",   ".bmp", ".tif",     ".tiff",
                         ".webp",  ".eps", ".ps",  ".svgz", ".gz",    ".bz2", ".xz",      ".zip",
                         ".g6",    ".s6",  ".d6",  ".dot",  ".gv",    ".gml", ".graphml", ".json",
                         ".jsonl", ".tsv", ".csv", ".cert", ".family"});
  return is_other ? "other" : "";
}

void check_output_file(const std::string& path, const Inputs& inputs) {
  const bool is_standard = path.empty() || path == "-";
  const fs::path file = is_standard ? "/dev/stdout" : path;
  std::vector<std::string> sources = inputs.files;
  if (inputs.uses_standard_input()) sources.emplace_back("/dev/stdin");
  std::error_code missing;
  for (const std::string& source : sources) {
    if (!fs::is_regular_file(file, missing) || !fs::equivalent(source, file, missing)) continue;
    throw UsageError(fmt::format("{} is both the input and the output; write to another file",
                                 is_standard ? source : path));
  }
  // A rename would replace a file that its owner has protected.
  if (!is_standard && fs::is_regular_file(file, missing) && access(file.c_str(), W_OK) != 0) {
    throw SystemError(
        fmt::format("{}: cannot write: {}", path, std::generic_category().message(errno)));
  }
}

}  // namespace snakeg
