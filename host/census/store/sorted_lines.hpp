// Sorts any number of lines in bounded memory, by an external merge sort.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string_view>

namespace snakeg {

using LineVisitor = std::function<void(std::string_view)>;
/// Shows the visitor every line, without its newline.
using LineSource = std::function<void(const LineVisitor&)>;

LineSource lines_of(const std::filesystem::path& path);

/// Gives `write` the distinct lines in byte order, with their newlines, in large pieces. Lines that
/// do not fit into about `memory` bytes wait in temporary files in `folder`.
void sort_lines(const LineSource& source, const LineVisitor& write,
                const std::filesystem::path& folder, std::size_t memory);

}  // namespace snakeg
