#include "solve/stream_solver.hpp"

#include <algorithm>
#include <cassert>
#include <chrono>

#include "tuning/batches.hpp"

namespace snakeg {

void StreamSolver::run() {
  using Map = OrderedMap<Graph, std::string>;
  const Questions questions = Questions::of(context_.options());
  const auto source = [this](bool /*may_block*/) { return claim(); };
  const auto report = [this](const Graph& graph, const Decision& decision, std::string& answer) {
    answer = describe_(graph, decision);
  };
  Map map(context_.pool(), {.deliver = [this](std::string& answer) { deliver(answer); }});
  map.run(context_.pool().size(), [&](Map::Worker& worker, WorkQueue& /*queue*/, int /*thread*/) {
    BulkSolver solver(context_, Recall::nothing);
    solver.for_each_task(worker, source, [&](Map::Task& task) {
      solver.solve(task, task.item(), questions, report);
    });
  });
}

SourceReply<Graph> StreamSolver::claim() {
  const std::lock_guard lock(mutex_);
  if (queue_.empty()) return {SourceState::not_yet};
  SourceReply<Graph> first{SourceState::ready, claimed_++, std::move(queue_.front())};
  queue_.pop_front();
  if (is_callers_turn()) callers_turn_.notify_one();
  return first;
}

void StreamSolver::deliver(std::string& answer) {
  const std::lock_guard lock(mutex_);
  answers_.push_back(std::move(answer));
  assert(taken_ + answers_.size() <= claimed_);
  if (is_callers_turn()) callers_turn_.notify_one();
}

void StreamSolver::close() {
  context_.pool().cancellation().raise();
  context_.pool().wake();
}

/// The graphs that the queue lacks. It is refilled only once it is half empty, so that the caller
/// is seldom woken.
std::size_t StreamSolver::shortfall() const {
  const std::size_t threads = context_.pool().size();
  const std::size_t full = std::min(tuning::kFirstQueuedPerThread * threads + claimed_,
                                    tuning::kMostQueuedPerThread * threads);
  return queue_.size() <= full / 2 ? full - queue_.size() : 0;
}

/// Whether every graph has its answer, or the caller could refill the queue, if need be by first
/// taking some answers to make room.
bool StreamSolver::is_callers_turn() const {
  if (answers_.size() == held()) return true;
  return has_more_ && shortfall() > 0 && (held() < tuning::kMostStreamGraphs || !answers_.empty());
}

std::size_t StreamSolver::wanted() {
  const std::lock_guard lock(mutex_);
  const std::size_t room = tuning::kMostStreamGraphs - std::min(held(), tuning::kMostStreamGraphs);
  return std::min(shortfall(), room);
}

void StreamSolver::put(std::vector<Graph> graphs) {
  {
    const std::lock_guard lock(mutex_);
    std::ranges::move(graphs, std::back_inserter(queue_));
  }
  context_.pool().wake();
}

std::vector<std::string> StreamSolver::take(bool has_more, double seconds) {
  std::unique_lock lock(mutex_);
  has_more_ = has_more;
  callers_turn_.wait_for(lock, std::chrono::duration<double>(seconds),
                         [&] { return is_callers_turn(); });
  taken_ += answers_.size();
  return std::exchange(answers_, {});
}

}  // namespace snakeg
