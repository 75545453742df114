#include "proofs/short_proofs.hpp"

#include <fmt/ranges.h>

#include "endgame/endgame.hpp"
#include "endgame/long_paths.hpp"
#include "endgame/tree_size.hpp"
#include "graph/names.hpp"
#include "graph/sparse6.hpp"
#include "tuning/evidence.hpp"

namespace snakeg {
namespace {

std::optional<Endgame> endgame_with(Verdict verdict, SolverContext& context, const Graph& graph,
                                    const EndgameOptions& options, const Deadline& deadline) {
  Allowance allowance(context.budget(), context.pool(), deadline, tuning::kShortProofSteps);
  std::optional<Endgame> endgame = solve_endgame(graph, options, allowance);
  if (endgame && endgame->verdict(context.options().game) != verdict) {
    throw Error("internal error: the solver and the endgame engine disagree on " +
                abridged(graph_code(graph)));
  }
  return endgame;
}

std::string shortening_line(const Endgame& endgame) {
  return endgame.shortened_for == 0 ? "" : fmt::format("shortened {}\n", endgame.shortened_for);
}

}  // namespace

std::string edges_after_word(const std::vector<Edge>& edges) {
  return edges.empty() ? "" : " " + edge_list(edges);
}

double seconds_to_check(const Graph& graph, Fold fold, const Deadline& deadline) {
  // The checker searches for all Hamilton paths, and then goes down the levels from each.
  const Packing<VertexSet> packing(graph);
  const Folding folding(graph, packing, fold);
  const LongPaths paths(packing, folding, graph.order());
  const auto step = [&](auto& stack) {
    return paths.step(stack) ? tuning::kCheckerNodesPerPath : 1;
  };
  return estimate_tree(paths.roots(), step, deadline) * tuning::kCheckerSecondsPerNode;
}

std::optional<std::string> short_win(SolverContext& context, const Graph& subgraph,
                                     const Deadline& deadline) {
  const std::optional<Endgame> endgame = endgame_with(
      Verdict::win, context, subgraph, {.fold = Fold::nothing, .lists_patrol = true}, deadline);
  if (!endgame) return std::nullopt;
  std::string text =
      "subgraph" + edges_after_word(subgraph.edges()) + edges_after_word(subgraph.double_edges());
  if (endgame->patrol.empty()) return text + "\ngood starts\n";
  text += fmt::format("\n{}patrol {}\n", shortening_line(*endgame), endgame->patrol.size());
  for (const Snake& member : endgame->patrol) text += spoken({}, member) + "\n";
  return text;
}

std::optional<std::string> short_loss(SolverContext& context, const Graph& graph,
                                      const Decision& decision, const Deadline& deadline) {
  if (decision.reason == Reason::empty_level && graph.is_small())
    return fmt::format("empty level {}\n", decision.deciding_length);
  const std::optional<Endgame> endgame =
      endgame_with(Verdict::loss, context, graph, {.stops_at_patrol = false}, deadline);
  if (!endgame) return std::nullopt;
  return endgame->reason == Reason::empty_level
             ? fmt::format("{}empty level {}\n", shortening_line(*endgame),
                           endgame->length - endgame->shortened(graph).saved())
             : fmt::format("losing start {}\n", lowest(endgame->losing(context.options().game)));
}

}  // namespace snakeg
