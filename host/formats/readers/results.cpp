// This program's own results: the table of `family --solve`, and the JSON lines of that and of
// `solve`. The table of `solve` starts with graph6, and is read as graph6.
#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "formats/readers/reader.hpp"

namespace snakeg {
namespace {

using Cells = std::map<std::string, std::string>;

GraphBuilder builder_of_cells(const Cells& cells, std::size_t line) {
  GraphBuilder builder(line);
  try {
    if (!cells.contains("graph6")) throw InputError("the row has no graph6");
    builder.take_whole(Graph::from_graph6(cells.at("graph6")));
  } catch (const InputError& error) {
    builder.fault(line, error.what());
  }
  if (cells.contains("name")) builder.name(cells.at("name"));
  for (const char* key : {"strong", "weak", "minimal"}) {
    if (cells.contains(key)) builder.column(key, cells.at(key));
  }
  return builder;
}

GraphBuilder builder_of_json(std::string_view row, std::size_t line) {
  using nlohmann::json;
  const auto shallow = [&](int depth, json::parse_event_t /*event*/, json& /*value*/) {
    check_nesting(depth, line);
    return depth <= 1;
  };
  const json object = json::parse(row, shallow, false);
  if (!object.is_object()) {
    GraphBuilder builder(line);
    builder.fault(line, "not a whole JSON object; was the line cut off?");
    return builder;
  }
  Cells cells;
  for (const auto& [key, value] : object.items()) {
    cells[key] = value.is_string() ? value.get<std::string>() : value.dump();
  }
  return builder_of_cells(cells, line);
}

std::vector<std::string> tab_separated(std::string_view row, std::size_t line) {
  check_items(std::ranges::count(row, '\t'), line);
  std::vector<std::string> cells(1);
  for (const char c : row) c == '\t' ? cells.emplace_back() : cells.back() += c;
  return cells;
}

}  // namespace

bool opens_as_results(std::string_view text) {
  return text.starts_with("name\tgraph6\t") || text.starts_with(R"({"graph6":)") ||
         (text.starts_with(R"({"name":)") &&
          text.substr(0, text.find('\n')).find(R"("graph6":)") != kNowhere);
}

GraphBuilders read_results(Text& text) {
  constexpr std::size_t kMostRows = 20'000;
  GraphBuilders builders;
  std::vector<std::string> header;
  for (text.skip_space(); !text.rest.empty(); text.skip_space()) {
    const std::size_t line = text.line;
    const std::string_view row = trim(text.take_line());
    if (row.size() > kLongestLine) throw LineError(line, kLineTooLong);
    if (header.empty() && row.starts_with('{')) return only(builder_of_json(row, line));
    const std::vector<std::string> values = tab_separated(row, line);
    if (header.empty() || values == header) {
      header = values;
      continue;
    }
    if (builders.size() == kMostRows) {
      throw LineError(line, fmt::format("a table of more than {} rows; use --json", kMostRows));
    }
    if (values.size() != header.size()) {
      builders.emplace_back(line).fault(line, fmt::format("the row has {} cells, and the header {}",
                                                          values.size(), header.size()));
      continue;
    }
    Cells cells;
    for (std::size_t i = 0; i < header.size(); ++i) cells[header[i]] = values[i];
    builders.push_back(builder_of_cells(cells, line));
  }
  return builders;
}

}  // namespace snakeg
