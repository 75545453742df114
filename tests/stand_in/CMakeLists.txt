# The program on the stand-in GPU. Its own open_cuda_device comes before the library's, which the
# linker therefore leaves out.
add_executable(snakeg_stand_in cuda_device.cpp heap.cpp kernels.cpp machine.cpp memory.cpp
                               runtime.cpp stream.cpp)
snakeg_warnings(snakeg_stand_in)
snakeg_assertions(snakeg_stand_in)
target_include_directories(snakeg_stand_in BEFORE PRIVATE .)
target_link_libraries(snakeg_stand_in PRIVATE snakeg_cli snakeg_cuda)
set_target_properties(snakeg_stand_in PROPERTIES OUTPUT_NAME snakeg-stand-in
                                                 RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
