// The checks on an output file that are made before any work begins.
#pragma once

#include <string>
#include <string_view>

#include "formats/graph_stream.hpp"

namespace snakeg {

/// "svg", "tikz" or "html"; "other" for the well-known ending of something else, such as .png or
/// .g6; and empty for a name that promises nothing.
std::string_view format_by_ending(const std::string& path);

/// Throws UsageError if the file is one of the inputs under any name, and SystemError if it may not
/// be written. An empty path, or "-", is standard output.
void check_output_file(const std::string& path, const Inputs& inputs);

}  // namespace snakeg
