# snakeg_embed(HEADER NAME FILE...) writes generated/HEADER, in which the array NAME pairs the name
# of each text file with its contents.
function(snakeg_embed header name)
  set(entries "")
  foreach(path IN LISTS ARGN)
    file(READ "${path}" text)
    cmake_path(GET path FILENAME file)
    string(LENGTH "${text}" length)
    string(APPEND entries "    {\"${file}\", {R\"embedded(${text})embedded\", ${length}}},\n")
  endforeach()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  set(path "${PROJECT_BINARY_DIR}/embedded/generated/${header}")
  file(WRITE "${path}.new" "#pragma once\n#include <string_view>\n#include <utility>\n"
    "inline constexpr std::pair<std::string_view, std::string_view> ${name}[] = {\n${entries}};\n")
  file(COPY_FILE "${path}.new" "${path}" ONLY_IF_DIFFERENT)
endfunction()
