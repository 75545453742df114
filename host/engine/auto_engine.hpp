// The `auto` back end: the CPU, until there has been enough work to repay starting a card.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>

#include "engine/device_queue.hpp"
#include "engine/engine.hpp"

namespace snakeg {

/// A card that all threads share, opened on first need and checked before it is trusted.
class SpareCard {
 public:
  using Opener = std::function<std::unique_ptr<Device>()>;
  /// About a third of a second on one core, which is what starting CUDA takes.
  static constexpr std::uint64_t kStatesToRepay = 80'000'000;

  SpareCard(Opener open, std::uint64_t states_to_repay, const QueueOptions& options,
            Watchers watchers);

  /// Adds to the work that a card could have done. Gives the card's queue once that is enough, if
  /// there is a card and it agrees with `cpu`. While one thread opens it the others get null,
  /// unless their own work is worth the wait.
  DeviceQueue* after(double states, Engine& cpu);
  /// Whether it is known that no card will come.
  [[nodiscard]] bool absent() const { return absent_; }

 private:
  void open(Engine& cpu);

  Opener open_;
  std::uint64_t states_to_repay_;
  QueueOptions options_;
  Watchers watchers_;
  std::atomic<std::uint64_t> states_ = 0;
  std::atomic<bool> absent_ = false;
  std::mutex opening_;
  std::unique_ptr<DeviceQueue> queue_;
};

class AutoEngine final : public Engine {
 public:
  AutoEngine(SpareCard& card, std::unique_ptr<Engine> cpu, const Cancellation& cancellation);

  void solve(Job& job) override;
  bool start(Job& job, const Then& then) override;
  void collect() override { engine_->collect(); }
  void wait() override { engine_->wait(); }
  [[nodiscard]] bool busy() const override { return engine_->busy(); }

 private:
  void ask_for_card(const Board& board, double least_states);

  SpareCard& card_;
  const Cancellation& cancellation_;
  /// The CPU's, and later the card's.
  std::unique_ptr<Engine> engine_;
  bool has_card_ = false;
};

}  // namespace snakeg
