// The results of one chunk of the input, with a gap for each graph that a device still has.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace snakeg {

/// What a stream adds up to.
struct StreamTotals {
  Status status = Status::done;
  std::uint64_t graphs = 0;
  std::uint64_t bad = 0;
  std::uint64_t undecided = 0;
  /// Won, or picked: as the command sees fit.
  std::uint64_t hits = 0;
  std::uint64_t states = 0;

  StreamTotals& operator+=(const StreamTotals& other);
};

/// The results of some graphs in a row.
struct Output {
  std::string header;
  std::string results;
  std::vector<std::string> complaints;
  /// Ends the program once all before it is written.
  std::string fatal;
  StreamTotals totals;
};

class ChunkOutput {
 public:
  /// Where results go now. It stays the same object.
  Output& output() { return last_; }

  /// For a stage that leaves no gaps: writes and clears these results, if all before them are out.
  std::function<void(std::string& results)> write_early;

  /// Leaves a gap after all that is there so far, and gives its number.
  std::size_t leave_gap();
  /// Calls write(output). If that throws, the gap stays open.
  template <class Write>
  void fill(std::size_t gap, const Write& write) {
    write(gaps_[gap].filling);
    gaps_[gap].filled = true;
    --open_gaps_;
  }
  [[nodiscard]] bool has_gaps() const { return open_gaps_ > 0; }

  /// Takes everything before the first gap that is still open.
  Output join();

 private:
  struct Gap {
    Output before;
    Output filling;
    bool filled = false;
  };

  std::deque<Gap> gaps_;
  std::size_t open_gaps_ = 0;
  Output last_;
};

}  // namespace snakeg
