#include "solve/bulk_solver.hpp"

#include <utility>

namespace snakeg {

Inquiry::Inquiry(Decider& decider, Graph graph, const Questions& questions,
                 const Decision& decision)
    : decider_(decider), graph_(std::move(graph)), questions_(questions), decision_(decision) {}

std::optional<Query> Inquiry::next() {
  if (decision_.strong == Verdict::undecided && !decision_.limit) {
    return Query{graph_, {.seconds = decision_.seconds_left, .by_shortcuts = false}};
  }
  for (; step_ != Step::done; begin_next_step()) {
    std::optional<Query> query = score_         ? score_->next()
                                 : extremality_ ? extremality_->next()
                                                : std::nullopt;
    if (query) return query;
  }
  return std::nullopt;
}

void Inquiry::take(const Decision& answer) {
  if (score_) return score_->take(answer);
  if (extremality_) return extremality_->take(answer);
  decision_ = answer;
}

void Inquiry::begin_next_step() {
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
    // An edge that the strong game can spare, the weak game can too.
    decision_.has_slack |= decision_.strong == Verdict::win && decision_.minimal == false;
    test(Game::weak, Verdict::win, decision_.weakly_minimal);
  } else if (step_ == Step::maximal && questions_.maximal) {
    test(questions_.game, Verdict::loss, decision_.maximal);
  } else if (step_ == Step::weakly_maximal && questions_.weakly_maximal) {
    // What wins the strong game wins the weak.
    if (decision_.weak == Verdict::loss && decision_.maximal == true) {
      decision_.weakly_maximal = true;
    } else {
      test(Game::weak, Verdict::loss, decision_.weakly_maximal);
    }
  }
}

Inquiry* BulkSolver::inquire(const Graph& graph, const Questions& questions, Decision& decision) {
  const auto inquiry = inquiries_.emplace(inquiries_.end(), decider_, graph, questions, decision);
  if (!pursue(inquiry)) return &*inquiry;
  decision = inquiry->decision_;
  inquiries_.erase(inquiry);
  return nullptr;
}

bool BulkSolver::pursue(std::list<Inquiry>::iterator inquiry) {
  const Decider::Then resume = [this, inquiry](const Decision& answer) {
    inquiry->take(answer);
    if (!pursue(inquiry)) return;
    inquiry->then(inquiry->graph_, inquiry->decision_);
    inquiries_.erase(inquiry);
  };
  while (const std::optional<Query> query = inquiry->next()) {
    Decision answer;
    if (!decider_.start(query->graph, query->goal, answer, resume)) return false;
    inquiry->take(answer);
  }
  return true;
}

}  // namespace snakeg
