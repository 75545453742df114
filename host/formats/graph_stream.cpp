#include "formats/graph_stream.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <exception>

#include "formats/readers/chunks.hpp"
#include "formats/readers/nauty_lines.hpp"
#include "formats/readers/reader.hpp"
#include "formats/readers/text_source.hpp"
#include "snakeg/error.hpp"

namespace snakeg {
namespace {

/// Two bytes can stand for a large graph, so bytes alone do not bound a chunk of decoded graphs.
constexpr std::size_t kMostDecoded = 256;

}  // namespace

/// One file or text. Lines of the graph6 family go out as they arrive, to be decoded elsewhere;
/// the other formats are read here, from a window that holds the longest graph allowed.
class GraphStream::Input {
 public:
  Input(std::string name, std::unique_ptr<TextSource> source, const Inputs& inputs)
      : name_(std::move(name)), source_(std::move(source)), inputs_(inputs), lines_(inputs) {}

  /// Null at the end.
  std::unique_ptr<Chunk> cut(std::size_t bytes) {
    if (abandoned_) return nullptr;
    auto decoded = std::make_unique<DecodedChunk>(name_, inputs_.doubled);
    try {
      if (format_ == nullptr) format_ = &choose_format();
      if (format_->read != nullptr) {
        read_graphs(bytes, *decoded);
      } else if (auto chunk = cut_lines(bytes, *decoded)) {
        return chunk;
      }
    } catch (const LineError& error) {
      decoded->add_error(error.line(), error.what());
      abandoned_ = true;
    }
    return decoded->size() == 0 ? nullptr : std::move(decoded);
  }

  [[nodiscard]] std::optional<double> share_read() const {
    const std::optional<double> share = source_->share_read();
    if (!share || taken_in_all_ == 0) return std::nullopt;
    return *share * static_cast<double>(taken_in_all_) /
           static_cast<double>(taken_in_all_ + rest().size());
  }

 private:
  [[nodiscard]] std::string_view rest() const { return std::string_view(buffer_).substr(taken_); }

  void take(std::size_t bytes) {
    line_ += std::ranges::count(rest().substr(0, bytes), '\n');
    taken_ += bytes;
    taken_in_all_ += bytes;
  }

  /// False at the end. Damage to the input is kept until all before it has been read.
  bool read_more() {
    if (ended_) return false;
    if (taken_ >= buffer_.size() / 2) buffer_.erase(0, std::exchange(taken_, 0));
    try {
      ended_ = !source_->append_to(buffer_);
    } catch (const InputError& error) {
      damage_ = error.what();
      ended_ = true;
    }
    return !ended_;
  }

  void refuse_damage() const {
    if (!damage_.empty()) throw LineError(line_ + std::ranges::count(rest(), '\n'), damage_);
  }

  Text window() {
    while (rest().size() <= kLongestGraph && read_more()) {
    }
    const bool whole = rest().size() <= kLongestGraph && damage_.empty();
    return {rest().substr(0, kLongestGraph), line_, whole, !inputs_.format.empty()};
  }

  const Format& choose_format() {
    if (!inputs_.format.empty()) return format_named(inputs_.format);
    // On a live pipe the first graph6 line must be answered before a second one comes.
    for (std::size_t looked_at = 0; rest().size() <= kLongestLine && read_more();) {
      if (rest().find('\n', looked_at) == kNowhere) continue;
      looked_at = rest().rfind('\n') + 1;
      if (opens_as_results(rest())) break;
      const std::optional<bool> opens = opens_with_nauty_line(rest().substr(0, looked_at));
      if (opens == true) return format_named("graph6");
      if (opens == false) break;
    }
    try {
      return detect_format(window());
    } catch (const LineError&) {
      refuse_damage();
      throw;
    }
  }

  /// Waits for a whole line, or for the last one. False if the line is too long.
  bool await_line() {
    for (std::size_t searched = 0; rest().find('\n', searched) == kNowhere;) {
      searched = rest().size();
      if (searched > kLongestLine) return false;
      if (read_more()) continue;
      refuse_damage();
      break;
    }
    return true;
  }

