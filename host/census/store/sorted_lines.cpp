#include "census/store/sorted_lines.hpp"

#include <algorithm>
#include <fstream>
#include <optional>
#include <string>
#include <vector>

#include "snakeg/error.hpp"

namespace snakeg {

LineSource lines_of(const std::filesystem::path& path) {
  return [path](const LineVisitor& visit) {
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) visit(line);
    if (!file.eof()) throw SystemError(path.string() + ": cannot read");
  };
}

void sort_lines(const LineSource& source, const LineVisitor& write, std::size_t lines_in_memory) {
  std::optional<std::string> written;
  for (bool more = true; more;) {
    // A heap of the smallest lines that are not yet written.
    std::vector<std::string> smallest;
    more = false;
    source([&](std::string_view line) {
      if (written && line <= *written) return;
      if (smallest.size() == lines_in_memory) {
        more = true;
        if (line >= smallest.front()) return;
        std::ranges::pop_heap(smallest);
        smallest.pop_back();
      }
      smallest.emplace_back(line);
      std::ranges::push_heap(smallest);
    });
    std::ranges::sort(smallest);
    std::string text;
    for (const std::string& line : smallest) {
      if (line != written) text.append(line).append(1, '\n');
      written = line;
    }
    write(text);
  }
}

}  // namespace snakeg
