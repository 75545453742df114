// The reader of the format that SNAKEG_FUZZ_FORMAT names, or without one the recognition of formats
// and every reader behind it. Several formats with commas between them take turns.
#include "read_back.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer looks for this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const char* wanted = std::getenv("SNAKEG_FUZZ_FORMAT");
  snakeg::Lexer formats{wanted != nullptr ? wanted : ""};
  do {
    snakeg::fuzz_inputs({.texts = {std::string(data, data + size)},
                         .format = std::string(formats.take(formats.rest.find(','))),
                         .multigraph = size % 2 == 0},
                        size % 64);
  } while (formats.take_if(","));
  return 0;
}
