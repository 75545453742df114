#pragma once

#include <cuda_runtime.h>
#include <thrust/execution_policy.h>

#include <numeric>

namespace thrust {

template <class Value, class Sum>
Sum reduce(DevicePolicy /*policy*/, const Value* first, const Value* last, Sum sum) {
  run_for_thrust([&] { sum = std::accumulate(first, last, sum); });
  return sum;
}

}  // namespace thrust
