find_package(GTest REQUIRED)
find_package(pugixml REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp formats/*.cpp)
if(SNAKEG_SANITIZE STREQUAL thread)  # Its preset runs no test from these folders.
  list(FILTER sources EXCLUDE REGEX
    "/tests/(check|docs|endgame|findings|formats|game|graph|play|proofs|release)/[^/]*$")
endif()
add_executable(snakeg_tests ${sources})
snakeg_warnings(snakeg_tests)
snakeg_assertions(snakeg_tests)
target_link_libraries(snakeg_tests PRIVATE snakeg_internal snakeg_cuda GTest::gmock GTest::gtest_main
                                           pugixml::pugixml)
target_include_directories(snakeg_tests PRIVATE .)
target_compile_definitions(snakeg_tests PRIVATE ${SNAKEG_GRAPHVIZ_DEFINITIONS})
add_dependencies(snakeg_tests snakeg_program snakeg_checker snakeg_stand_in)
# The work is done in the library, so optimizing the tests would only slow the build.
target_compile_options(snakeg_tests PRIVATE -O0)
set_source_files_properties(support/shell.cpp PROPERTIES COMPILE_DEFINITIONS
  "SNAKEG_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";SNAKEG_PROGRAM_DIR=\"${PROJECT_BINARY_DIR}\"")
if(SNAKEG_SANITIZE)
  target_compile_definitions(snakeg_tests PRIVATE SNAKEG_SANITIZED)
endif()

# Built here so that it is linted; scripts/test-package builds it as a user would. Here it and the
# whole library go into a shared object, as a binding for another language needs them.
add_library(winners_shared SHARED ../examples/library/winners.cpp)
snakeg_warnings(winners_shared)
target_link_libraries(winners_shared PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,snakeg>)

include(GoogleTest)
gtest_discover_tests(snakeg_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600)

add_test(NAME Build.ChoosesArchitectures
  COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_SOURCE_DIR}/cmake/architectures_test.cmake)
include(cmake/Layers.cmake)
