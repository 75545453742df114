// The families on a board of r rows and c columns, with the vertices numbered row by row.
#pragma once

#include <optional>
#include <string_view>

#include "families/family.hpp"

namespace snakeg {

/// Empty unless the name is one of `board_family_names`.
std::optional<Family> board_family(std::string_view name);
std::vector<std::string> board_family_names();

}  // namespace snakeg
