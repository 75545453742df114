#include "solve/stream_solver.hpp"

#include <algorithm>
#include <chrono>

namespace snakeg {

void StreamSolver::run() {
  ThreadPool& pool = context_.pool();
  for (std::unique_lock lock(mutex_);; lock.lock()) {
    has_input_.wait(lock, [&] { return queued_ > 0 || closed_; });
    if (closed_) return;
    round_over_ = false;
    at_work_ = 0;
    lock.unlock();
    pool.run(pool.size(), [&](WorkQueue& /*queue*/, int thread) {
      // An exception takes the solver with it, and so its share of the memory and of the card.
      std::unique_ptr<BulkSolver> solver = std::move(solvers_[thread]);
      if (!solver) solver = std::make_unique<BulkSolver>(context_, Recall::nothing);
      while (join_round()) work(*solver);
      solvers_[thread] = std::move(solver);
    });
  }
}

/// Waits for a graph to be queued, and helps with large ones meanwhile. False at the round's end.
bool StreamSolver::join_round() {
  ThreadPool& pool = context_.pool();
  pool.help_until([&] {
    pool.cancellation().check();
    return queued_ > 0 || round_over_;
  });
  const std::lock_guard lock(mutex_);
  if (!round_over_) ++at_work_;
  return !round_over_;
}

void StreamSolver::work(BulkSolver& solver) {
  const Questions questions = Questions::of(context_.options());
  for (std::size_t started = 0;;) {
    context_.pool().cancellation().check();
    if (Entry* const entry = claim()) {
      Decision decision;
      Inquiry* open = solver.start(entry->graph, questions, decision, context_.seconds_per_graph());
      if (open == nullptr) {
        finish(*entry, decision);
      } else {
        open->then = [this, entry](const Graph&, const Decision& late) { finish(*entry, late); };
      }
      if (++started % kGraphsPerCollect == 0) solver.engine().collect();
    } else if (solver.engine().busy()) {
      solver.engine().wait();
    } else {
      break;
    }
  }
  const std::lock_guard lock(mutex_);
  if (--at_work_ == 0 && queued_ == 0) round_over_ = true;
}

StreamSolver::Entry* StreamSolver::claim() {
  const std::lock_guard lock(mutex_);
  if (queued_ == 0) return nullptr;
  Entry* const entry = &entries_[entries_.size() - queued_--];
  ++claimed_;
  if (is_callers_turn()) callers_turn_.notify_one();
  return entry;
}

void StreamSolver::finish(Entry& entry, const Decision& decision) {
  std::string answer = describe_(entry.graph, decision);
  const std::lock_guard lock(mutex_);
  entry.answer = std::move(answer);
  --unanswered_;
  if (is_callers_turn()) callers_turn_.notify_one();
}

void StreamSolver::close() {
  context_.pool().cancellation().raise();
  const std::lock_guard lock(mutex_);
  closed_ = true;
  has_input_.notify_one();
}

/// The queue is filled up when it is half empty, so that the caller is seldom woken.
std::size_t StreamSolver::shortfall() const {
  constexpr std::size_t kQueuedPerThread = 512;
  const std::size_t threads = solvers_.size();
  const std::size_t full = std::min(2 * threads + claimed_, kQueuedPerThread * threads);
  const std::size_t queued = queued_;
  return queued <= full / 2 ? full - queued : 0;
}

bool StreamSolver::is_callers_turn() const {
  if (unanswered_ == 0) return true;
  return has_more_ && shortfall() > 0 && (entries_.size() < kMostHeld || entries_.front().answer);
}

std::size_t StreamSolver::wanted() {
  const std::lock_guard lock(mutex_);
  return std::min(shortfall(), kMostHeld - std::min(entries_.size(), kMostHeld));
}

void StreamSolver::put(std::vector<Graph> graphs) {
  const std::lock_guard lock(mutex_);
  for (Graph& graph : graphs) entries_.push_back({std::move(graph)});
  unanswered_ += graphs.size();
  queued_ += graphs.size();
  has_input_.notify_one();
}

std::vector<std::string> StreamSolver::take(bool has_more, double seconds) {
  std::unique_lock lock(mutex_);
  has_more_ = has_more;
  callers_turn_.wait_for(lock, std::chrono::duration<double>(seconds),
                         [&] { return is_callers_turn(); });
  std::vector<std::string> answers;
  for (; !entries_.empty() && entries_.front().answer; entries_.pop_front()) {
    answers.push_back(std::move(*entries_.front().answer));
  }
  return answers;
}

}  // namespace snakeg
