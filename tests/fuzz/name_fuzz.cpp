// Graphs by name, and the names of a board's cells.
#include "families/named_graphs.hpp"
#include "graph/cells.hpp"
#include "read_back.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer looks for this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(data, data + size);
  snakeg::board_of(snakeg::Graph(2), {{}, {text.substr(0, size / 2), text.substr(size / 2)}});
  try {
    if (const auto named = snakeg::graph_by_name(text)) {
      snakeg::check_read_back(named->first, named->second);
      const auto board = snakeg::board_of(named->first, named->second);
      snakeg::require(!board || std::ssize(board->squares()) == named->first.order());
    }
  } catch (const snakeg::InputError& error) {
    snakeg::require(snakeg::is_printable(error.what()));
  }
  return 0;
}
