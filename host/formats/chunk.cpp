#include "formats/chunk.hpp"

#include "graph/graph6.hpp"

namespace snakeg {
namespace {

/// Names may hold dashes themselves, so every dash is tried, and then every comma.
Edge named_edge(std::string_view wanted, const Graph& graph, const Names& names) {
  const auto find = [&](std::string_view name) {
    int v = graph.order() - 1;
    while (v >= 0 && names.vertex(v) != name) --v;
    return v;
  };
  for (const char separator : {'-', ','}) {
    std::vector<Edge> fits;
    for (std::size_t i = 0; i < wanted.size(); ++i) {
      if (wanted[i] != separator) continue;
      const Edge edge{find(wanted.substr(0, i)), find(wanted.substr(i + 1))};
      if (edge.u >= 0 && edge.v >= 0 && graph.adjacent(edge.u, edge.v)) fits.push_back(edge);
    }
    if (fits.empty()) continue;
    if (fits.size() == 1 || (fits.size() == 2 && fits[0] == Edge{fits[1].v, fits[1].u})) {
      return fits[0];
    }
    throw InputError(fmt::format("--double {} fits two edges: write {} or {}", cited(wanted),
                                 cited(names.vertex(fits[0].u) + "," + names.vertex(fits[0].v)),
                                 cited(names.vertex(fits[1].u) + "," + names.vertex(fits[1].v))));
  }
  throw InputError(fmt::format("there is no edge {} to double; convert --to edges lists the edges",
                               printable(wanted, 2 * kLongestVertexName + 1)));
}

}  // namespace

void Chunk::add_lines(const Lexer& lines, const NautyLines& reader) {
  bytes_ = lines.rest;
  lines_ = lines;
  lines_.rest = bytes_;
  reader_ = reader;
  const CodeColumn& column = reader.column;
  may_be_bare_ = doubled_.empty() && column.separator.empty() && lines.line > column.header_line;
}

bool Chunk::next(Graph& graph, Origin& origin) {
  return (may_be_bare_ && (next_bare_graph6(graph, origin) || next_plain_line(graph, origin))) ||
         next_of_any_kind(graph, origin);
}

/// The line that comes by the million. Its first character tells where it must end.
inline bool Chunk::next_bare_graph6(Graph& graph, Origin& origin) {
  std::string_view& rest = lines_.rest;
  if (rest.empty()) return false;
  const std::size_t length = short_graph6_length(rest[0]);
  if (length >= rest.size() || rest[length] != '\n' || !is_six_bits(rest[0])) return false;
  const std::string_view line(rest.data(), length);
  try {
    decode_graph6(line, graph);
  } catch (const InputError&) {
    return false;
  }
  origin.line = lines_.line++;
  origin.graph6 = line;
  origin.names = nullptr;
  rest.remove_prefix(length + 1);
  return true;
}

/// The next most usual: sparse6, or a string and a name that leaves no doubt.
[[gnu::noinline]] bool Chunk::next_plain_line(Graph& graph, Origin& origin) try {
  Lexer ahead = lines_;
  const std::string_view line = ahead.take_line();
  const std::string_view code = line.substr(0, line.find_first_of(" \t"));
  const std::string_view name = line.substr(std::min(code.size() + 1, line.size()));
  const auto is_plain = [](char c) { return is_word_character(c) || contains("().-", c); };
  if (line.size() > kLongestGraphName || !is_code(code) || is_code(name) ||
      !std::ranges::all_of(name, is_plain))
    return false;
  graph = decode_code(code, lines_.multigraph);
  origin = {std::exchange(lines_, ahead).line, {}, shared({std::string(name)})};
  return true;
} catch (const InputError&) {
  return false;
}

[[gnu::noinline]] bool Chunk::next_of_any_kind(Graph& graph, Origin& origin) {
  while (!read_.empty() || (reader_ && !lines_.rest.empty())) {
    ReadGraph read = read_.empty() ? reader_->read(lines_) : std::move(read_.front());
    if (!read_.empty()) read_.pop_front();
    if (read.fit >= Fit::doubtful) {
      const auto& [line, cause] = read.objection;
      if (cause.empty())
        throw InputError(
            fmt::format("{}: this does not fit the format {}", place(read.line), format_));
      throw InputError(
          (line == 0 ? "" : place(line) + ": ") + cause +
          (read.fit == Fit::doubtful && read.graph ? advice(format_, *read.graph) : ""));
    }
    for (const auto& [line, remark] : read.warnings)
      warnings_.push_back(place(line) + ": warning: " + remark);
    if (!read.graph) continue;
    graph = std::move(*read.graph);
    try {
      for (const std::string& wanted : doubled_) {
        const Edge edge = named_edge(wanted, graph, read.names ? *read.names : Names{});
        graph.double_edge(edge.u, edge.v);
      }
    } catch (const InputError& error) {
      throw InputError(place(read.line) + ": " + error.what());
    }
    origin = {read.line, {}, std::move(read.names)};
    return true;
  }
  return false;
}

}  // namespace snakeg
