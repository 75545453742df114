#include "border_check.hpp"

#include <algorithm>

#include "plain_search.hpp"
#include "verifier.hpp"

namespace snakeg::verifier {
namespace {

std::string the_game(unsigned games) {
  return (games & kStrong) != 0 ? "the strong game" : "the weak game";
}

}  // namespace

BorderCheck::BorderCheck(const std::string& folder, int order) : order_(order) {
  for (const char* name :
       {"minimal-strong", "minimal-weak", "maximal-strong", "maximal-weak", "weak-only"}) {
    lists.emplace_back(folder + "/" + name + ".g6", order);
  }
  for (const bool wins : {true, false}) {
    const GraphList& strong = lists[wins ? 0 : 2];
    const GraphList& weak = lists[wins ? 1 : 3];
    for (const SmallGraph& graph : strong.graphs) {
      border_.push_back({graph, wins, weak.find(graph) != nullptr ? kStrong | kWeak : kStrong});
    }
    for (const SmallGraph& graph : weak.graphs) {
      if (strong.find(graph) == nullptr) border_.push_back({graph, wins, kWeak});
    }
  }
}

const std::string& BorderCheck::file_of(bool wins, unsigned games) const {
  return lists[(wins ? 0 : 2) + ((games & kStrong) != 0 ? 0 : 1)].file;
}

void BorderCheck::check_listed(std::size_t residue, std::size_t modulus) {
  for (std::size_t i = residue; i < border_.size(); i += modulus) check_verdict(border_[i]);
  for (std::size_t i = residue; i < border_.size(); i += modulus) check_extreme(border_[i]);
  const GraphList& weak_only = lists.back();
  for (std::size_t i = residue; i < weak_only.graphs.size(); i += modulus) {
    const SmallGraph& graph = weak_only.graphs[i];
    if (games_won_by(graph.edges) == kWeak) continue;
    throw Rejected(weak_only.file + ": " + graph.graph6() + " has one verdict in both games");
  }
}

std::size_t BorderCheck::listed_in_part(std::size_t residue, std::size_t modulus) const {
  const auto share = [&](std::size_t all) {
    return all / modulus + (residue < all % modulus ? 1 : 0);
  };
  return share(border_.size()) + share(lists.back().graphs.size());
}

void BorderCheck::check_verdict(const Listed& listed) const {
  const unsigned won = games_won(listed.graph);
  if (const unsigned wrong = listed.games & (listed.wins ? ~won : won); wrong != 0) {
    throw Rejected(file_of(listed.wins, wrong) + ": " + listed.graph.graph6() +
                   (listed.wins ? " loses " : " wins ") + the_game(wrong));
  }
}

/// Without any edge a winner must lie in a listed loser, and with any more a loser must contain a
/// listed winner.
void BorderCheck::check_extreme(const Listed& listed) {
  const auto& [graph, wins, games] = listed;
  for (int pair = 0; pair < graph.pairs(); ++pair) {
    if (graph.edges[pair] != wins) continue;
    for (const unsigned game : {kStrong, kWeak}) {
      if ((games & game) == 0) continue;
      const Copy& copy = settle(Edges(graph.edges).flip(pair), game);
      if (copy.wins != wins) continue;
      check_verdict(border_[copy.listed]);
      throw Rejected(file_of(wins, game) + ": " + graph.graph6() +
                     (wins ? " is not minimal: without an edge it is "
                           : " is not maximal: with one edge more it is ") +
                     graph.flipped(pair).graph6() + (wins ? ", which wins " : ", which loses ") +
                     the_game(game));
    }
  }
}

unsigned BorderCheck::games_won_by(const Edges& edges) {
  const Copy& strong = settle(edges, kStrong);
  const unsigned won = strong.wins ? strong.games : 0;
  if ((strong.games & kWeak) != 0) return won;
  if (!settle(edges, kWeak).wins) return won;
  if (won == 0 && lists.back().find({edges, order_}) == nullptr) {
    throw Rejected(lists.back().file + " lacks " + SmallGraph(edges, order_).graph6());
  }
  return won | kWeak;
}

const BorderCheck::Copy& BorderCheck::settle(const Edges& edges, unsigned game) {
  auto found = std::ranges::find_if(
      recent_, [&](const Copy& copy) { return copy.settles(edges) && (copy.games & game) != 0; });
  if (found == recent_.end()) {
    if (!finder_) finder_.emplace(border_);  // Adding up parts needs none.
    const SmallGraph graph(edges, order_);
    const std::optional<Finder::Proposal> proposal = finder_->propose(graph, game);
    if (!proposal) reject_unsettled(graph, game);
    const Listed& listed = border_.at(proposal->listed);
    const Copy copy{listed.graph.renamed(proposal->names), listed.wins, listed.games,
                    proposal->listed};
    if (!copy.settles(edges) || (copy.games & game) == 0) throw std::logic_error("a false match");
    constexpr std::size_t kRecent = 256;
    if (recent_.size() == kRecent) recent_.pop_back();
    found = recent_.insert(recent_.end(), copy);
  }
  std::rotate(recent_.begin(), found, found + 1);
  return recent_.front();
}

/// Walks from the graph to the border, to name what the list lacks.
void BorderCheck::reject_unsettled(SmallGraph graph, unsigned game) const {
  const std::string unsettled = graph.graph6();
  const auto wins = [&](const SmallGraph& other) { return (games_won(other) & game) != 0; };
  const bool verdict = wins(graph);
  for (int pair = 0; pair < graph.pairs(); ++pair) {
    if (graph.edges[pair] == verdict && wins(graph.flipped(pair)) == verdict) {
      graph = graph.flipped(pair);
    }
  }
  throw Rejected(file_of(verdict, game) + " lacks " + graph.graph6() + ": in " + the_game(game) +
                 ", " + unsettled + " contains no listed winner and lies in no listed loser");
}

}  // namespace snakeg::verifier