  /// Gives lines that stand alone. What cannot wait for another thread goes into `decoded`.
  std::unique_ptr<Chunk> cut_lines(std::size_t bytes, DecodedChunk& decoded) {
    while (in_long_line_) {
      in_long_line_ = !await_line();
      take(std::min(rest().find('\n'), rest().size()));
    }
    if (!await_line()) {
      decoded.add_error(line_, kLineTooLong);
      in_long_line_ = true;
      return nullptr;
    }
    std::string_view text = rest();
    if (text.empty()) return nullptr;
    std::size_t end = text.find('\n', bytes);
    if (end == kNowhere) end = text.rfind('\n');
    if (end != kNowhere) text = text.substr(0, end + 1);
    // An incremental line starts with ';' and needs the graph before it, so these go in order.
    if (text.find(';') != kNowhere) {
      Text lines{text, line_};
      while (!lines.rest.empty() && decoded.size() < kMostDecoded) decoded.add_line(lines, lines_);
      take(text.size() - lines.rest.size());
      return nullptr;
    }
    std::unique_ptr<Chunk> chunk = chunk_of_lines(name_, text, line_, inputs_);
    lines_.pass_over(text);
    take(text.size());
    return chunk;
  }

  void read_graphs(std::size_t bytes, DecodedChunk& decoded) {
    const std::uint64_t goal = taken_in_all_ + bytes;
    do {
      Text text = window();
      const std::size_t size = text.rest.size();
      std::vector<GraphBuilder> builders;
      try {
        builders = format_->read(text);
      } catch (const LineError&) {
        refuse_cut_window(text);
        throw;
      }
      refuse_cut_window(text);
      take(size - text.rest.size());
      if (builders.empty()) return;
      for (const GraphBuilder& builder : builders) decoded.add(builder);
    } while (taken_in_all_ < goal && decoded.size() < kMostDecoded);
  }

  /// A reader that ran into the end of a window has seen only a part of its graph.
  void refuse_cut_window(const Text& text) const {
    if (text.whole || !text.rest.empty()) return;
    refuse_damage();
    throw LineError(line_, fmt::format("more than {} MiB of text for one graph, which is the limit",
                                       kLongestGraph >> 20));
  }

  std::string name_;
  std::unique_ptr<TextSource> source_;
  const Inputs& inputs_;
  const Format* format_ = nullptr;
  NautyLines lines_;
  std::string buffer_;
  /// How much of the buffer, and of all the text, has gone into chunks.
  std::size_t taken_ = 0;
  std::uint64_t taken_in_all_ = 0;
  std::size_t line_ = 1;
  std::string damage_;
  bool ended_ = false;
  bool in_long_line_ = false;
  bool abandoned_ = false;
};

GraphStream::GraphStream(Inputs inputs) : inputs_(std::move(inputs)) {
  if (inputs_.files.empty() && inputs_.texts.empty()) inputs_.files = {"-"};
}

GraphStream::~GraphStream() = default;

bool GraphStream::open_next() {
  const std::size_t index = next_input_++;
  if (index >= inputs_.texts.size() + inputs_.files.size()) return false;
  if (index < inputs_.texts.size()) {
    input_ = std::make_unique<Input>("--graph", source_of_bytes(inputs_.texts[index]), inputs_);
  } else {
    const std::string& path = inputs_.files[index - inputs_.texts.size()];
    input_ = std::make_unique<Input>(path == "-" ? "standard input" : path, source_of_file(path),
                                     inputs_);
  }
  return true;
}

std::unique_ptr<Chunk> GraphStream::next(std::size_t bytes) {
  try {
    for (; input_ || open_next(); input_.reset()) {
      if (auto chunk = input_->cut(bytes)) return chunk;
    }
    return nullptr;
  } catch (const Error&) {
    input_.reset();
    return chunk_that_throws(std::current_exception());
  }
}

std::optional<double> GraphStream::share_read() const {
  return input_ ? input_->share_read() : std::nullopt;
}

void each_graph(const Inputs& inputs, const std::function<void(const NamedGraph&)>& visit,
                const Complain& on_warning, const Complain& on_bad) {
  GraphStream stream(inputs);
  while (const auto chunk = stream.next(1 << 16)) {
    Graph graph;
    Origin origin;
    for (bool more = true; more;) {
      try {
        more = chunk->next(graph, origin);
      } catch (const Error& error) {
        if (!on_bad) throw;
        on_bad(error.what());
        continue;
      }
      for (const std::string& warning : chunk->take_warnings()) {
        if (on_warning) on_warning(warning);
      }
      if (more) visit({graph, origin.names ? *origin.names : Names{}, chunk->place(origin.line)});
    }
  }
}

}  // namespace snakeg
