#include "cli/chunk_output.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace snakeg {
namespace {

void append(Output& whole, Output& part) {
  if (whole.header.empty()) whole.header = std::move(part.header);
  whole.results += part.results;
  std::ranges::move(part.complaints, std::back_inserter(whole.complaints));
  whole.fatal = std::move(part.fatal);
  whole.totals += part.totals;
}

}  // namespace

StreamTotals& StreamTotals::operator+=(const StreamTotals& other) {
  status = worse(status, other.status);
  for (const auto count : {&StreamTotals::graphs, &StreamTotals::bad, &StreamTotals::undecided,
                           &StreamTotals::hits, &StreamTotals::states}) {
    this->*count += other.*count;
  }
  return *this;
}

std::size_t ChunkOutput::leave_gap() {
  gaps_.push_back({std::exchange(last_, {})});
  ++open_gaps_;
  return gaps_.size() - 1;
}

Output ChunkOutput::join() {
  if (gaps_.empty()) return std::move(last_);
  Output whole;
  for (Gap& gap : gaps_) {
    append(whole, gap.before);
    if (!gap.filled) return whole;
    append(whole, gap.filling);
  }
  append(whole, last_);
  return whole;
}

}  // namespace snakeg
