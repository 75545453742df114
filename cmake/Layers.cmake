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
  string(REPLACE "../" "" spelled "${folder}")
  set(root "${PROJECT_BINARY_DIR}/layers/${name}/host")
  cmake_path(GET spelled PARENT_PATH parent)
  file(MAKE_DIRECTORY "${root}/${parent}")
  file(CREATE_LINK "${source}" "${root}/${spelled}" SYMBOLIC)
  # tests/cmake/Layers.cmake holds the build to these declarations.
  set_property(GLOBAL APPEND PROPERTY SNAKEG_LAYERS ${name})
  set_property(GLOBAL PROPERTY SNAKEG_FOLDER_OF_${name} "${source}")
  set_property(GLOBAL PROPERTY SNAKEG_PREFIX_OF_${name} "${spelled}")
  set_property(GLOBAL PROPERTY SNAKEG_USES_OF_${name} ${layer_USES})
  set_property(GLOBAL PROPERTY SNAKEG_HIDES_OF_${name} ${layer_HIDES})
  if(NOT sources)  # A layer of headers alone.
    add_library(${target} INTERFACE)
    target_include_directories(${target} INTERFACE "${root}")
    return()
  endif()
  add_library(${target} OBJECT ${sources})
  snakeg_warnings(${target})
  # A layer without an assertion is compiled for the tests just as for users, so CI does that once.
  file(GLOB_RECURSE headers ${source}/*.hpp)
  foreach(file IN LISTS sources headers)
    file(STRINGS ${file} assertion REGEX "[^_]assert\\(" LIMIT_COUNT 1)
    if(assertion)
      snakeg_assertions(${target})
      break()
    endif()
  endforeach()
  if(name IN_LIST SNAKEG_UNOPTIMIZED)
    target_compile_options(${target} PRIVATE -O0)
  endif()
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

# snakeg_optimize(LEVEL LAYER...) gives these layers a lower level than a Release build has.
function(snakeg_optimize level)
  foreach(layer IN LISTS ARGN)
    target_compile_options(snakeg_${layer} PRIVATE $<$<CONFIG:Release>:${level}>)
  endforeach()
endfunction()

# snakeg_share_headers(LAYER...) has the common standard headers, and fmt's, read once for all these
# layers, which must use `system`. It is for the presets: with g++, or with Clang under a sanitizer.
# A precompiled header must agree with its users on NDEBUG, and for Clang on the level of
# optimization, so the layers with assertions, and those in SNAKEG_UNOPTIMIZED, get their own.
function(snakeg_share_headers)
  set(compiler GNU)
  if(SNAKEG_SANITIZE)
    set(compiler Clang)
  endif()
  if(NOT CMAKE_UNITY_BUILD OR NOT CMAKE_CXX_COMPILER_ID STREQUAL compiler
     OR CMAKE_DISABLE_PRECOMPILE_HEADERS)
    return()
  endif()
  foreach(layer IN LISTS ARGN)
    set(shared snakeg_headers)
    set(flags "")
    get_target_property(asserts snakeg_${layer} SNAKEG_ASSERTS)
    if(asserts)
      string(APPEND shared _asserting)
      list(APPEND flags -UNDEBUG)
    endif()
    if(layer IN_LIST SNAKEG_UNOPTIMIZED)
      string(APPEND shared _unoptimized)
      list(APPEND flags -O0)
    endif()
    if(NOT TARGET ${shared})
      file(CONFIGURE OUTPUT headers.cpp CONTENT "")
      add_library(${shared} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/headers.cpp)
      target_link_libraries(${shared} PRIVATE ${fmt} Threads::Threads)
      target_compile_options(${shared} PRIVATE ${flags})
      target_precompile_headers(${shared} PRIVATE ${PROJECT_SOURCE_DIR}/cmake/common_headers.hpp)
    endif()
    target_precompile_headers(snakeg_${layer} REUSE_FROM ${shared})
    if(compiler STREQUAL GNU)
      # libstdc++ turns these three off for std::string, by pragmas that precompiling loses. And
      # collecting garbage only past 768 MiB saves g++ a twentieth of its time.
      target_compile_options(snakeg_${layer} PRIVATE -Wno-stringop-overflow -Wno-stringop-overread
        -Wno-array-bounds --param=ggc-min-heapsize=786432)
    endif()
  endforeach()
endfunction()
