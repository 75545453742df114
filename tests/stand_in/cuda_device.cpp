// The launch code itself, with this folder's headers in the place of CUDA's.
#include <cuda_runtime.h>

#include "cuda/cuda_device.cu"
