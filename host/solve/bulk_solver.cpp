#include "solve/bulk_solver.hpp"

#include <cassert>
#include <utility>

#include "solve/costs.hpp"

namespace snakeg {

PendingGraph::PendingGraph(Decider& decider, Graph graph, const Questions& questions,
                           const Decision& decision)
    : decider_(decider), graph_(std::move(graph)), questions_(questions), decision_(decision) {}

Query PendingGraph::verdict_query(bool persists) const {
  // Only a graph with many states has theorems left to try.
  return {graph_,
          {.seconds = decision_.seconds_left,
           .by_shortcuts = !suits_dense_engine(graph_),
           .persists = persists}};
}

std::optional<Query> PendingGraph::next() {
  if (decision_.strong == Verdict::undecided && !decision_.limit) {
    // Bounds on the score come before any further rounds, which could take all the time.
    return verdict_query(!questions_.score);
  }
  for (; step_ != Step::done; begin_next_step()) {
    if (step_ == Step::verdict_again && questions_.score &&
        decision_.strong == Verdict::undecided && decision_.limit == Reason::memory_limit &&
        decision_.seconds_left != kNoTimeLimit) {
      return verdict_query(true);
    }
    std::optional<Query> query = score_         ? score_->next()
                                 : extremality_ ? extremality_->next()
                                                : std::nullopt;
    if (query) return query;
  }
  return std::nullopt;
}

void PendingGraph::take(const Decision& answer) {
  if (score_) return score_->take(answer);
  if (extremality_) return extremality_->take(answer);
  if (step_ != Step::verdict_again) {
    decision_ = answer;
  } else if (answer.limit) {
    decision_.note_limit(answer);
    decision_.reason = answer.reason;
    begin_next_step();
  } else {
    decision_ = answer;
    step_ = Step::verdict;
  }
}

void PendingGraph::begin_next_step() {
  assert(step_ != Step::done);
  score_.reset();
  extremality_.reset();
  const auto test = [&](Game game, Verdict kind, std::optional<bool>& extreme) {
    extremality_.emplace(decider_, graph_, game, kind, decision_, extreme);
  };
  step_ = static_cast<Step>(static_cast<int>(step_) + 1);
  if (step_ == Step::score && questions_.score) {
    score_.emplace(graph_, decider_.options(), questions_.game, decision_);
  } else if (step_ == Step::minimal && questions_.minimal) {
    test(questions_.game, Verdict::win, decision_.minimal);
  } else if (step_ == Step::weakly_minimal && questions_.weakly_minimal) {
    // A subgraph that wins the strong game also wins the weak one.
    decision_.has_slack |= decision_.strong == Verdict::win && decision_.minimal == false;
    test(Game::weak, Verdict::win, decision_.weakly_minimal);
  } else if (step_ == Step::maximal && questions_.maximal) {
    test(questions_.game, Verdict::loss, decision_.maximal);
  } else if (step_ == Step::weakly_maximal && questions_.weakly_maximal) {
    // If every added edge wins the strong game, it also wins the weak one.
    if (decision_.weak == Verdict::loss && decision_.maximal == true) {
      decision_.weakly_maximal = true;
    } else {
      test(Game::weak, Verdict::loss, decision_.weakly_maximal);
    }
  }
}

PendingGraph* BulkSolver::start_queries(const Graph& graph, const Questions& questions,
                                        Decision& decision) {
  const auto pending = pending_.emplace(pending_.end(), decider_, graph, questions, decision);
  if (!advance(pending)) return &*pending;
  decision = pending->decision_;
  pending_.erase(pending);
  return nullptr;
}

bool BulkSolver::advance(std::list<PendingGraph>::iterator pending) {
  const Decider::Then resume = [this, pending](const Decision& answer) {
    pending->take(answer);
    if (!advance(pending)) return;
    assert(pending->callback);
    pending->callback(pending->graph_, pending->decision_);
    pending_.erase(pending);
  };
  while (const std::optional<Query> query = pending->next()) {
    Decision answer;
    if (!decider_.start(query->graph, query->goal, answer, resume)) return false;
    pending->take(answer);
  }
  return true;
}

}  // namespace snakeg
