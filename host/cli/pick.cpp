// snakeg pick: a filter that writes only graphs.
#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/solving_stage.hpp"
#include "system/quantities.hpp"

namespace snakeg {
namespace {

class PickStage final : public SolvingStage {
 public:
  PickStage(const Filter& filter, SolverContext& context, const Questions& questions)
      : SolvingStage(context, Recall::precedents, questions), filter_(filter) {}

  void process(const GraphBatch& batch, Output& output) override {
    const bool needs_shape = filter_.needs_shape();
    const bool needs_verdict = filter_.needs_verdict();
    for (std::size_t i = 0; i < batch.graphs.size(); ++i) {
      double seconds = context().seconds_per_graph();
      std::optional<bool> by_shape = true;
      Found hamiltonian = Found::unknown;
      if (needs_shape) {
        const Deadline deadline = context().deadline();
        by_shape = filter_.admits(batch.graphs[i], deadline, &hamiltonian);
        seconds = deadline.seconds_left();
      }
      if (by_shape == false) continue;
      const bool is_sure = by_shape.has_value();
      if (!needs_verdict) {
        write(batch, i, is_sure, output);
        continue;
      }
      solve(
          batch, i, seconds,
          [this, is_sure](const GraphBatch& from, std::size_t k, const Decision& decision,
                          Output& to) {
            const std::optional<bool> by_game = filter_.admits(decision);
            if (!by_game) from.undecided(k, describe_limit(decision, options()), to);
            if (by_game == true) write(from, k, is_sure, to);
          },
          hamiltonian);
    }
  }

 private:
  static void write(const GraphBatch& batch, std::size_t i, bool is_sure, Output& output) {
    if (!is_sure) {
      return batch.undecided(
          i, "the search for a spanning subgraph or an isomorphism reached its limit", output);
    }
    ++output.totals.hits;
    batch.append_graph(i, output.results);
    output.results += '\n';
  }

  const Filter& filter_;
};

}  // namespace

Status PickCommand::run(Console& console) const {
  Options asked = options;
  asked.minimal = conditions.minimal;
  SolverContext context(asked, console.watchers());
  const std::uint64_t memory = context.options().memory;
  Filter filter(conditions, options.game, memory / 2);
  const auto add_lists = [&](Filter::Relation relation, const std::vector<std::string>& files) {
    for (const std::string& file : files) {
      filter.add_list(relation, [&](const auto& visit) {
        each_graph({.files = {file}, .multigraph = inputs.multigraph},
                   [&](const NamedGraph& named) { visit(named.graph); });
      });
    }
  };
  try {
    add_lists(Filter::Relation::in, in);
    add_lists(Filter::Relation::not_in, not_in);
    add_lists(Filter::Relation::spanned_by, spanned_by);
  } catch (const Undecided&) {
    console.complain(
        fmt::format("every graph is undecided: the lists need more than half of the memory limit "
                    "of {} (--memory)",
                    rough_bytes(static_cast<double>(memory))));
    return Status::undecided;
  }
  Questions questions = Questions::of(asked);
  questions.maximal = conditions.maximal;
  const StreamTotals totals = run_pipeline(*this, console, context.pool(), [&] {
    return std::make_unique<PickStage>(filter, context, questions);
  });
  console.conclude(fmt::format("picked {} of {}, {} undecided; {}", totals.hits,
                               counted(totals.graphs, "graph"), totals.undecided,
                               rough_duration(console.seconds())));
  return totals.status;
}

}  // namespace snakeg
