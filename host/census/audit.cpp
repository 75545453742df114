#include "census/audit.hpp"

#include <fmt/format.h>

#include <cassert>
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
  const bool by_shortcut =
      decision.method == Method::theorem || decision.method == Method::precedent;
  return by_shortcut && settings_.audit > 0 && draw_among(graph).takes(graph.neighbours(0));
}

void Audit::add(const Graph& graph, const Decision& decision, Callback callback) {
  assert(decision.strong != Verdict::undecided && decision.weak != Verdict::undecided);
  queued_.push_back({graph.graph6(), decision.strong, decision.weak, std::move(callback)});
}

double Audit::start() {
  if (queued_.empty()) return 0;
  const double started = thread_seconds();
  for (const Sample& sample : queued_) {
    const auto then = [this, sample](const Decision& late) { compare(sample, late); };
    const Graph graph = Graph::from_graph6(sample.graph6);
    if (Decision now; decider_.start(graph, by_search_alone(kNoTimeLimit), now, then)) then(now);
  }
  queued_.clear();
  return thread_seconds() - started;
}

void Audit::compare(const Sample& sample, const Decision& solved) const {
  for (const Game game : {Game::strong, Game::weak}) {
    const Verdict expected = game == Game::strong ? sample.strong : sample.weak;
    if (solved.limit || solved.verdict(game) == expected) continue;
    throw AuditFailure(
        fmt::format("audit failed: in the {} game a shortcut calls {} a {}, and the engine a {}",
                    name(game), sample.graph6, name(expected), name(solved.verdict(game))));
  }
  sample.callback(!solved.limit);
}

}  // namespace snakeg
