// Adds the parts of a census up.
#pragma once

#include <filesystem>
#include <optional>
#include <span>

#include "census/store/folder.hpp"

namespace snakeg {

/// The whole census, which is also written to `out` if that is given. Throws InputError, naming
/// every part that is missing, doubled, unfinished, damaged or from another census. With
/// `to_digests`, parts that have lists give a census that has digests.
Manifest merge_parts(std::span<const std::filesystem::path> parts,
                     const std::optional<std::filesystem::path>& out, bool to_digests,
                     const Warn& warn, const Cancellation& cancellation = {});

}  // namespace snakeg
