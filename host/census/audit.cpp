#include "census/audit.hpp"

#include <fmt/format.h>

#include <utility>

#include "system/mixer.hpp"
#include "system/resources.hpp"

namespace snakeg {

Audit::Draw Audit::draw_among(const Graph& graph) const {
  std::uint64_t digest = mixed_bits(settings_.seed);
  for (int v = 1; v < graph.order(); ++v) {
    digest = (digest ^ digest >> 32) * 0xbf58476d1ce4e5b9 + graph.neighbours(v) / 2;
  }
  return {mixed_bits(digest), static_cast<std::uint64_t>(settings_.audit * 0x1p53)};
}

bool Audit::picks(const Graph& graph, const Decision& decision) const {
  const bool by_engine = decision.states != 0 || decision.strong == Verdict::undecided;
  return !by_engine && settings_.audit > 0 && draw_among(graph).takes(graph.neighbours(0));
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
