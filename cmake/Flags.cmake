# Compiler flags for everything below this project's top folder.

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set(SNAKEG_X86 ON)
  # The one instruction assumed beyond the baseline; x86-64 processors have had it since 2008.
  add_compile_options($<$<COMPILE_LANGUAGE:C,CXX>:-mpopcnt>)
endif()

# Without it, position-independent code may not inline a function that another file could call.
if(NOT APPLE)
  add_compile_options($<$<COMPILE_LANGUAGE:C,CXX>:-fno-semantic-interposition>)
endif()

# Keeps the target's assertions in a Release build, if SNAKEG_ASSERTIONS asks for that.
function(snakeg_assertions target)
  if(SNAKEG_ASSERTIONS)
    target_compile_options(${target} PRIVATE -UNDEBUG)
    set_property(TARGET ${target} PROPERTY SNAKEG_ASSERTS ON)
  endif()
endfunction()

if(SNAKEG_SANITIZE)
  add_compile_options(-fsanitize=${SNAKEG_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${SNAKEG_SANITIZE})
endif()

# For this project's own code. Vector types never cross between files built for different
# instruction sets, so the notes on their calling convention do not apply.
function(snakeg_warnings target)
  set(warnings -Wall -Wextra -Wshadow -Wno-psabi -Wno-missing-field-initializers)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    list(APPEND warnings -Wno-restrict)  # It misfires inside std::string, in g++ 12 and 16.
  endif()
  if(SNAKEG_WERROR)
    list(APPEND warnings -Werror)
  endif()
  target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:C,CXX>:${warnings}>")
endfunction()
