// The table of formats, and the choice among them by content. Formats that open with a mark of
// their own come first. graph6 is next, since its lines may start with any letter or bracket.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "formats/graph_stream.hpp"
#include "formats/readers/dot_scan.hpp"
#include "formats/readers/nauty_lines.hpp"
#include "formats/readers/reader.hpp"

namespace snakeg {
namespace {

constexpr std::array<Format, 15> kFormats{{
    {"graph6", nullptr},
    {"sparse6", nullptr},
    {"digraph6", nullptr},
    {"edges", read_edges},
    {"edges-header", read_edges_under_header},
    {"edges-count", read_counted_edges},
    {"edges-blocks", read_edge_blocks},
    {"adjlist", read_adjacency_list},
    {"matrix", read_matrix},
    {"dimacs", read_dimacs},
    {"literal", read_literal},
    {"dot", read_dot},
    {"graphml", read_graphml},
    {"gml", read_gml},
    {"results", read_results},
}};

/// Files that people may well bring, by their first bytes.
constexpr std::array<std::array<std::string_view, 2>, 8> kNotRead{{
    {">>planar_code", "binary planar_code is not read; plantri -g writes graph6"},
    {">>edge_code", "binary edge_code is not read; plantri -g writes graph6"},
    {">>multi_code", "binary multi_code is not read; save the graphs as graph6"},
    {"BZh91AY", "bzip2 is not read; pipe the file through bzcat"},
    {"\xfd\x37zXZ", "xz is not read; pipe the file through xzcat"},
    {"\x28\xb5\x2f\xfd", "zstd is not read; pipe the file through zstdcat"},
    {"PK\x03\x04", "a zip archive or a workbook is not read; unpack it, or save the sheet as CSV"},
    {"\x93NUMPY", "NumPy's binary format is not read; numpy.savetxt writes a matrix as text"},
}};

void refuse_binary(std::string_view head) {
  for (const auto& [mark, cause] : kNotRead) {
    if (head.starts_with(mark)) throw LineError(1, std::string(cause));
  }
  if (const std::size_t zero = head.find('\0'); zero != std::string_view::npos) {
    throw LineError(1 + std::ranges::count(head.substr(0, zero), '\n'),
                    "binary data (a zero byte), and graphs are read from text");
  }
}

/// "graph [" and then a key, outside comments.
bool is_gml(Text text) {
  while (!text.rest.empty()) {
    Text line{trim(text.take_line())};
    if (line.rest.starts_with('#')) continue;
    if (line.rest.starts_with("Creator") || line.rest.starts_with("Version")) {
      line.take(line.rest.find(" graph"));
      line.skip_space();
    }
    if (!line.take_if("graph")) continue;
    line.skip_space();
    if (line.rest.empty()) {
      text.skip_space();
      line = text;
    }
    if (!line.take_if("[")) continue;
    line.skip_space();
    return line.rest.empty() || is_letter(line.rest[0]) || line.rest[0] == ']';
  }
  return false;
}

/// A bracket, an assignment or a call. Rows that start with a tuple are judged with the rows.
bool is_literal(Text text) {
  for (text.skip_space(); text.rest.starts_with('#'); text.skip_space()) text.take_line();
  if (starts_with_one_of(text.rest, "[{") || text.rest.starts_with("(*")) return true;
  std::size_t length = 0;
  while (length < text.rest.size() &&
         (is_word_character(text.rest[length]) || text.rest[length] == '.')) {
    ++length;
  }
  const std::string name = lower(text.take(length));
  if (name.empty() || is_digit(name[0])) return false;
  if (text.take_if("(") || text.take_if("[")) {
    // Unlike these, v[1] and C(2) are names of vertices.
    text.skip_space();
    return starts_with_one_of(text.rest, "[{(") || name.ends_with("graph") ||
           name.ends_with("edge");
  }
  text.skip_space();
  if (!text.take_if("=") && !text.take_if(":=")) return false;
  return text.take_line().find_first_of("[{(") != std::string_view::npos;
}

}  // namespace

std::vector<std::string> input_formats() {
  std::vector<std::string> names;
  names.reserve(kFormats.size());
  for (const Format& format : kFormats) names.emplace_back(format.name);
  return names;
}

const Format& format_named(std::string_view name) {
  const auto* format = std::ranges::find(kFormats, name, &Format::name);
  if (format == kFormats.end()) throw UsageError(fmt::format("no format {}", cited(name)));
  return *format;
}

const Format& detect_format(const Text& text) {
  constexpr std::size_t kHead = 1 << 16;
  const Text head{text.rest.substr(0, kHead)};
  refuse_binary(head.rest.substr(0, 1 << 10));
  if (trim(head.rest).starts_with("#: graph")) return format_named("edges");
  if (opens_as_results(head.rest)) return format_named("results");
  if (trim(head.rest).starts_with('<')) return format_named("graphml");
  if (opens_as_dot(text)) return format_named("dot");
  if (is_gml(head)) return format_named("gml");
  if (are_nauty_lines(text.rest)) return format_named("graph6");
  if (is_literal(text)) return format_named("literal");
  return format_named(detect_row_format(text));
}

}  // namespace snakeg
