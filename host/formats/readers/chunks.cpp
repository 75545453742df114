#include "formats/readers/chunks.hpp"

#include <fmt/format.h>

#include <utility>

#include "graph/graph6.hpp"

namespace snakeg {
namespace {

constexpr const char* kNoteSkipped = "skipped a line that nauty wrote to stderr";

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

void double_edges(const std::vector<std::string>& doubled, const Names* names, Graph& graph) {
  static const Names numbers;
  for (const std::string& wanted : doubled) {
    const Edge edge = named_edge(wanted, graph, names != nullptr ? *names : numbers);
    graph.double_edge(edge.u, edge.v);
  }
}

std::shared_ptr<const Names> shared(Names names) {
  if (names.graph.empty() && names.vertices.empty() && names.columns.empty()) return nullptr;
  return std::make_shared<const Names>(std::move(names));
}

class LineChunk final : public Chunk {
 public:
  LineChunk(std::string file, std::string_view text, std::size_t first_line, const Inputs& inputs)
      : Chunk(std::move(file)),
        bytes_(text),
        text_{bytes_, first_line},
        lines_(inputs),
        doubled_(inputs.doubled) {}

  bool next(Graph& graph, Origin& origin) override {
    return (doubled_.empty() && next_bare_graph6(graph, origin)) || next_of_any_kind(graph, origin);
  }

 private:
  /// The line that comes by the million. Its first character tells where it must end.
  bool next_bare_graph6(Graph& graph, Origin& origin) {
    std::string_view& rest = text_.rest;
    if (rest.empty()) return false;
    const std::size_t length = short_graph6_length(rest[0]);
    if (length >= rest.size() || rest[length] != '\n' || !is_six_bits(rest[0])) return false;
    const std::string_view line(rest.data(), length);
    try {
      decode_graph6(line, graph);
    } catch (const InputError&) {
      return false;
    }
    origin.line = text_.line++;
    origin.graph6 = line;
    origin.names = nullptr;
    rest.remove_prefix(length + 1);
    return true;
  }

  [[gnu::noinline]] bool next_of_any_kind(Graph& graph, Origin& origin) {
    while (!text_.rest.empty()) {
      const std::size_t line = text_.line;
      try {
        Names names;
        const NautyLines::Found found = lines_.read(text_, graph, names.graph);
        if (found == NautyLines::Found::note) warn(line, kNoteSkipped);
        if (found != NautyLines::Found::graph) continue;
        double_edges(doubled_, nullptr, graph);
        origin = {line, {}, shared(std::move(names))};
        return true;
      } catch (const InputError& error) {
        throw InputError(place(line) + ": " + error.what());
      }
    }
    return false;
  }

  std::string bytes_;
  Text text_;
  NautyLines lines_;
  std::vector<std::string> doubled_;
};

class BrokenChunk final : public Chunk {
 public:
  explicit BrokenChunk(std::exception_ptr error) : Chunk(""), error_(std::move(error)) {}

  bool next(Graph& /*graph*/, Origin& /*origin*/) override {
    if (error_) std::rethrow_exception(std::exchange(error_, nullptr));
    return false;
  }

 private:
  std::exception_ptr error_;
};

}  // namespace

std::unique_ptr<Chunk> chunk_of_lines(std::string file, std::string_view text,
                                      std::size_t first_line, const Inputs& inputs) {
  return std::make_unique<LineChunk>(std::move(file), text, first_line, inputs);
}

std::unique_ptr<Chunk> chunk_that_throws(std::exception_ptr error) {
  return std::make_unique<BrokenChunk>(std::move(error));
}

void DecodedChunk::add(const GraphBuilder& builder) {
  try {
    Names names;
    Graph graph = builder.finish(names);
    entries_.push_back(
        {builder.line(), std::move(graph), shared(std::move(names)), {}, builder.warnings()});
  } catch (const LineError& error) {
    add_error(error.line(), error.what());
  }
}

void DecodedChunk::add_line(Text& text, NautyLines& lines) {
  Entry entry{text.line};
  try {
    Graph graph;
    Names names;
    const NautyLines::Found found = lines.read(text, graph, names.graph);
    if (found == NautyLines::Found::note) entry.warnings.push_back({entry.line, kNoteSkipped});
    if (found == NautyLines::Found::graph) entry.graph = std::move(graph);
    entry.names = shared(std::move(names));
  } catch (const InputError& error) {
    entry.error = error.what();
  }
  entries_.push_back(std::move(entry));
}

void DecodedChunk::add_error(std::size_t line, std::string cause) {
  entries_.push_back({line, std::nullopt, nullptr, std::move(cause), {}});
}

bool DecodedChunk::next(Graph& graph, Origin& origin) {
  while (given_ < entries_.size()) {
    Entry& entry = entries_[given_++];
    for (const Remark& warning : entry.warnings) warn(warning.line, warning.text);
    if (!entry.error.empty()) throw InputError(place(entry.line) + ": " + entry.error);
    if (!entry.graph) continue;
    graph = std::move(*entry.graph);
    try {
      double_edges(doubled_, entry.names.get(), graph);
    } catch (const InputError& error) {
      throw InputError(place(entry.line) + ": " + error.what());
    }
    origin = {entry.line, {}, std::move(entry.names)};
    return true;
  }
  return false;
}

}  // namespace snakeg
