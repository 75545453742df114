#include "proofs/twin_proofs.hpp"

#include <fmt/format.h>

#include "graph/twins.hpp"
#include "proofs/short_proofs.hpp"
#include "proofs/theorem_proofs.hpp"
#include "tuning/evidence.hpp"

namespace snakeg {
namespace {

std::optional<SwitchGame> cheap_win(Engine& engine, const Graph& graph, const Deadline& deadline) {
  for (const SwitchGame& game : switch_games(graph)) {
    Job job{fold_for(game, graph), deadline.seconds_left()};
    if (states_of(job) > tuning::kMostStatesInPlaceOfTheorem) continue;
    engine.solve(job);
    deadline.check();
    if (is_won(job)) return game;
  }
  return std::nullopt;
}

/// For a winner that another method has decided. A game with few switches takes less on trust than
/// the theorems on hinged graphs, and is checked far sooner than a search that tells twins apart.
bool seeks_game(const Graph& graph, const Decision& decision, const Deadline& deadline) {
  if (!graph.is_small() || fold_twins(graph).plural == 0) return false;
  return decision.reason == Reason::hinged ||
         (decision.method == Method::dense && has_many_switches(graph) &&
          seconds_to_check(graph, Fold::nothing, deadline) > tuning::kCheckSecondsWorthFolding);
}

}  // namespace

std::optional<std::string> win_by_few_switches(Engine& engine, const Graph& graph,
                                               const Finding& finding, const Deadline& deadline) {
  const std::optional<SwitchGame> game = seeks_game(graph, finding.decision, deadline)
                                             ? cheap_win(engine, graph, deadline)
                                             : finding.witness.switch_game;
  if (!game) return std::nullopt;
  return fmt::format("switches {} until {}{}{}\n", game->most_switches, game->goal,
                     game->ranking.empty() ? "" : " ranking", vertices_after_word(game->ranking));
}

std::optional<std::string> loss_by_supergraph(const Graph& graph, const Finding& finding) {
  const Witness& witness = finding.witness;
  if (!witness.supergraph) return std::nullopt;
  std::vector<Edge> added = witness.supergraph->edges();
  std::erase_if(added, [&](Edge edge) { return graph.adjacent(edge.u, edge.v); });
  return fmt::format(
      "supergraph{}\nbarren {}{}{}\n", edges_after_word(added), finding.decision.deciding_length,
      witness.separator.empty() ? "" : " scattering", vertices_after_word(witness.separator));
}

std::optional<std::string> folded_loss(SolverContext& context, const Graph& graph,
                                       const Finding& finding, const Deadline& deadline) {
  if (!graph.is_small() || fold_twins(graph).plural == 0) return std::nullopt;
  const double plain = seconds_to_check(graph, Fold::nothing, deadline);
  if (plain < tuning::kCheckSecondsWorthFolding) return std::nullopt;
  const double folded = seconds_to_check(graph, Fold::twins, deadline);
  if (2 * folded > plain || folded > tuning::kMostCheckSeconds) return std::nullopt;
  const std::optional<std::string> line = short_loss(context, graph, finding.decision, deadline);
  return line ? std::optional("folded " + *line) : std::nullopt;
}

}  // namespace snakeg
