# The GPU's own code is a target apart, so that a program that links the library need not enable
# CUDA. Either way it is one object, which the stand-in's takes the place of.
if(NOT SNAKEG_HAS_CUDA)
  add_library(snakeg_gpu OBJECT no_cuda.cpp)
  snakeg_warnings(snakeg_gpu)
else()
  add_library(snakeg_gpu OBJECT cuda_device.cu)
  # Calling a host function from a kernel gives only a warning, and an empty kernel.
  target_compile_options(snakeg_gpu PRIVATE "SHELL:-Werror all-warnings" --threads=2
    -Wno-deprecated-gpu-targets)
  if(SNAKEG_WERROR)
    get_property(launcher TARGET snakeg_gpu PROPERTY CUDA_COMPILER_LAUNCHER)
    set_property(TARGET snakeg_gpu PROPERTY CUDA_COMPILER_LAUNCHER
      bash ${PROJECT_SOURCE_DIR}/cmake/refuse-spills.sh ${launcher})
  endif()
endif()
snakeg_layer(../cuda USES game EXCLUDE "/no_cuda\\.cpp$")
target_link_libraries(snakeg_gpu PRIVATE snakeg_cuda)
