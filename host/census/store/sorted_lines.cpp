#include "census/store/sorted_lines.hpp"

#include <algorithm>
#include <fstream>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "snakeg/error.hpp"
#include "system/file.hpp"
#include "tuning/census.hpp"

namespace snakeg {
namespace {

/// Takes lines in order, and passes them on in large pieces and without repeats.
void write_distinct(const LineSource& sorted, const LineVisitor& write) {
  constexpr std::size_t kPieceBytes = 1 << 16;
  std::string piece;
  std::optional<std::string> last;
  sorted([&](std::string_view line) {
    if (line == last) return;
    last = line;
    piece.append(line).push_back('\n');
    if (piece.size() < kPieceBytes) return;
    write(piece);
    piece.clear();
  });
  write(piece);
}

/// Sorted files, which are called runs. Whenever there are many of one size, they are merged.
class SortedRuns {
 public:
  explicit SortedRuns(std::filesystem::path folder) : folder_(std::move(folder)) {}

  [[nodiscard]] bool empty() const { return runs_.empty(); }

  void add(const LineSource& sorted) {
    constexpr std::size_t kWays = tuning::kRunsPerMerge;
    runs_.push_back(written(sorted, 0));
    while (runs_.size() >= kWays && runs_[runs_.size() - kWays].merges == runs_.back().merges) {
      const std::size_t first = runs_.size() - kWays;
      runs_[first] = written(merged(first), runs_.back().merges + 1);
      runs_.resize(first + 1);
    }
  }

  /// The lines of the runs from that one on, in order.
  [[nodiscard]] LineSource merged(std::size_t first = 0) const {
    return [this, first](const LineVisitor& visit) {
      struct Reader {
        std::ifstream file;
        std::string line;
      };
      std::vector<Reader> readers(runs_.size() - first);
      std::vector<Reader*> heap;
      const auto is_later = [](const Reader* a, const Reader* b) { return a->line > b->line; };
      const auto advance = [&](Reader& reader) {
        if (std::getline(reader.file, reader.line)) {
          heap.push_back(&reader);
          std::ranges::push_heap(heap, is_later);
        } else if (!reader.file.eof()) {
          throw SystemError(folder_.string() + ": cannot read a temporary file");
        }
      };
      for (std::size_t i = 0; i < readers.size(); ++i) {
        readers[i].file.open(runs_[first + i].file->unfinished_path());
        advance(readers[i]);
      }
      while (!heap.empty()) {
        std::ranges::pop_heap(heap, is_later);
        Reader& least = *heap.back();
        heap.pop_back();
        visit(least.line);
        advance(least);
      }
    };
  }

 private:
  struct Run {
    std::unique_ptr<AtomicFile> file;
    /// How often its lines have been merged.
    int merges = 0;
  };

  [[nodiscard]] Run written(const LineSource& sorted, int merges) const {
    auto file = std::make_unique<AtomicFile>(folder_ / "(a temporary file)");
    write_distinct(sorted, [&](std::string_view piece) { file->write(piece); });
    return {std::move(file), merges};
  }

  std::filesystem::path folder_;
  std::vector<Run> runs_;
};

}  // namespace

LineSource lines_of(const std::filesystem::path& path) {
  return [path](const LineVisitor& visit) {
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) visit(line);
    if (!file.eof()) throw SystemError(path.string() + ": cannot read");
  };
}

void sort_lines(const LineSource& source, const LineVisitor& write,
                const std::filesystem::path& folder, std::size_t memory) {
  std::vector<std::string> lines;
  std::size_t bytes = 0;
  const LineSource in_memory = [&](const LineVisitor& visit) {
    std::ranges::sort(lines);
    for (const std::string& line : lines) visit(line);
    lines.clear();
    bytes = 0;
  };
  SortedRuns runs(folder);
  source([&](std::string_view line) {
    lines.emplace_back(line);
    // The vector may have as much room again, and a line's own memory has some overhead.
    bytes += 3 * sizeof(std::string) + line.size();
    if (bytes >= memory) runs.add(in_memory);
  });
  if (runs.empty()) return write_distinct(in_memory, write);
  runs.add(in_memory);
  write_distinct(runs.merged(), write);
}

}  // namespace snakeg
