#include "solve/inquiry.hpp"

#include <utility>

#include "graph/twins.hpp"
#include "solve/solver.hpp"

namespace snakeg {

Inquiry::Inquiry(Solver& solver, Graph graph, const Questions& questions, const Decision& decision)
    : solver_(solver),
      graph_(std::move(graph)),
      questions_(questions),
      decision_(decision),
      needs_verdict_(decision.strong == Verdict::undecided && !decision.limit) {}

std::optional<Job> Inquiry::next() {
  if (needs_verdict_) return Job{fold_twins(graph_), decision_.seconds_left};
  for (; step_ != Step::done; begin_next_step()) {
    std::optional<Job> job = score_        ? score_->next()
                             : minimality_ ? minimality_->next()
                                           : std::nullopt;
    if (job) return job;
  }
  return std::nullopt;
}

void Inquiry::take(const Job& job) {
  if (std::exchange(needs_verdict_, false)) return solver_.take_verdict(graph_, job, decision_);
  score_ ? score_->take(job) : minimality_->take(job);
}

void Inquiry::begin_next_step() {
  score_.reset();
  minimality_.reset();
  step_ = static_cast<Step>(static_cast<int>(step_) + 1);
  if (step_ == Step::score && questions_.score) {
    score_.emplace(graph_, questions_.game, decision_);
  } else if (step_ == Step::minimal && questions_.minimal) {
    minimality_.emplace(solver_, graph_, questions_.game, decision_, decision_.minimal);
  } else if (step_ == Step::weakly_minimal && questions_.weakly_minimal) {
    // An edge that the strong game can spare, the weak game can too.
    decision_.has_spare_edge |= decision_.strong == Verdict::win && decision_.minimal == false;
    minimality_.emplace(solver_, graph_, Game::weak, decision_, decision_.weakly_minimal);
  }
}

}  // namespace snakeg
