// Sizes, counts and times as people write and read them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace snakeg {

/// A finite number in decimals, as "-1.5" or "2e3", whatever the locale.
std::optional<double> parse_decimal(std::string_view text);
/// "512M", "8G", "1.5GiB" or plain bytes, in powers of 1024. Throws UsageError.
std::uint64_t parse_bytes(std::string_view text);

std::string rough_bytes(double bytes);
std::string rough_count(double count);
std::string rough_duration(double seconds);

/// "1 graph", "2 graphs".
std::string counted(std::uint64_t count, std::string_view noun);

}  // namespace snakeg
