#include "engine/cpu/switch_induction.hpp"

#include <algorithm>
#include <cassert>
#include <limits>
#include <utility>

namespace snakeg {

template <class T>
T* SwitchInduction::Scratch<T>::at_least(Arena& arena, std::size_t count) {
  if (size < count) {
    array.reset();
    // The arena takes small arrays back only at the end, so they must be few.
    size = 2 * count;
    array = arena.allocate<T>(size);
  }
  return array.get();
}

SwitchInduction::SwitchInduction(const FoldedGraph& folded, Arena& arena, const Deadline& deadline)
    : folded_(folded), arena_(arena), deadline_(deadline) {
  assert(folded.switch_limit.applies() && folded.goal >= 3);
  for (const int leader : Members(folded.leaders)) {
    VertexSet around = bit(leader);
    for (const int next : Members(folded.neighbours[leader])) around |= folded.twins[next];
    clique_bound_ = std::max(clique_bound_, count(around));
  }
  Level& empty = levels_[0];
  empty.count = 1;
  empty.words = arena.allocate<Word>(2);
  empty.words[0] = {folded.vertices(), 0, 0};
  empty.words[1].first_child = count(folded.leaders);
  *growth_[0].at_least(arena, 1) = {folded.leaders};
}

double SwitchInduction::estimate_bytes(const StateEstimate& size) {
  const double per_word_of_widest = 6 * sizeof(Growth) + 3 * sizeof(VertexSet) + sizeof(Index);
  return sizeof(Word) * size.states + per_word_of_widest * size.widest_level;
}

template <class Visit>
void SwitchInduction::each_block(const Level& level, const Visit& visit) const {
  Index begin = 0;
  for (const int head : Members(folded_.leaders)) {
    deadline_.check();
    visit(head, begin, level.ends[head]);
    begin = level.ends[head];
  }
}

std::uint64_t SwitchInduction::grow(int length) {
  const Level& below = levels_[length - 1];
  const Word* const parents = below.words.get();
  Level& level = levels_[length];
  level.count = parents[below.count].first_child;
  level.words = arena_.allocate<Word>(level.count + 1);
  widest_ = std::max<std::size_t>(widest_, level.count);
  Word* const words = level.words.get();
  Growth* const growth = growth_[length % 3].at_least(arena_, level.count);
  const Growth* const parent_growth = growth_[(length - 1) % 3].array.get();

  Index place = 0;
  std::uint64_t children = 0;
  std::uint64_t longer = 0;
  const auto add = [&](int head, VertexSet free, Index link, int tail, int switches) {
    const VertexSet tails =
        (folded_.neighbours[head] & free) != 0 ? folded_.steps_to(tail, switches) & free : 0;
    words[place] = {free, link, static_cast<Index>(children)};
    growth[place++] = {tails, static_cast<std::uint16_t>(tail),
                       static_cast<std::uint16_t>(switches)};
    children += count(tails);
    longer += count(folded_.steps_from(head, switches) & free);
  };
  if (length == 1) {
    for (const int head : Members(folded_.leaders)) {
      add(head, folded_.cover(folded_.vertices(), head), 0, head, 0);
      level.ends[head] = place;
    }
  } else {
    const Word* const links = levels_[length - 2].words.get();
    const Growth* const link_growth = growth_[(length - 2) % 3].array.get();
    each_block(below, [&](int head, Index begin, Index end) {
      for (Index i = begin; i < end; ++i) {
        const Word parent = parents[i];
        const Growth own = parent_growth[i];
        for (const int tail : Members(own.tails)) {
          // The link of a child is the child with the same tail of the parent's link.
          const Index link =
              links[parent.link].first_child + count(link_growth[parent.link].tails & before(tail));
          add(head, folded_.cover(parent.free, tail), link, tail,
              own.switches + (has(folded_.switches_to(own.tail), tail) ? 1 : 0));
        }
      }
      level.ends[head] = place;
    });
  }
  if (children >= std::numeric_limits<Index>::max()) throw Undecided(Reason::memory_limit);
  words[place].first_child = static_cast<Index>(children);
  return longer;
}

void SwitchInduction::build(Signature& signature) {
  std::uint64_t states = count(folded_.leaders);
  for (int length = 1; states != 0; ++length) {
    signature.states += states;
    signature.longest = length;
    if (length == folded_.goal) {
      signature.good[length] = states;
      return;
    }
    states = grow(length);
    if (length + 1 == folded_.goal) states = add_ripening_apples(length, nullptr);
  }
}

std::uint64_t SwitchInduction::add_ripening_apples(int length, VertexSet* seeds) const {
  if (folded_.order - length > clique_bound_) return 0;
  const Word* const words = levels_[length].words.get();
  std::uint64_t total = 0;
  each_block(levels_[length], [&](int head, Index begin, Index end) {
    for (Index i = begin; i < end; ++i) {
      const VertexSet apples = folded_.ripening_apples(head, words[i].free);
      total += count(apples);
      if (seeds != nullptr) seeds[i] |= apples;
    }
  });
  return total;
}

void SwitchInduction::settle(int length, const VertexSet* seeds, VertexSet* via) {
  const Word* const words = levels_[length].words.get();
  const Word* const parents = levels_[length - 1].words.get();
  bool* const is_listed = is_listed_.get();
  Index* const worklist = worklist_.get();
  std::size_t listed = 0;
  const auto pass_on = [&](Index link, VertexSet apples) {
    if ((apples & ~via[link]) == 0) return;
    via[link] |= apples;
    worklist[listed] = link;
    listed += std::exchange(is_listed[link], true) ? 0 : 1;
  };
  for (Index i = 0, end = levels_[length].count; i < end; ++i) {
    if (seeds[i] != 0) pass_on(words[i].link, seeds[i]);
  }
  // The latest goes first, so that one chain gathers the apples all round a long cycle.
  for (std::size_t taken = 0; listed != 0; deadline_.check_at(++taken)) {
    const Index parent = worklist[--listed];
    is_listed[parent] = false;
    const VertexSet apples = via[parent];
    for (Index i = parents[parent].first_child; i < parents[parent + 1].first_child; ++i)
      pass_on(words[i].link, apples & words[i].free);
  }
}

std::uint64_t SwitchInduction::seed_below(int length, const VertexSet* seeds, const VertexSet* via,
                                          VertexSet* below) const {
  const Word* const words = levels_[length].words.get();
  const Word* const parents = levels_[length - 1].words.get();
  std::uint64_t good = 0;
  each_block(levels_[length - 1], [&](int head, Index begin, Index end) {
    for (Index parent = begin; parent < end; ++parent) {
      const VertexSet wanted = folded_.leaders & ~via[parent];
      for (Index i = parents[parent].first_child; i < parents[parent + 1].first_child; ++i) {
        if ((words[i].free & wanted & ~seeds[i]) != 0) continue;
        below[words[i].link] |= bit(head);
        ++good;
      }
    }
  });
  return good;
}

bool SwitchInduction::descend(Signature& signature, std::uint64_t* table) {
  growth_ = {};
  Arena::Array<VertexSet> seeds = arena_.allocate<VertexSet>(widest_);
  Arena::Array<VertexSet> seeds_below = arena_.allocate<VertexSet>(widest_);
  const Arena::Array<VertexSet> via = arena_.allocate<VertexSet>(widest_);
  worklist_ = arena_.allocate<Index>(widest_ + 1);
  is_listed_ = arena_.allocate<bool>(widest_);
  std::fill_n(is_listed_.get(), widest_, false);
  std::fill_n(seeds.get(), widest_, 0);
  for (int length = folded_.goal - 1;; --length) {
    add_ripening_apples(length, seeds.get());
    if (length == 2) break;
    std::fill_n(via.get(), levels_[length - 1].count, 0);
    std::fill_n(seeds_below.get(), levels_[length - 1].count, 0);
    settle(length, seeds.get(), via.get());
    signature.good[length] = seed_below(length, seeds.get(), via.get(), seeds_below.get());
    if (signature.good[length] == 0) return false;
    seeds.swap(seeds_below);
  }
  Index pair = 0;
  for (const int head : Members(folded_.leaders)) {
    for (const int tail :
         Members(folded_.steps_to(head, 0) & folded_.cover(folded_.vertices(), head)))
      table[head * folded_.order + tail] = seeds[pair++];
  }
  return true;
}

}  // namespace snakeg
