// Stored precedents. Each input also gets a right checksum, to reach the code behind it, and
// whatever is read must go into an index.
#include <zlib.h>

#include "precedents/entry_blocks.hpp"
#include "read_back.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer looks for this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::string text(data, data + size);
  const auto checksum = static_cast<std::uint32_t>(crc32_z(0, data, size));
  text.append(reinterpret_cast<const char*>(&checksum), sizeof checksum);
  snakeg::FrameIndex index(1 << 20);
  for (std::string_view bytes = text; const auto block = snakeg::find_block(bytes);) {
    snakeg::require(block->begin < block->end && block->end <= bytes.size());
    snakeg::with_edge_set_for(block->kind.order, [&]<class Set>(const Set&) {
      std::vector<Set> entries;
      block->append_to(entries);
      index.add_all(block->kind, entries);
    });
    bytes.remove_prefix(block->end);
  }
  return 0;
}
