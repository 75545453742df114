// How the kernels store a snake.
//
// A snake is a word of twin classes, head first (game/folded_graph.hpp). It is stored as its head,
// its free vertices, and the indices of two words of the level below: its parent, which lacks its
// head, and its link, which lacks its tail. So the words form a trie that grows at the head, and
// the link is like the suffix link of Aho and Corasick's automaton. The layouts here have one
// interface, and differ in what they can hold.
#pragma once

#include <cstdint>

#include "cuda/atomics.hpp"

namespace snakeg {

/// For as many vertices as `M` has bits, and levels of any width.
template <class M>
class alignas(sizeof(M) == 2   ? 4
              : sizeof(M) == 4 ? 16
                               : 8) WideWord {
 public:
  using Mask = M;
  using Bits = Wide<Mask>;
  static constexpr int kMaxOrder = 8 * sizeof(Mask);
  static constexpr std::uint32_t kMaxWords = ~std::uint32_t{0};
  static constexpr bool kCountsSwitches = false;

  /// Where the stored children of a word lie on the level above. Those that have children of their
  /// own come first, in the order of their heads, since only they can be links.
  class alignas(sizeof(Bits)) Children {
   public:
    Children() = default;
    SNAKEG_HD Children(std::uint32_t first, Bits extensible)
        : extensible_(static_cast<Mask>(extensible)), first_(first) {}
    [[nodiscard]] SNAKEG_HD std::uint32_t first() const { return first_; }
    /// The heads of the children that have children.
    [[nodiscard]] SNAKEG_HD Bits extensible() const { return extensible_; }

   private:
    Mask extensible_;
    std::uint32_t first_;
  };

  WideWord() = default;
  SNAKEG_HD WideWord(std::uint32_t parent, std::uint32_t link, Bits free, int head)
      : parent_(parent),
        link_(link),
        free_(static_cast<Mask>(free)),
        head_(static_cast<Head>(head)) {}

  [[nodiscard]] SNAKEG_HD std::uint32_t parent() const { return parent_; }
  [[nodiscard]] SNAKEG_HD std::uint32_t link() const { return link_; }
  [[nodiscard]] SNAKEG_HD int head() const { return static_cast<int>(head_); }
  /// The free vertices. The induction removes all but the apples that the snake has yet to win.
  [[nodiscard]] SNAKEG_HD Bits free() const { return free_; }
  /// The free ones among the given vertices of the graph.
  [[nodiscard]] SNAKEG_HD Bits free_of(Bits vertices) const { return free_ & vertices; }
  /// The vertices must be free.
  SNAKEG_HD void remove(Bits vertices) { free_ = static_cast<Mask>(free_ ^ vertices); }

 private:
  /// The head is as wide as a mask so that a word has no padding, which would keep a GPU from
  /// loading it in one piece.
  using Head = Mask;

  std::uint32_t parent_;
  std::uint32_t link_;
  Mask free_;
  Head head_;
};

/// For the game with few switches. Their number lies in the spare bits of the head.
class SwitchingWord : private WideWord<std::uint64_t> {
 public:
  using WideWord::Bits, WideWord::Children, WideWord::Mask;
  using WideWord::kMaxOrder, WideWord::kMaxWords;
  static constexpr bool kCountsSwitches = true;

  SwitchingWord() = default;
  SNAKEG_HD SwitchingWord(std::uint32_t parent, std::uint32_t link, Bits free, int head,
                          int switches)
      : WideWord(parent, link, free, switches * kMaxOrder + head) {}

  using WideWord::free, WideWord::free_of, WideWord::link, WideWord::parent, WideWord::remove;
  [[nodiscard]] SNAKEG_HD int head() const { return WideWord::head() & (kMaxOrder - 1); }
  [[nodiscard]] SNAKEG_HD int switches() const { return WideWord::head() / kMaxOrder; }
};

/// Eight bytes, for a small graph. An index shares 32 bits with a mask, so a level can have only
/// kMaxWords words.
template <int kOrder>
class alignas(8) PackedWord {
 public:
  using Mask = std::uint16_t;
  using Bits = Wide<Mask>;
  static constexpr int kMaxOrder = kOrder;
  static constexpr std::uint32_t kMaxWords = ~std::uint32_t{0} >> kOrder;
  static constexpr bool kCountsSwitches = false;

  class Children {
   public:
    Children() = default;
    SNAKEG_HD Children(std::uint32_t first, Bits extensible) : bits_(pack(first, extensible)) {}
    [[nodiscard]] SNAKEG_HD std::uint32_t first() const { return bits_ >> kOrder; }
    [[nodiscard]] SNAKEG_HD Bits extensible() const { return bits_ & kVertices; }

   private:
    std::uint32_t bits_;
  };

  PackedWord() = default;
  SNAKEG_HD PackedWord(std::uint32_t parent, std::uint32_t link, Bits free, int head)
      : link_and_free_(pack(link, free)), parent_and_head_(parent * kHeads + head) {}

  [[nodiscard]] SNAKEG_HD std::uint32_t parent() const { return parent_and_head_ / kHeads; }
  [[nodiscard]] SNAKEG_HD std::uint32_t link() const { return link_and_free_ >> kOrder; }
  [[nodiscard]] SNAKEG_HD int head() const { return static_cast<int>(parent_and_head_ % kHeads); }
  [[nodiscard]] SNAKEG_HD Bits free() const { return link_and_free_ & kVertices; }
  [[nodiscard]] SNAKEG_HD Bits free_of(Bits vertices) const { return link_and_free_ & vertices; }
  SNAKEG_HD void remove(Bits vertices) { link_and_free_ ^= vertices; }

 private:
  static constexpr std::uint32_t kHeads = 8 * sizeof(Mask);
  static_assert(kOrder <= kHeads && kMaxWords <= ~std::uint32_t{0} / kHeads);
  static constexpr std::uint32_t kVertices = (std::uint32_t{1} << kOrder) - 1;

  SNAKEG_HD static std::uint32_t pack(std::uint32_t index, std::uint32_t low) {
    return (index << kOrder) + low;
  }

  std::uint32_t link_and_free_;
  std::uint32_t parent_and_head_;
};

}  // namespace snakeg
