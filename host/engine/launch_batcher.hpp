// The requests that wait for a launch, and the rule for which go next. The caller does the locking.
//
// All graphs of a launch must share a kernel, a size of arena and a size of block, so there is a
// bin for each combination. The next launch is, in this order of preference: a bin that has been
// passed over too often; one request for the whole device; the heaviest bin, if it fills a launch
// or there is no point in waiting; or a bin that has waited too long.
#pragma once

#include <array>
#include <cstddef>
#include <deque>

#include "engine/device_request.hpp"
#include "system/deadline.hpp"
#include "tuning/gpu.hpp"

namespace snakeg {

class LaunchBatcher {
 public:
  /// A launch is full at a weight of `launch`. A small graph weighs 1, and a large one more.
  explicit LaunchBatcher(std::size_t launch) : launch_(launch) {}

  [[nodiscard]] std::size_t weight_of(const DeviceRequest& request) const;
  void add(std::unique_ptr<DeviceRequest> request);
  /// The requests for the whole device.
  [[nodiscard]] int wholes() const { return static_cast<int>(bins_[kWhole].requests.size()); }

  struct LaunchPolicy {
    /// No other whole-device solve is running.
    bool whole_may_run;
    /// Nothing is gained by waiting for more, so a launch need not be full.
    bool hurry;
  };
  [[nodiscard]] bool has_launch(LaunchPolicy policy) const { return due(policy) != kNone; }
  /// Empty if none is due.
  DeviceRequests take_launch(LaunchPolicy policy);
  /// Removes the requests of one completion queue, or with null those of all.
  DeviceRequests take_all(const CompletionQueue* completions);

 private:
  struct Bin {
    std::deque<std::unique_ptr<DeviceRequest>> requests;
    std::size_t weight = 0;
    Stopwatch age;
    int passed_over = 0;
  };
  /// There is a bin for each layout of words, size of arena and size of block. The last bin is for
  /// the whole device.
  static constexpr std::size_t kWhole = std::size_t{kWordLayouts} * 2 * tuning::kBlockSizes;
  static constexpr std::size_t kNone = kWhole + 1;

  static std::size_t bin_of(const DeviceRequest& request);
  [[nodiscard]] std::size_t due(LaunchPolicy policy) const;

  std::size_t launch_;
  std::array<Bin, kWhole + 1> bins_;
};

}  // namespace snakeg
