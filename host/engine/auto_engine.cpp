#include "engine/auto_engine.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "engine/device_check.hpp"
#include "engine/device_engine.hpp"
#include "engine/estimate.hpp"

namespace snakeg {

SpareCard::SpareCard(Opener open, std::uint64_t states_to_repay, const QueueOptions& options,
                     Watchers watchers)
    : open_(std::move(open)),
      states_to_repay_(states_to_repay),
      options_(options),
      watchers_(std::move(watchers)) {}

DeviceQueue* SpareCard::after(double states, Engine& cpu) {
  const auto enough = static_cast<double>(states_to_repay_);
  if ((states_ += static_cast<std::uint64_t>(std::min(states, enough))) < states_to_repay_) {
    return nullptr;
  }
  const Stopwatch opening;
  std::unique_lock lock(opening_, std::try_to_lock);
  if (!lock && states < enough) return nullptr;
  if (!lock) lock.lock();
  if (!queue_ && !absent_) open(cpu);
  Deadline::excuse(opening.seconds());
  return queue_.get();
}

void SpareCard::open(Engine& cpu) {
  const auto warn = [&](const std::string& trouble) {
    watchers_.warning("the GPU is not used: " + trouble);
  };
  try {
    std::unique_ptr<Device> device = open_();
    if (!agrees_with_cpu(*device, cpu)) throw DeviceError("its results differ from the CPU's");
    queue_ = std::make_unique<DeviceQueue>(std::move(device), options_, watchers_);
  } catch (const NoDevice&) {
    // Most machines have none, and that is no news.
  } catch (const DeviceFull&) {
    warn("it has too little memory free, or within the memory limit");
  } catch (const DeviceError& error) {
    warn(error.what());
  }
  absent_ = !queue_;
}

AutoEngine::AutoEngine(SpareCard& card, std::unique_ptr<Engine> cpu,
                       const Cancellation& cancellation)
    : card_(card), cancellation_(cancellation), engine_(std::move(cpu)) {}

void AutoEngine::ask_for_card(const Board& board, double least_states) {
  if (has_card_ || card_.absent()) return;
  const double states = guess_states(board);
  if (states < least_states) return;
  if (DeviceQueue* queue = card_.after(states, *engine_)) {
    engine_ = std::make_unique<DeviceEngine>(*queue, std::move(engine_), cancellation_);
    has_card_ = true;
  }
}

void AutoEngine::solve(Job& job) {
  // A smaller job would stay on the CPU anyway, so it is no reason to start a card.
  constexpr double kStatesToFillCard = 5e6;
  ask_for_card(job.board, kStatesToFillCard);
  engine_->solve(job);
}

bool AutoEngine::start(Job& job, const Then& then) {
  ask_for_card(job.board, 0);
  return engine_->start(job, then);
}

}  // namespace snakeg
