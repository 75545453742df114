#include "system/quantities.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <sstream>

#include "snakeg/error.hpp"

namespace snakeg {
namespace {

constexpr std::string_view kPrefixes = "KMGTPE";

}  // namespace

// Not every standard library has from_chars for doubles.
std::optional<double> parse_decimal(std::string_view text) {
  if (text.starts_with('+') || text.find_first_not_of("0123456789.eE+-") != std::string::npos) {
    return std::nullopt;
  }
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  double number = 0;
  return stream >> number && stream.eof() ? std::optional(number) : std::nullopt;
}

std::uint64_t parse_bytes(std::string_view text) {
  const std::size_t digits = std::min(text.find_first_not_of("0123456789."), text.size());
  double number = parse_decimal(text.substr(0, digits)).value_or(0);
  std::string unit(text.substr(digits));
  for (char& c : unit) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
  if (const std::size_t prefix = unit.empty() ? std::string::npos : kPrefixes.find(unit[0]);
      prefix != std::string::npos) {
    number = std::ldexp(number, 10 * static_cast<int>(prefix + 1));
    unit = unit.substr(unit.substr(1) == "IB" ? 2 : 1);
  }
  if (!(unit.empty() || unit == "B") || !(number >= 1 && number < 0x1p63)) {
    throw UsageError(fmt::format("'{}' is not a size such as 512M or 8G", text));
  }
  return static_cast<std::uint64_t>(number);
}

std::string rough_bytes(double bytes) {
  if (bytes < 1000) return fmt::format("{:.0f} bytes", bytes);
  std::size_t prefix = 0;
  for (bytes /= 1024; bytes >= 1000 && prefix + 1 < kPrefixes.size(); bytes /= 1024) ++prefix;
  return fmt::format("{:.3g} {}iB", bytes, kPrefixes[prefix]);
}

std::string rough_count(double count) {
  if (count < 1e6) return fmt::format("{:.0f}", count);
  if (count < 999e6) return fmt::format("{:.3g} million", count / 1e6);
  if (count < 999e9) return fmt::format("{:.3g} billion", count / 1e9);
  return fmt::format("{:.2g}", count);
}

std::string rough_duration(double seconds) {
  if (seconds < 1) return fmt::format("{:.2f} s", seconds);
  if (seconds < 120) return fmt::format("{:.3g} s", seconds);
  if (seconds < 7200) return fmt::format("{:.3g} min", seconds / 60);
  if (seconds < 3600 * 72) return fmt::format("{:.3g} h", seconds / 3600);
  return fmt::format("{:.0f} days", seconds / (3600 * 24));
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace snakeg
