# snakeg_layer(FOLDER [USES LAYER...] [HIDES LAYER...] [LINKS LIBRARY...] [EXCLUDE REGEX])
# Makes the target snakeg_NAME from the sources in FOLDER, where NAME is the folder's own name.
#
# A layer finds only the headers of itself and of what it uses, so a wrong include fails to build.
# For that, its include directory holds nothing but a link to its folder. What it USES, the layers
# above it may use too; what it HIDES they may not.
function(snakeg_layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" EXCLUDE "USES;HIDES;LINKS")
  cmake_path(ABSOLUTE_PATH folder NORMALIZE OUTPUT_VARIABLE source)
  cmake_path(GET source FILENAME name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${source}/*.cpp ${source}/*.c)
  if(layer_EXCLUDE)
    list(FILTER sources EXCLUDE REGEX "${layer_EXCLUDE}")
  endif()
  set(target snakeg_${name})
  add_library(${target} OBJECT ${sources})
  snakeg_warnings(${target})

  string(REPLACE "../" "" spelled "${folder}")
  set(root "${PROJECT_BINARY_DIR}/layers/${name}/host")
  cmake_path(GET spelled PARENT_PATH parent)
  file(MAKE_DIRECTORY "${root}/${parent}")
  file(CREATE_LINK "${source}" "${root}/${spelled}" SYMBOLIC)
  target_include_directories(${target} PUBLIC "${root}")
  target_include_directories(${target} SYSTEM PRIVATE "${PROJECT_BINARY_DIR}/embedded")
  list(TRANSFORM layer_USES PREPEND snakeg_)
  list(TRANSFORM layer_HIDES PREPEND snakeg_)
  target_link_libraries(${target} PUBLIC ${layer_USES} PRIVATE ${layer_HIDES} ${layer_LINKS})

  # Under CMAKE_UNITY_BUILD, the sources of one folder are compiled, and linted, as one file, so
  # that the standard headers are read once for them all. Their private names must therefore differ.
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(file IN LISTS sources)
    cmake_path(GET file PARENT_PATH own_folder)
    cmake_path(GET own_folder FILENAME group)
    set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()
