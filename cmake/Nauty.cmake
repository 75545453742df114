# Defines snakeg_nauty: geng.c, inside this project's bridge to it, and the nauty library under it.
# Both use 64-bit words and thread-local storage. geng has one word a set, and the library any number.

set(nauty_definitions WORDSIZE=64 USE_TLS=)

if(SNAKEG_NAUTY_DIR)
  set(nauty_source "${SNAKEG_NAUTY_DIR}")
  if(NOT EXISTS "${nauty_source}/geng.c")
    message(FATAL_ERROR "SNAKEG_NAUTY_DIR: ${nauty_source} has no geng.c")
  endif()
  # nauty's configure writes its headers, so it runs on a copy and leaves the user's tree alone.
  set(nauty_copy "${PROJECT_BINARY_DIR}/nauty")
  if(NOT EXISTS "${nauty_copy}/config.status")
    file(COPY "${nauty_source}/" DESTINATION "${nauty_copy}" NO_SOURCE_PERMISSIONS)
    execute_process(COMMAND sh configure --enable-generic --enable-tls "CC=${CMAKE_C_COMPILER}"
      WORKING_DIRECTORY "${nauty_copy}" OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
  endif()
  set(nauty_files gtnauty gtools gutil1 naugraph naurng nausparse nautil nautinv naututil nauty
                  schreier)
  list(TRANSFORM nauty_files REPLACE "(.+)" "${nauty_copy}/\\1.c")
  set(nauty_includes "${nauty_copy}")
  set(SNAKEG_GENG "${nauty_source}/geng.c")
  set(SNAKEG_NAUTY_LIBRARY "")
else()
  find_path(NAUTY_INCLUDE_DIR nauty.h PATH_SUFFIXES nauty)
  find_path(NAUTY_GTOOLS_DIR gtools.h PATH_SUFFIXES nauty)
  find_file(NAUTY_GENG geng.c PATHS ${CMAKE_SYSTEM_PREFIX_PATH} PATH_SUFFIXES share/nauty)
  if(SNAKEG_STATIC)
    find_library(NAUTY_L0_LIBRARY libnautyL0.a)
  else()
    find_library(NAUTY_L0_LIBRARY nautyL0)
  endif()
  if(NOT (NAUTY_INCLUDE_DIR AND NAUTY_GTOOLS_DIR AND NAUTY_GENG AND NAUTY_L0_LIBRARY))
    message(FATAL_ERROR "nauty, or its geng.c, is missing: on Debian run scripts/setup, and "
                        "elsewhere set SNAKEG_NAUTY_DIR to an unpacked nauty source tree")
  endif()
  cmake_path(GET NAUTY_GENG PARENT_PATH geng_folder)
  set(nauty_files "")
  set(nauty_includes "${NAUTY_INCLUDE_DIR}" "${NAUTY_GTOOLS_DIR}" "${geng_folder}")
  set(SNAKEG_GENG "${NAUTY_GENG}")
  set(SNAKEG_NAUTY_LIBRARY "${NAUTY_L0_LIBRARY}")
endif()

add_library(snakeg_nauty OBJECT ${PROJECT_SOURCE_DIR}/host/census/geng_bridge.c ${nauty_files})
set_target_properties(snakeg_nauty PROPERTIES UNITY_BUILD OFF)
target_include_directories(snakeg_nauty SYSTEM PUBLIC ${nauty_includes})
target_compile_definitions(snakeg_nauty PRIVATE ${nauty_definitions})
# nauty is not ours to lint or to check for undefined behaviour. Its short loops would be
# slower as calls of memcpy.
target_compile_options(snakeg_nauty PRIVATE -w -fno-sanitize=undefined -fno-builtin)

if(SNAKEG_PYTHON AND SNAKEG_NAUTY_LIBRARY)
  include(${CMAKE_CURRENT_LIST_DIR}/NautyForWheels.cmake)
endif()
