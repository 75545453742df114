// Boards as they travel to a device: four words, then three for each twin class.
#pragma once

#include <cstdint>
#include <vector>

#include "game/board.hpp"

namespace snakeg {

/// The allowance of a board that has no time limit.
inline constexpr std::uint64_t kEndlessTicks = ~std::uint64_t{0};

struct PackedBoards {
  std::vector<std::uint64_t> words;
  /// Where each board begins in `words`.
  std::vector<std::uint32_t> starts;

  /// A block gives the board up once it has spent more than `ticks` on it.
  void add(const Board& board, std::uint64_t ticks = kEndlessTicks) {
    starts.push_back(static_cast<std::uint32_t>(words.size()));
    words.push_back(board.order);
    words.push_back(board.goal);
    words.push_back(board.leaders);
    words.push_back(ticks);
    for (const int leader : Members(board.leaders)) {
      words.push_back(board.neighbours[leader]);
      words.push_back(board.twins[leader]);
      words.push_back(board.doubles[leader]);
    }
  }
};

SNAKEG_HD inline std::uint64_t allowed_ticks(const std::uint64_t* words) { return words[3]; }

/// The board is whole after the team's next barrier.
template <class Team>
SNAKEG_HD void unpack(Team& team, const std::uint64_t* words, Board& board) {
  const std::uint64_t leaders = words[2];
  if (team.rank() == 0) {
    board.order = static_cast<int>(words[0]);
    board.goal = static_cast<int>(words[1]);
    board.leaders = leaders;
  }
  for (int v = team.rank(); v < Board::kRoom; v += team.size()) {
    if (!has(leaders, v)) continue;
    const int at = 4 + 3 * count(leaders & before(v));
    board.neighbours[v] = words[at];
    board.twins[v] = words[at + 1];
    board.doubles[v] = words[at + 2];
  }
}

}  // namespace snakeg
