// Sorts any number of lines in bounded memory, by reading them as often as it takes.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string_view>

namespace snakeg {

using LineVisitor = std::function<void(std::string_view)>;
/// Shows the visitor every line, without its newline, each time that it is called.
using LineSource = std::function<void(const LineVisitor&)>;

LineSource lines_of(const std::filesystem::path& path);

/// Gives `write` the distinct lines in byte order, with their newlines, in a few large pieces.
void sort_lines(const LineSource& source, const LineVisitor& write,
                std::size_t lines_in_memory = 1 << 20);

}  // namespace snakeg
