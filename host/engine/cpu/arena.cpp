#include "engine/cpu/arena.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <cassert>
#include <utility>

namespace snakeg {
namespace {

void* map_pages(std::size_t bytes) {
  void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return pages == MAP_FAILED ? nullptr : pages;
}

}  // namespace

Arena::~Arena() {
  reset();
  if (kept_slab_ != nullptr) munmap(kept_slab_, tuning::kSlabBytes);
}

void Arena::rewind() {
  for (std::byte* slab : further_slabs_) release(slab, tuning::kSlabBytes);
  further_slabs_.clear();
  unmap_spare();
  slab_used_ = held_ = peak_ = 0;
}

void Arena::reset() {
  rewind();
  if (holds_all_) budget_.give_back(budget_.bytes());
  holds_all_ = false;
}

void* Arena::take(std::size_t bytes) {
  static_assert(tuning::kLargeArrayBytes <= tuning::kSlabBytes, "a small array must fit a slab");
  assert(bytes % kAlignment == 0);
  if (bytes >= tuning::kLargeArrayBytes) return map(bytes);
  if (slab_used_ + bytes > tuning::kSlabBytes) {
    further_slabs_.push_back(static_cast<std::byte*>(map(tuning::kSlabBytes)));
    slab_used_ = 0;
  }
  const std::size_t offset = slab_used_;
  slab_used_ += bytes;
  if (!further_slabs_.empty()) return further_slabs_.back() + offset;

  if (kept_slab_ == nullptr) kept_slab_ = static_cast<std::byte*>(map_pages(tuning::kSlabBytes));
  if (kept_slab_ == nullptr || held_ + bytes > limit()) throw Undecided(Reason::memory_limit);
  held_ += bytes;
  peak_ = std::max(peak_, held_);
  return kept_slab_ + offset;
}

void* Arena::map(std::size_t bytes) {
  if (held_ + bytes > limit()) throw Undecided(Reason::memory_limit);
  const std::size_t growth = bytes - std::min(bytes, spare_bytes_);
  if (!holds_all_ && !budget_.try_take(growth)) throw CrowdedOut{};
  void* pages = spare_ != nullptr ? resize_spare(bytes) : map_pages(bytes);
  if (pages == nullptr) {
    give_back(growth);
    if (holds_all_) throw Undecided(Reason::memory_limit);
    throw CrowdedOut{};
  }
#ifdef MADV_HUGEPAGE
  // With small pages, the page faults cost as much as building the level. This is only a hint.
  madvise(pages, bytes, MADV_HUGEPAGE);
#endif
  held_ += bytes;
  peak_ = std::max(peak_, held_);
  return pages;
}

void* Arena::resize_spare(std::size_t bytes) {
#ifdef MREMAP_MAYMOVE
  void* pages = mremap(spare_, spare_bytes_, bytes, MREMAP_MAYMOVE);
  if (pages == MAP_FAILED) return nullptr;
#else
  void* pages = map_pages(bytes);
  if (pages == nullptr) return nullptr;
  munmap(spare_, spare_bytes_);
#endif
  give_back(spare_bytes_ - std::min(bytes, spare_bytes_));
  spare_ = nullptr;
  spare_bytes_ = 0;
  return pages;
}

void Arena::release(void* array, std::size_t bytes) {
  assert(bytes <= held_);
  held_ -= bytes;
  if (bytes > spare_bytes_) {
    unmap_spare();
    spare_ = array;
    spare_bytes_ = bytes;
  } else {
    munmap(array, bytes);
    give_back(bytes);
  }
}

void Arena::unmap_spare() {
  if (spare_ == nullptr) return;
  munmap(std::exchange(spare_, nullptr), spare_bytes_);
  give_back(std::exchange(spare_bytes_, 0));
}

void Arena::give_back(std::size_t bytes) {
  if (!holds_all_) budget_.give_back(bytes);
}

}  // namespace snakeg
