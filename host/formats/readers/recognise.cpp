// The table of formats, and the choice among them by content. A format with a mark of its own is
// taken at its word. The text is read in each of the others, and those that fit best must agree.
#include <regex>

#include "formats/graph_stream.hpp"
#include "graph/symmetry.hpp"

namespace snakeg {
namespace {

/// The mark of each pattern stands within this many bytes, which also bounds the work of matching.
constexpr std::size_t kHead = 1 << 10;

bool matches(std::string_view head, const char* pattern, bool anywhere = false) {
  thread_local std::map<const char*, std::regex> compiled;
  const std::regex& regex = compiled.try_emplace(pattern, pattern).first->second;
  head = head.substr(0, kHead);
  return std::regex_search(
      head.begin(), head.end(), regex,
      anywhere ? std::regex_constants::match_default : std::regex_constants::match_continuous);
}

/// After the comments of any format.
std::string_view head_of(Lexer text) {
  for (text.skip_comments(); text.take_any({"c ", "!", "%"}) || text.rest.starts_with("c\n");
       text.skip_comments())
    text.take_line();
  return text.rest;
}

Claim any_text(const Lexer& /*text*/) { return Claim::possible; }

/// A bracket, an assignment or a call, but not a name such as v[1].
Claim claims_literal(const Lexer& text) {
  const char* opening =
      R"([\[{(]|[A-Za-z_][\w.]*([(\[]\s*[\[{(]|\s*:?=.*[\[{(])|[\w.]*([Gg]raph|Edge|sparse6|matrix)\w*[(\[])";
  return matches(head_of(text), opening) ? Claim::possible : Claim::none;
}

/// Where readings agree, or none is good, the earlier one speaks.
constexpr std::array<Format, 24> kFormats{{
    {"planar_code", read_planar_code, ">>planar_code"},
    {"graphml", read_graphml, R"(<(?!gexf|[\s\S]*<gexf))"},
    {"dot", read_dot,
     // A long name may reach the end of the head.
     R"((strict\s+)?([Dd]i)?([Gg]raph|GRAPH)((\s+("([^"\\]|\\.)*"|[^\s{(\["=]+)){0,3}\s*\{)"
     R"(| "([^"\\\n]|\\.)*["\\]? ?$))"},
    {"gml", read_gml, R"((\w+\s+("[^"]*"|[\w.]+)\s+){0,8}graph\s*\[\s*([A-Za-z\]#]|$))"},
    {"dimacs", read_dimacs,
     R"(([A-Za-z].*\n){0,8}p[ \t]+[a-z]\w*[ \t]+\d+\s+\d|(e \d+ \d+\s+){2})"},
    {"hcp", read_hcp, R"(([A-Z_]+[ \t]*:.*\n\s*){1,16}[A-Z_]+_SECTION)"},
    {"dreadnaut", read_dreadnaut,
     R"(([;\s]|\$=?\d+|A[nst]|-?d)*(;n|n ?= ?)\d+(\s|\$ ?= ?\d+|-?d|A[nst])*g(?![a-z]))"},
    {"plantri", read_plantri_ascii, R"(\d+ [a-~]*,[^ \n]* *(\n|$))"},
    {"board", read_board, R"(type \w+\s+(height|width) )", claims_board},
    {"literal", read_literal, nullptr, claims_literal},
    {"graph6", nullptr, nullptr, claims_nauty_lines},
    {"sparse6", nullptr},
    {"digraph6", nullptr},
    {"results", nullptr},
    {"matrix", read_matrix, nullptr, any_text},
    {"edges-count", read_counted_edges, "%%Matrix[Mm]arket", any_text},
    {"edges", read_edges, "#: graph", any_text},
    {"edges-header", read_edges_under_header, nullptr, claims_edges_under_header},
    {"edges-blocks", read_edge_blocks, nullptr, claims_edge_blocks},
    {"edges-lines", read_edge_lines, nullptr, claims_edge_lines},
    {"adjlist", read_adjacency_list, nullptr, any_text},
    {"neighbours", read_neighbours, nullptr, any_text},
    {"metis", read_metis, nullptr, any_text},
    {"lad", read_lad, nullptr, any_text},
}};

/// Files that people may well bring: a mark, a name, and a way out.
constexpr std::array<std::array<const char*, 3>, 12> kNotRead{{
    {R"(LEDA\.GRAPH)", "LEDA", "convert it with networkx's read_leda and write_graphml"},
    {R"((^|\n)\*[Vv]ertices)", "Pajek", "convert it with networkx's read_pajek and write_graphml"},
    {"<gexf", "GEXF", "convert it with networkx's read_gexf and write_graphml"},
    {R"((^|\n|:=)\s*Graph\s*<)", "Magma", "convert it to a list of edges, as {{1,2},{2,3}}"},
    {R"(rec\(\s*(isGraph|adjacencies))", "GRAPE", "convert it with UndirectedEdges(graph)"},
    {R"(^(nodedef>|\(tlp|[Dd][Ll]\s+[Nn] ?=))", "GDF, TLP or DL", "convert it to GraphML in Gephi"},
    {R"(^(\d+ [A-Za-z].*\n){2,}#\n\d)", "TGF", "convert it to GraphML in yEd"},
    {"^>>multi_?code", "multicode", "convert it with gconv, or have the generator write graph6"},
    {"^>>edge_code", "edge_code", "plantri -g writes graph6"},
    {"^PK\x03\x04", "a zip archive or a workbook", "unpack it, or save the sheet as CSV"},
    {"^.NUMPY", "NumPy's binary format", "numpy.savetxt writes a matrix as text"},
    {R"(^(?!>>planar_code)[^\x00]*\x00)", "binary data",
     "save it as text; UTF-16 needs its byte-order mark"},
}};

/// What one format makes of the text.
struct Reading {
  const Format* format = nullptr;
  Fit fit = Fit::sound;
  Remark objection;
  std::vector<Graph> graphs;
  bool any_sound = false;

  void object(Fit worse, const Remark& remark) {
    if (worse < fit || (worse == fit && !objection.text.empty())) return;
    fit = worse;
    objection = remark;
  }
  bool operator==(const Reading& other) const {
    return std::ranges::equal(graphs, other.graphs, [](const Graph& a, const Graph& b) {
      // Two readings of a large graph that differ only in their labels are too rare to be worth
      // nauty's time, and a refusal is safe.
      return a == b || (a.is_small() && b.is_small() && canonical_form(a) == canonical_form(b));
    });
  }
};

Reading read_as(const Format& format, Claim claim, Lexer text) {
  // More than that make a stream, whose later graphs must keep to the format of these.
  constexpr std::size_t kEnough = 500;
  Reading reading{&format, claim == Claim::doubtful ? Fit::doubtful : Fit::sound};
  std::size_t count = 0;
  // The end of a window is not the end of a graph.
  const auto is_cut = [&] { return count > 0 && !text.whole && text.rest.empty(); };
  try {
    while (count < kEnough && reading.fit < Fit::misfit) {
      GraphBuilders builders = take_graphs(format, text);
      if (builders.empty() || is_cut()) break;
      for (; !builders.empty() && count++ < kEnough; builders.pop_front()) {
        const ReadGraph read = builders.front().finish();
        reading.object(read.fit, read.objection);
        if (read.graph) reading.graphs.push_back(*read.graph);
        reading.any_sound |= read.fit == Fit::sound && read.graph && read.graph->edge_count() > 1;
      }
    }
    if (count == 0) reading.fit = Fit::foreign;
  } catch (const LineError& error) {
    if (!is_cut()) reading.object(Fit::faulty, {error.line, "{}", error.what()});
  }
  if (claim == Claim::doubtful && reading.fit > Fit::doubtful) reading.fit = Fit::foreign;
  return reading;
}

/// Names each reading that differs from those before it, as its --format gives it.
[[noreturn]] void refuse_readings(const std::vector<Reading>& readings, Lexer text) {
  text.format_given = true;
  std::vector<Reading> tried;
  std::string options;
  Remark doubt;
  for (const Reading& reading : readings) {
    if (doubt.text.empty()) doubt = reading.objection;
    const Reading forced = read_as(*reading.format, Claim::possible, text);
    if (forced.fit != Fit::sound || std::ranges::count(tried, forced) > 0) continue;
    options += advice(forced.format->name, forced.graphs[0], forced.graphs.size());
    tried.push_back(forced);
  }
  if (doubt.text.empty())
    doubt = {text.line, "ambiguous: the text has {}",
             tried.size() > 1 ? "several readings" : "no sure reading"};
  throw LineError({doubt.line, "{}{}", doubt.text, options});
}

Claim claim_of(const Format& format, const Lexer& text) try {
  // A list in Python may have one string to a line.
  if (format.read == nullptr && claims_literal(text) != Claim::none &&
      !is_shaped(Lexer{head_of(text)}.take_word()) &&
      find_code_column(text).value_or(CodeColumn{}).format != "results")
    return Claim::none;
  return format.claims != nullptr ? format.claims(text) : Claim::none;
} catch (const LineError&) {
  return Claim::none;  // It met a limit, which the readers will name.
}

std::vector<Reading> best_readings(std::span<const Claim> claims, const Lexer& text) {
  std::vector<Reading> best;
  for (const Claim claim : {Claim::possible, Claim::doubtful}) {
    // A slip in a text of one format is no reason to advise a far-fetched other.
    if (!best.empty() && (best[0].fit == Fit::partial || best[0].fit == Fit::faulty)) break;
    for (std::size_t i = 0; i < kFormats.size(); ++i) {
      if (claims[i] != claim) continue;
      Reading reading = read_as(kFormats[i], claim, text);
      if (!best.empty() && reading.fit < best[0].fit) best.clear();
      if (best.empty() || reading.fit == best[0].fit) best.push_back(std::move(reading));
    }
  }
  return best;
}

}  // namespace

std::vector<std::string> input_formats() {
  std::vector<std::string> names(kFormats.size());
  std::ranges::transform(kFormats, names.begin(), &Format::name);
  std::ranges::sort(names);
  return names;
}

const Format& format_named(std::string_view name) {
  const auto* format = std::ranges::find(kFormats, name, &Format::name);
  if (format == kFormats.end()) throw UsageError(fmt::format("no format {}", cited(name)));
  return *format;
}

std::string advice(std::string_view format, const Graph& first, std::size_t graphs) {
  const char* several = graphs > 1 ? "several graphs, the first with " : "";
  return fmt::format("; --format {} reads {}{}", format, several, order_and_size(first));
}

GraphBuilders take_graphs(const Format& format, Lexer& text) {
  Lexer ahead = text;
  if (format.read != read_board && format.read != read_planar_code) ahead.skip_remarks();
  GraphBuilders builders;
  text.items = 0;
  if (ahead.rest.empty()) text = ahead;
  if (!ahead.rest.empty()) format.read(text, builders.emplace_back(text, ahead.line), builders);
  return builders;
}

const Format* marked_format(const Lexer& text) {
  // A mark that is itself a comment comes first, since what follows it may look like another.
  for (const std::string_view head : {trim(text.rest), head_of(text)}) {
    for (const Format& format : kFormats) {
      if (format.mark != nullptr && matches(head, format.mark)) return &format;
    }
  }
  return nullptr;
}

const Format& recognise(Lexer text) {
  text.most_items = kMostItemsToRecognise;
  if (const Format* format = marked_format(text)) return *format;
  for (const auto& [mark, name, way_out] : kNotRead) {
    if (matches(text.rest, mark, true))
      throw LineError({text.line, "{} is not read; {}", name, way_out});
  }
  std::array<Claim, kFormats.size()> claims{};
  for (std::size_t i = 0; i < kFormats.size(); ++i) {
    if ((claims[i] = claim_of(kFormats[i], text)) == Claim::marked) return kFormats[i];
  }
  if (const std::optional<std::size_t> line = find_walls(text)) {
    const Remark cause = read_as(format_named("board"), Claim::possible, text).objection;
    if (cause.text.empty()) return format_named("board");
    throw LineError({*line, "this is a row of walls and no comment, but on line {} {}", cause.line,
                     cause.text});
  }
  const std::vector<Reading> best = best_readings(claims, text);
  const auto& [format, fit, cause, graphs, any_sound] = best[0];
  if (fit < Fit::doubtful && std::ranges::count(best, best[0]) == std::ssize(best)) return *format;
  if (fit <= Fit::doubtful) refuse_readings(best, text);
  // The good graphs of a faulty text are given out only if they show what the format is.
  if (fit <= Fit::faulty && best.size() == 1 && any_sound) return *format;
  if (fit == Fit::foreign) throw LineError({text.line, "there is no graph in this text"});
  throw LineError({cause.line, "{}{}", fit == Fit::misfit ? "no format fits: " : "", cause.text});
}

}  // namespace snakeg
