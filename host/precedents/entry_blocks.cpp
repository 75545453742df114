#include "precedents/entry_blocks.hpp"

#include <zlib.h>

#include <algorithm>
#include <bit>
#include <cstring>

namespace snakeg {
namespace {

static_assert(std::endian::native == std::endian::little,
              "numbers are stored as they lie in memory");

/// The last letter is the version of the format.
constexpr std::string_view kBlockMark = "snakegP1";

/// It follows the mark.
struct BlockHeader {
  std::uint8_t order;
  std::uint8_t ear;
  std::uint8_t span;
  /// 1 for a winner, plus 2 for a weak-only graph.
  std::uint8_t verdict;
  std::uint32_t entries;
};
using BlockChecksum = std::uint32_t;
constexpr std::size_t kBytesBeforeRecords = kBlockMark.size() + sizeof(BlockHeader);
constexpr std::size_t kMostRecordBytes =
    kMostBlockBytes - kBytesBeforeRecords - sizeof(BlockChecksum);

std::size_t record_bytes(int order) { return (pair_count(order) + 7) / 8; }

BlockChecksum checksum_of(std::string_view bytes) {
  return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

template <class Plain>
void append_bytes(std::string& bytes, const Plain& value, std::size_t size = sizeof(Plain)) {
  bytes.append(reinterpret_cast<const char*>(&value), size);
}

template <class Plain>
Plain read_bytes(const char* bytes, std::size_t size = sizeof(Plain)) {
  Plain value{};
  std::memcpy(static_cast<void*>(&value), bytes, size);
  return value;
}

/// The bytes begin with the mark.
std::optional<EntryBlock> block_at_start(std::string_view bytes) {
  if (bytes.size() < kBytesBeforeRecords) return std::nullopt;
  const auto header = read_bytes<BlockHeader>(bytes.data() + kBlockMark.size());
  const EntryKind kind{
      header.order, {header.ear, header.span}, has(header.verdict, 0), has(header.verdict, 1)};
  if (!kind.is_valid() || header.verdict > 3) return std::nullopt;
  const std::size_t size = header.entries * record_bytes(kind.order);
  const std::size_t summed = kBytesBeforeRecords + size;
  if (size > kMostRecordBytes || bytes.size() < summed + sizeof(BlockChecksum) ||
      read_bytes<BlockChecksum>(bytes.data() + summed) != checksum_of(bytes.substr(0, summed))) {
    return std::nullopt;
  }
  return EntryBlock{kind, bytes.substr(kBytesBeforeRecords, size), 0,
                    summed + sizeof(BlockChecksum)};
}

}  // namespace

std::string encode_blocks(std::vector<IndexEntry> entries) {
  const auto number = [](const IndexEntry& entry) { return entry.kind.number(); };
  std::ranges::sort(entries, {}, number);
  std::string bytes;
  for (auto first = entries.begin(); first != entries.end();) {
    const EntryKind kind = first->kind;
    const std::size_t size = record_bytes(kind.order);
    const auto count = std::min<std::ptrdiff_t>(
        std::ranges::upper_bound(first, entries.end(), kind.number(), {}, number) - first,
        static_cast<std::ptrdiff_t>(kMostRecordBytes / size));
    const std::size_t begin = bytes.size();
    bytes += kBlockMark;
    append_bytes(
        bytes, BlockHeader{
                   static_cast<std::uint8_t>(kind.order), static_cast<std::uint8_t>(kind.shape.ear),
                   static_cast<std::uint8_t>(kind.shape.span),
                   static_cast<std::uint8_t>((kind.wins ? 1 : 0) + (kind.is_weak_only ? 2 : 0)),
                   static_cast<std::uint32_t>(count)});
    for (const auto end = first + count; first != end; ++first)
      append_bytes(bytes, first->edges, size);
    append_bytes(bytes, checksum_of(std::string_view(bytes).substr(begin)));
  }
  return bytes;
}

template <class Set>
std::size_t EntryBlock::append_to(std::vector<Set>& entries) const {
  const std::size_t size = record_bytes(kind.order);
  assert(size <= sizeof(Set));
  const Set all = all_pairs<Set>(kind.order);
  for (std::size_t at = 0; at < records.size(); at += size) {
    // A read of fixed size is several times as quick, and the mask drops what it takes too much.
    const bool has_room = at + sizeof(Set) <= records.size();
    entries.push_back(
        all & (has_room ? read_bytes<Set>(&records[at]) : read_bytes<Set>(&records[at], size)));
  }
  return records.size() / size;
}
template std::size_t EntryBlock::append_to(std::vector<EdgeSet>&) const;
template std::size_t EntryBlock::append_to(std::vector<LargeEdgeSet>&) const;

std::optional<EntryBlock> find_block(std::string_view bytes) {
  for (std::size_t at = bytes.find(kBlockMark); at != std::string_view::npos;
       at = bytes.find(kBlockMark, at + 1)) {
    if (const auto block = block_at_start(bytes.substr(at))) {
      return EntryBlock{block->kind, block->records, at, at + block->end};
    }
  }
  return std::nullopt;
}

}  // namespace snakeg
