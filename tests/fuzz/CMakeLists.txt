# One libFuzzer program for each NAME_fuzz.cpp. scripts/fuzz builds and runs them.
file(GLOB targets CONFIGURE_DEPENDS *_fuzz.cpp)
foreach(source IN LISTS targets)
  cmake_path(GET source STEM target)
  add_executable(${target} ${source})
  snakeg_warnings(${target})
  target_link_libraries(${target} PRIVATE snakeg_internal)
  target_link_options(${target} PRIVATE -fsanitize=fuzzer)
endforeach()
