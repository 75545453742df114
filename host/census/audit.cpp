#include "census/audit.hpp"

#include <fmt/format.h>

#include <utility>

#include "system/mixer.hpp"
#include "system/resources.hpp"

namespace snakeg {
namespace {

/// A number in [0, 1) that depends on the seed and the labelled graph alone.
double draw(std::uint64_t seed, EdgeSet edges) {
  const std::uint64_t mixed =
      mixed_bits(mixed_bits(mixed_bits(seed) + static_cast<std::uint64_t>(edges >> 64)) +
                 static_cast<std::uint64_t>(edges));
  return static_cast<double>(mixed >> 11) * 0x1p-53;
}

}  // namespace

bool Audit::draws(EdgeSet edges) const {
  return settings_.audit > 0 && draw(settings_.seed, edges) < settings_.audit;
}

bool Audit::picks(const Graph& graph, const Decision& decision) const {
  const bool by_engine = decision.states != 0 || decision.strong == Verdict::undecided;
  if (by_engine || settings_.audit == 0) return false;
  if (graph.order() <= kMaxEdgeSetOrder) return draws(edge_set(graph));
  EdgeSet digest = 0;
  for (const int v : Members(graph.vertices()))
    digest = digest * 0x9e3779b97f4a7c15 + graph.neighbours(v);
  return draws(digest);
}

void Audit::add(const Graph& graph, const Decision& decision, Then then) {
  claims_.push_back({graph.graph6(), decision.strong, decision.weak, std::move(then)});
}

double Audit::start() {
  if (claims_.empty()) return 0;
  const double started = thread_seconds();
  for (const Claim& claim : claims_) {
    const auto then = [this, claim](const Decision& late) { compare(claim, late); };
    const Graph graph = Graph::from_graph6(claim.graph6);
    if (Decision now; decider_.start(graph, by_search_alone(kNoTimeLimit), now, then)) then(now);
  }
  claims_.clear();
  return thread_seconds() - started;
}

void Audit::compare(const Claim& claim, const Decision& solved) const {
  for (const Game game : {Game::strong, Game::weak}) {
    const Verdict claimed = game == Game::strong ? claim.strong : claim.weak;
    if (solved.limit || solved.verdict(game) == claimed) continue;
    throw AuditFailure(
        fmt::format("audit failed: in the {} game a shortcut calls {} a {}, and the engine a {}",
                    name(game), claim.graph6, name(claimed), name(solved.verdict(game))));
  }
  claim.then(!solved.limit);
}

}  // namespace snakeg
