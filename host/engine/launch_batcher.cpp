#include "engine/launch_batcher.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <utility>
#include "tuning/gpu.hpp"

namespace snakeg {

std::size_t LaunchBatcher::weight_of(const DeviceRequest& request) const {
  return static_cast<std::size_t>(
      std::clamp(request.states / tuning::kStatesPerWeight, 1.0, static_cast<double>(launch_)));
}

std::size_t LaunchBatcher::bin_of(const DeviceRequest& request) {
  if (request.placement == Placement::whole_device) return kWhole;
  const BatchKind kind = kind_of(request);
  // The layouts hold up to 13, 16, 32 and 64 vertices, which this numbers from 0 to 3. The one that
  // counts switches is the last.
  const std::size_t layout = with_word_for(kind, []<class Word>(Word) {
    return std::bit_width(Word::kMaxOrder / 16U) + (Word::kCountsSwitches ? 1U : 0U);
  });
  const std::size_t arena = request.placement == Placement::large_block ? 1 : 0;
  const int size = std::countr_zero(kind.fast_bytes / tuning::kLeastFastBytes);
  assert(layout < kWordLayouts && size < tuning::kBlockSizes);
  return (2 * layout + arena) * tuning::kBlockSizes + size;
}

void LaunchBatcher::add(std::unique_ptr<DeviceRequest> request) {
  Bin& bin = bins_[bin_of(*request)];
  if (bin.requests.empty()) {
    bin.age = {};
    bin.passed_over = 0;
  }
  bin.weight += weight_of(*request);
  bin.requests.push_back(std::move(request));
}

std::size_t LaunchBatcher::due(LaunchPolicy policy) const {
  std::size_t heaviest = 0;
  std::size_t stale = kNone;
  for (std::size_t i = 0; i < kWhole; ++i) {
    if (bins_[i].requests.empty()) continue;
    if (bins_[i].passed_over >= tuning::kMostLaunchesPassedOver) return i;
    if (bins_[i].age.seconds() >= tuning::kMostSecondsUnlaunched) stale = i;
    if (bins_[i].weight > bins_[heaviest].weight) heaviest = i;
  }
  if (policy.whole_may_run && !bins_[kWhole].requests.empty()) return kWhole;
  return bins_[heaviest].weight >= (policy.hurry ? 1 : launch_) ? heaviest : stale;
}

DeviceRequests LaunchBatcher::take_launch(LaunchPolicy policy) {
  const std::size_t chosen = due(policy);
  DeviceRequests requests;
  if (chosen == kNone) return requests;
  for (Bin& bin : bins_) ++bin.passed_over;
  Bin& bin = bins_[chosen];
  // A launch may be half as large again, so that it leaves no small remainder.
  const std::size_t left = bin.weight > launch_ + launch_ / 2 ? bin.weight - launch_ : 0;
  do {
    bin.weight -= weight_of(*bin.requests.front());
    requests.push_back(std::move(bin.requests.front()));
    bin.requests.pop_front();
  } while (chosen != kWhole && bin.weight > left);
  bin.age = {};
  bin.passed_over = 0;
  return requests;
}

DeviceRequests LaunchBatcher::take_all(const CompletionQueue* completions) {
  DeviceRequests requests;
  for (Bin& bin : bins_) {
    for (std::unique_ptr<DeviceRequest>& request : bin.requests) {
      if (completions != nullptr && request->completions != completions) continue;
      bin.weight -= weight_of(*request);
      requests.push_back(std::move(request));
    }
    std::erase(bin.requests, nullptr);
  }
  return requests;
}

}  // namespace snakeg
