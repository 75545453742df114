find_package(CLI11 REQUIRED)

# Apart from the program, since the tests link them a second time, for the stand-in card.
file(GLOB cli_sources CONFIGURE_DEPENDS *.cpp)
add_library(snakeg_commands OBJECT ${cli_sources})
snakeg_warnings(snakeg_commands)
snakeg_unity_by_folder(snakeg_commands)
target_link_libraries(snakeg_commands PUBLIC snakeg snakeg_internal PRIVATE CLI11::CLI11)
# It runs once, and optimizing CLI11 takes longer than building all the rest of the command line.
set_source_files_properties(arguments.cpp PROPERTIES COMPILE_OPTIONS -O0)

add_executable(snakeg_cli)
target_link_libraries(snakeg_cli PRIVATE snakeg_commands)
set_target_properties(snakeg_cli PROPERTIES OUTPUT_NAME snakeg
                                            RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(SNAKEG_STATIC)
  target_link_options(snakeg_cli PRIVATE -static-libstdc++ -static-libgcc)
endif()
