// snakeg pick: a filter that writes only graphs.
#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

#include "cli/commands.hpp"
#include "cli/results.hpp"
#include "cli/solving_stage.hpp"
#include "formats/quantities.hpp"
#include "graph/spanning.hpp"
#include "graph/symmetry.hpp"

namespace snakeg {
namespace {

/// The conditions that refer to files of graphs.
class Lists {
 public:
  explicit Lists(const PickArguments& pick) {
    for (const std::string& file : pick.in) sets_.emplace_back(canonical_set(file), true);
    for (const std::string& file : pick.not_in) sets_.emplace_back(canonical_set(file), false);
    for (const std::string& file : pick.spanned_by) {
      std::vector<Graph>& patterns = patterns_.emplace_back();
      each_graph_in(file, [&](const Graph& graph) { patterns.push_back(graph); });
    }
  }

  /// Empty if a search ran out.
  [[nodiscard]] std::optional<bool> admit(const Graph& graph) const {
    if (!sets_.empty()) {
      const std::string canonical = canonical_form(graph).graph6();
      for (const auto& [set, wanted] : sets_) {
        if (set.contains(canonical) != wanted) return false;
      }
    }
    std::optional<bool> all = true;
    for (const std::vector<Graph>& patterns : patterns_) {
      std::optional<bool> any = false;
      for (auto pattern = patterns.begin(); pattern != patterns.end() && any != true; ++pattern) {
        if (const std::optional<bool> fits = spans(*pattern, graph); fits != false) any = fits;
      }
      if (any == false) return false;
      if (!any) all.reset();
    }
    return all;
  }

 private:
  using GraphSet = std::unordered_set<std::string>;

  template <class Visit>
  static void each_graph_in(const std::string& file, const Visit& visit) {
    Inputs inputs;
    inputs.files = {file};
    each_graph(inputs, [&](const NamedGraph& named) { visit(named.graph); });
  }

  static GraphSet canonical_set(const std::string& file) {
    GraphSet set;
    each_graph_in(file, [&](const Graph& graph) { set.insert(canonical_form(graph).graph6()); });
    return set;
  }

  std::vector<std::pair<GraphSet, bool>> sets_;
  std::vector<std::vector<Graph>> patterns_;
};

class PickStage final : public SolvingStage {
 public:
  PickStage(const PickArguments& pick, const Lists& lists, Workshop& workshop)
      : SolvingStage(workshop, Recall::precedents),
        pick_(pick),
        lists_(lists),
        seconds_(workshop.seconds_per_graph()),
        needs_verdict_(pick.winnable || pick.unwinnable || pick.weak_only || options().minimal),
        needs_shape_(pick.non_hamiltonian || !pick.in.empty() || !pick.not_in.empty() ||
                     !pick.spanned_by.empty()) {}

  void process(const GraphBatch& batch, Piece& piece) override {
    for (std::size_t i = 0; i < batch.graphs.size(); ++i) {
      // The conditions that need no game come first, and spare the solver the graphs that fail.
      const std::optional<bool> by_shape = needs_shape_ ? has_shape(batch.graphs[i]) : true;
      if (by_shape == false) continue;
      const bool is_sure = by_shape.has_value();
      if (!needs_verdict_) {
        write(batch, i, is_sure, piece);
        continue;
      }
      solve(batch, i,
            [this, is_sure](const GraphBatch& from, std::size_t k, const Decision& decision,
                            Piece& to) {
              const std::optional<bool> by_game = passes(decision);
              if (!by_game) from.undecided(k, describe_limit(decision, options()), to);
              if (by_game == true) write(from, k, is_sure, to);
            });
    }
  }

 private:
  static void write(const GraphBatch& batch, std::size_t i, bool is_sure, Piece& piece) {
    if (!is_sure) {
      return batch.undecided(i, "the search for a spanning subgraph reached its limit", piece);
    }
    ++piece.totals.hits;
    batch.append_graph(i, piece.results);
    piece.results += '\n';
  }

  /// Empty if a search ran out.
  [[nodiscard]] std::optional<bool> has_shape(const Graph& graph) const {
    const Found cycle = pick_.non_hamiltonian ? is_hamiltonian(graph, seconds_) : Found::no;
    const std::optional<bool> listed = cycle == Found::yes ? false : lists_.admit(graph);
    return listed == true && cycle == Found::unknown ? std::nullopt : listed;
  }

  [[nodiscard]] std::optional<bool> passes(const Decision& decision) const {
    const Verdict verdict = decision.verdict(options().game);
    if (verdict == Verdict::undecided) return std::nullopt;
    if (verdict == Verdict::win ? pick_.unwinnable : pick_.winnable) return false;
    if (pick_.weak_only && decision.strong == decision.weak) return false;
    return options().minimal ? decision.minimal : true;
  }

  const PickArguments& pick_;
  const Lists& lists_;
  double seconds_;
  bool needs_verdict_;
  bool needs_shape_;
};

}  // namespace

Status pick_command(const Invocation& invocation, Console& console) {
  Workshop workshop(invocation.options, console.watchers());
  const Lists lists(invocation.pick);
  const StreamTotals totals = run_pipeline(invocation, console, workshop.crew(), [&] {
    return std::make_unique<PickStage>(invocation.pick, lists, workshop);
  });
  console.conclude(fmt::format("picked {} of {}, {} undecided; {}", totals.hits,
                               counted(totals.graphs, "graph"), totals.undecided,
                               rough_duration(console.seconds())));
  return totals.status;
}

}  // namespace snakeg
