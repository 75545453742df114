#include "solve/solver.hpp"

#include "graph/twins.hpp"

namespace snakeg {

Solver::Solver(Workshop& workshop, Recall recall)
    : workshop_(workshop), engine_(workshop.new_engine()) {
  if (recall == Recall::precedents && options().shortcuts) {
    learner_ = std::make_unique<Learner>(*engine_, workshop.precedents());
  }
}

bool Solver::try_shortcuts(const Graph& graph, Decision& decision, Found hamiltonian) {
  if (graph.order() == 0) {  // Nothing to cover, and nothing for the engine to build.
    decision.strong = decision.weak = Verdict::win;
    return true;
  }
  if (!options().shortcuts) return false;
  const Deadline deadline(decision.seconds_left);
  std::optional<Ruling> ruling;
  if (!learns_from(graph)) {
    ruling = rule_by_theorems(graph, nullptr, decision.seconds_left);
  } else if (const auto precedent = learner_->rule(graph, hamiltonian)) {
    ruling = {precedent->wins ? Verdict::win : Verdict::loss, Reason::engine};
    decision.has_spare_edge = precedent->wins && precedent->edges != edge_set(graph);
  }
  decision.seconds_left = deadline.seconds_left();
  if (!ruling) return false;
  decision.strong = decision.weak = ruling->verdict;
  decision.reason = ruling->reason;
  return true;
}

void Solver::take_verdict(const Graph& graph, const Job& job, Decision& decision) {
  decision.strong = job.verdict(Game::strong);
  decision.weak = job.verdict(Game::weak);
  decision.reason = job.limit.value_or(Reason::engine);
  decision.states = job.limit ? 0 : job.signature.states;
  decision.seconds_left = job.seconds_left;
  decision.note_limit(job);
  if (learns_from(graph)) learner_->study(graph, job);
}

void Solver::solve_now(const Graph& graph, Decision& decision) {
  Job job{fold_twins(graph), decision.seconds_left};
  engine_->solve(job);
  take_verdict(graph, job, decision);
}

Decision Solver::decide(const Graph& graph, double seconds) {
  Decision decision;
  decision.seconds_left = seconds;
  if (try_shortcuts(graph, decision)) return decision;
  if (learns_from(graph)) learner_->miss();
  solve_now(graph, decision);
  return decision;
}

Inquiry* Solver::start(const Graph& graph, const Questions& questions, Decision& decision,
                       Found hamiltonian) {
  decision.seconds_left = workshop_.seconds_per_graph();
  if (try_shortcuts(graph, decision, hamiltonian)) {
    // Nearly every graph of a census or a filter ends here.
    if (!questions.score && !questions.minimal) return nullptr;
    if (!questions.score && plainly_not_minimal(decision, questions.game)) {
      decision.minimal = false;
      if (questions.weakly_minimal) decision.weakly_minimal = false;
      return nullptr;
    }
  } else if (learns_from(graph) && learner_->miss()) {
    solve_now(graph, decision);
  }
  const auto inquiry = inquiries_.emplace(inquiries_.end(), *this, graph, questions, decision);
  if (!pursue(inquiry)) return &*inquiry;
  decision = inquiry->decision();
  inquiries_.erase(inquiry);
  return nullptr;
}

bool Solver::pursue(Inquiries::iterator inquiry) {
  const Engine::Then resume = [this, inquiry](const Job& job) {
    inquiry->take(job);
    if (!pursue(inquiry)) return;
    inquiry->then(inquiry->graph(), inquiry->decision());
    inquiries_.erase(inquiry);
  };
  while (std::optional<Job> job = inquiry->next()) {
    if (!engine_->start(*job, resume)) return false;
    inquiry->take(*job);
  }
  return true;
}

}  // namespace snakeg
