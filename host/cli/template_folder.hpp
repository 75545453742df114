// The folder of `group --templates`. Each template ends in a checksum of its name and its text, by
// which a later run tells the files that it may replace from those that hold somebody's work.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace snakeg {

/// "group1" for the first.
std::string group_name(std::size_t place);

/// Creates it if need be. Throws InputError if a file there has the name of a group's template, and
/// is not as `write_templates` left it.
void prepare_template_folder(const std::filesystem::path& folder);

/// Writes `count` templates, and removes those of an earlier run. Throws as above, before it
/// changes anything.
void write_templates(const std::filesystem::path& folder, std::size_t count,
                     const std::function<std::string(std::size_t place)>& text_of);

}  // namespace snakeg
