// Unpacking and decoding, which only files go through.
#include <sys/mman.h>
#include <unistd.h>

#include "read_back.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer looks for this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const int file = memfd_create("input", 0);
  snakeg::require(write(file, data, size) == static_cast<ssize_t>(size));
  snakeg::fuzz_inputs({.files = {fmt::format("/proc/self/fd/{}", file)}, .format = "graph6"},
                      size % 64);
  close(file);
  return 0;
}
