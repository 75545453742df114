#pragma once

#include <cuda_runtime.h>
#include <thrust/execution_policy.h>

#include <numeric>

namespace thrust {

template <class Value>
void exclusive_scan(DevicePolicy /*policy*/, Value* first, Value* last, Value* to) {
  run_for_thrust([&] { std::exclusive_scan(first, last, to, Value{}); });
}

}  // namespace thrust
