set(SNAKEG_LICENCES "${PROJECT_BINARY_DIR}/LICENSE-THIRD-PARTY")

# snakeg_licences(TARGET [ARGUMENT...]) writes SNAKEG_LICENCES whenever the target is linked. It has
# the texts for all that is compiled into the library, and for these arguments of licences.sh.
function(snakeg_licences target)
  set(carried "${SNAKEG_GENG}" "${SNAKEG_CADICAL_LIBRARY}" ${SNAKEG_STATIC_LIBRARIES})
  # Even where a library is shared, the inline code of its headers is compiled in.
  snakeg_find_header(carried fmt/format.h fmt::fmt)
  snakeg_find_header(carried nlohmann/json.hpp nlohmann_json::nlohmann_json)
  snakeg_find_header(carried boost/version.hpp Boost::headers)
  snakeg_find_header(carried pugixml.hpp pugixml::pugixml)
  snakeg_find_header(carried unicode/unistr.h ICU::uc)
  if(SNAKEG_HAS_CUDA)
    list(APPEND carried "${CUDAToolkit_LIBRARY_DIR}/libcudart_static.a")
    foreach(header thrust/version.h cub/version.cuh cuda/std/bit)
      unset(path)
      find_file(path ${header} PATHS ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES}
        ${CUDAToolkit_INCLUDE_DIRS} PATH_SUFFIXES cccl NO_DEFAULT_PATH NO_CACHE)
      if(path)
        list(APPEND carried "${path}" --comment "${path}")
      endif()
    endforeach()
  endif()
  add_custom_command(TARGET ${target} POST_BUILD VERBATIM
    COMMAND bash ${PROJECT_SOURCE_DIR}/cmake/licences.sh ${SNAKEG_LICENCES} ${carried} ${ARGN})
endfunction()

# snakeg_find_header(LIST HEADER LIBRARY) adds the path of a header of that library to the list.
function(snakeg_find_header list header library)
  set(folders "")
  if(TARGET ${library})
    get_property(folders TARGET ${library} PROPERTY INTERFACE_INCLUDE_DIRECTORIES)
  endif()
  unset(path)
  find_file(path ${header} HINTS ${folders} NO_CACHE)
  if(NOT path)
    set(path ${header})  # licences.sh then warns that its text is missing.
  endif()
  set(${list} ${${list}} "${path}" PARENT_SCOPE)
endfunction()
