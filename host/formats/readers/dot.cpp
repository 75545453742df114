// DOT, parsed by Graphviz's cgraph.
#include "formats/readers/dot_scan.hpp"
#include "formats/readers/reader.hpp"

#ifdef SNAKEG_HAS_GRAPHVIZ

#include <cgraph.h>

#include <algorithm>
#include <memory>

#include "system/graphviz_lock.hpp"

namespace snakeg {
namespace {

/// Collects what Graphviz would print, while it lives. The lock must be held.
class Messages {
 public:
  Messages() : handler_(agseterrf(collect)), level_(agseterr(AGWARN)) { text().clear(); }
  Messages(const Messages&) = delete;
  Messages& operator=(const Messages&) = delete;
  ~Messages() {
    agseterr(level_);
    agseterrf(handler_);
    agreseterrors();
  }

  static std::string& text() {
    static std::string collected;
    return collected;
  }

 private:
  static int collect(char* message) {  // NOLINT(readability-non-const-parameter): Graphviz's type.
    if (text().size() < kLongestGraphName) text() += message;
    return 0;
  }

  agusererrf handler_;
  agerrlevel_t level_;
};

/// Warnings count too: one says that Graphviz has split a name such as 2a in two.
[[noreturn]] void throw_message(const DotExtent& extent) {
  Text message{Messages::text()};
  message.take_through(": ");
  std::string cause(message.take_line());
  const std::size_t last_line = extent.line + std::ranges::count(extent.text, '\n');
  std::size_t line = extent.line;
  constexpr std::string_view kMark = " in line ";
  if (const std::size_t mark = cause.find(kMark); mark != std::string::npos) {
    const std::size_t first = mark + kMark.size();
    const std::size_t end = std::min(cause.find(' ', first), cause.size());
    line += to_integer(cause.substr(first, end - first)).value_or(1) - 1;
    cause.erase(mark, end - mark);
  }
  if (cause.find("badly delimited") != std::string::npos) cause += "; put the name in quotes";
  throw LineError(std::clamp(line, extent.line, last_line),
                  "not valid DOT: " + printable(cause.empty() ? "syntax error" : cause, 200));
}

std::string_view attribute(void* object, std::string name) {
  const char* value = agget(object, name.data());
  return value != nullptr ? value : "";
}

/// Graphviz leaves a doubled backslash as it is, and forgets a name that starts with %.
std::string name_of(void* object) {
  const char* own = agnameof(object);
  std::string_view spelled = own != nullptr ? own : "%";
  if (spelled.starts_with('%')) spelled = attribute(object, "label");
  std::string name;
  for (std::size_t i = 0; i < spelled.size(); ++i) {
    name += spelled[i];
    if (spelled.substr(i).starts_with("\\\\")) ++i;
  }
  return name;
}

void add_graph(Agraph_t* graph, const DotExtent& extent, GraphBuilder& builder) {
  if (agisdirected(graph) != 0) {
    return builder.fault(extent.line,
                         "a digraph: undirected graphs only, written as graph { a -- b }");
  }
  const auto line_in = [&](const auto& lines, const std::string& name) {
    const auto found = lines.find(name);
    return found != lines.end() ? found->second : extent.line;
  };
  builder.name(name_of(graph));
  for (Agnode_t* node = agfstnode(graph); node != nullptr; node = agnxtnode(graph, node)) {
    const std::string name = name_of(node);
    const std::size_t line = line_in(extent.vertex_lines, name);
    if (builder.has_vertex(name)) builder.fault(line, "two vertices are called " + cited(name));
    builder.vertex(name, line);
  }
  for (Agnode_t* node = agfstnode(graph); node != nullptr; node = agnxtnode(graph, node)) {
    if (builder.is_faulty()) return;
    const std::string from = name_of(node);
    for (Agedge_t* edge = agfstout(graph, node); edge != nullptr; edge = agnxtout(graph, edge)) {
      const std::string to = name_of(aghead(edge));
      const std::size_t line = from == to ? line_in(extent.loop_lines, from) : extent.line;
      attribute(edge, "double") == "true" ? builder.double_edge(from, to, line)
                                          : builder.edge(from, to, line);
    }
  }
}

int feed(void* channel, char* into, int most) {
  return static_cast<int>(static_cast<Text*>(channel)->take(most).copy(into, most));
}

}  // namespace

GraphBuilders read_dot(Text& text) {
  const DotExtent extent = take_dot_graph(text);
  if (extent.text.empty()) return {};
  if (extent.text.find('\0') != std::string_view::npos) {
    throw LineError(extent.line, "not valid DOT: the graph holds a zero byte");
  }
  GraphBuilder builder(extent.line);
  const std::lock_guard lock(graphviz_mutex());
  const Messages messages;
  Agiodisc_t input = AgIoDisc;
  input.afread = feed;
  Agdisc_t discipline = AgDefaultDisc;
  discipline.io = &input;
  Text channel{extent.text};
#ifdef SNAKEG_HAS_AGSETFILE
  agsetfile(nullptr);  // The releases that have it go on counting lines from the last graph.
#endif
  const std::unique_ptr<Agraph_t, int (*)(Agraph_t*)> graph(agread(&channel, &discipline), agclose);
  // Graphviz leaks part of a graph that it gives up, so the input is given up too.
  if (graph == nullptr || !Messages::text().empty()) throw_message(extent);
  add_graph(graph.get(), extent, builder);
  return only(std::move(builder));
}

}  // namespace snakeg

#else

namespace snakeg {

GraphBuilders read_dot(Text& text) {
  throw LineError(text.line,
                  "DOT needs Graphviz, and this build has none; convert the file with a build that "
                  "has, or with Graphviz's gv2gml");
}

}  // namespace snakeg

#endif
