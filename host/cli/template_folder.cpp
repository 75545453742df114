#include "cli/template_folder.hpp"

#include <fmt/format.h>

#include <charconv>
#include <vector>

#include "census/store/digests.hpp"
#include "snakeg/error.hpp"
#include "system/file.hpp"

namespace snakeg {
namespace {

std::filesystem::path template_path(const std::filesystem::path& folder, std::size_t place) {
  return folder / (group_name(place) + ".family");
}

std::string with_checksum(const std::filesystem::path& file, const std::string& text) {
  return fmt::format("{}# snakeg group replaces this file unless it is edited; checksum {:016x}\n",
                     text, line_hash(file.filename().string() + text));
}

bool is_unedited(const std::filesystem::path& file) {
  constexpr std::size_t kMostBytes = 1 << 24;
  if (!is_regular_file(symlink_status(file)) || file_size(file) > kMostBytes) return false;
  const std::string text = read_whole_file(file, kMostBytes);
  return text == with_checksum(file, text.substr(0, text.rfind('#')));
}

/// The places of the templates that are there.
std::vector<std::size_t> unedited_templates(const std::filesystem::path& folder) {
  std::vector<std::size_t> places;
  for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder)) {
    const std::string name = file.filename().string();
    std::size_t number = 0;
    const std::size_t digits = std::min(name.find_first_of("123456789"), name.size());
    std::from_chars(name.data() + digits, name.data() + name.size(), number);
    if (number == 0 || name != template_path({}, number - 1)) continue;
    if (!is_unedited(file)) {
      throw InputError(file.string() +
                       ": edited, or not written by this snakeg, so no template in its folder is "
                       "replaced; rename it, or name another folder");
    }
    places.push_back(number - 1);
  }
  return places;
}

}  // namespace

std::string group_name(std::size_t place) { return fmt::format("group{}", place + 1); }

void prepare_template_folder(const std::filesystem::path& folder) {
  create_folder(folder);
  unedited_templates(folder);
}

void write_templates(const std::filesystem::path& folder, std::size_t count,
                     const std::function<std::string(std::size_t place)>& text_of) {
  // All go first, so that a run that is stopped leaves no mixture of old and new.
  for (const std::size_t place : unedited_templates(folder)) remove(template_path(folder, place));
  for (std::size_t place = 0; place < count; ++place) {
    const std::filesystem::path file = template_path(folder, place);
    write_whole_file(file, with_checksum(file, text_of(place)));
  }
}

}  // namespace snakeg
