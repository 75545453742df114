# The card's own code is a target apart, so that a program that links the library need not enable
# CUDA. Either way it is one object, which the stand-in's takes the place of.
snakeg_layer(../cuda USES game EXCLUDE "/no_cuda\\.cpp$")
if(NOT SNAKEG_HAS_CUDA)
  add_library(snakeg_card OBJECT no_cuda.cpp)
  snakeg_warnings(snakeg_card)
else()
  add_library(snakeg_card OBJECT cuda_device.cu)
  # Calling a host function from a kernel gives only a warning, and an empty kernel.
  target_compile_options(snakeg_card PRIVATE "SHELL:-Werror all-warnings" --threads=2)
  if(SNAKEG_WERROR)
    target_compile_options(snakeg_card PRIVATE -Xptxas=--warn-on-spills)
  endif()
  target_link_libraries(snakeg PRIVATE
    $<BUILD_INTERFACE:${CUDAToolkit_LIBRARY_DIR}/libcudart_static.a>
    $<INSTALL_INTERFACE:CUDA::cudart_static> ${CMAKE_DL_LIBS} rt)
endif()
target_link_libraries(snakeg_card PRIVATE snakeg_cuda)
target_sources(snakeg PRIVATE $<TARGET_OBJECTS:snakeg_cuda> $<TARGET_OBJECTS:snakeg_card>)
