// Takes the place of cuda_device.cu in a build without the CUDA toolkit.
#include "cuda/device.hpp"

namespace snakeg {

std::unique_ptr<Device> open_cuda_device(const LaunchShape& /*shape*/,
                                         std::uint64_t /*most_bytes*/) {
  throw NoDevice("no GPU to use: this snakeg was built without CUDA");
}

bool built_with_cuda() { return false; }

}  // namespace snakeg
