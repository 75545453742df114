#include "formats/input.hpp"

#include "formats/readers/rows.hpp"
#include "tuning/batches.hpp"

namespace snakeg {
namespace {

constexpr std::size_t kMostFences = 2000;

/// The ticks or tildes of a line that opens a Markdown fence. graph6 that starts so is far longer.
std::string_view fence_in(std::string_view line) {
  Lexer text{trim(line)};
  if (!starts_with_one_of(text.rest, "`~") || text.rest.size() > 32) return {};
  const std::string_view fence = text.take(text.rest.find_first_not_of(text.rest[0]));
  return fence.size() >= 3 && text.rest.find(fence[0]) == kNowhere ? fence : "";
}

bool has_fence(std::string_view lines) {
  for (Lexer text{lines}; !text.rest.empty();) {
    if (!fence_in(text.take_line()).empty() && !text.rest.empty()) return true;
  }
  return false;
}

}  // namespace

Input::Input(std::string name, const TextSource::ReadBytes& read_bytes, const Inputs& inputs)
    : Input(std::move(name), Lexer{}, inputs) {
  source_.emplace(read_bytes);
  ended_ = false;
}

Input::Input(File file, const Inputs& inputs) : Input(file.name(), Lexer{}, inputs) {
  source_.emplace(std::move(file));
  ended_ = false;
}

Input::Input(std::string name, const Lexer& text, const Inputs& inputs)
    : name_(std::move(name)),
      inputs_(inputs),
      state_{{}, text.line, true, !inputs.format.empty(), inputs.multigraph},
      is_binary_(inputs.format == "planar_code"),
      ended_(true) {
  append(text.rest);
}

std::unique_ptr<Chunk> Input::cut(std::size_t bytes) {
  std::unique_ptr<Chunk> chunk;
  try {
    if (!abandoned_ && format_ == nullptr) choose_format();
    if (abandoned_) return nullptr;
    chunk = std::make_unique<Chunk>(name_, format_->name, inputs_.doubled);
    lines_ ? cut_lines(bytes, *chunk) : read_graphs(bytes, *chunk);
  } catch (const LineError& error) {
    if (!chunk) chunk = std::make_unique<Chunk>(name_, "", inputs_.doubled);
    chunk->add_error(error.line, error.what());
    abandoned_ = true;
  }
  return chunk->size() == 0 ? nullptr : std::move(chunk);
}

std::optional<double> Input::share_read() const {
  const std::optional<double> share = source_ ? source_->share_read() : std::nullopt;
  if (!share || taken_in_all_ == 0) return std::nullopt;
  return *share * static_cast<double>(taken_in_all_) /
         static_cast<double>(taken_in_all_ + rest().size());
}

void Input::take_up_to(const Lexer& text, std::size_t bytes_before) {
  state_.line = text.line;
  taken_ += bytes_before - text.rest.size();
  taken_in_all_ += bytes_before - text.rest.size();
}

/// Makes every line end a plain newline.
void Input::append(std::string_view bytes) {
  std::size_t end = buffer_.size();
  buffer_ += bytes;
  is_binary_ = is_binary_ || (taken_in_all_ == 0 && buffer_.starts_with(">>planar_code"));
  if (is_binary_ || (!after_return_ && bytes.find('\r') == kNowhere)) return;
  for (const char c : bytes) {
    if (c != '\n' || !after_return_) buffer_[end++] = c == '\r' ? '\n' : c;
    after_return_ = c == '\r';
  }
  buffer_.resize(end);
}

/// False at the end. Damage to the input is kept until all before it has been read.
bool Input::read_more() {
  if (ended_ || !source_) return false;
  if (taken_ >= buffer_.size() / 2) buffer_.erase(0, std::exchange(taken_, 0));
  ended_ = true;
  try {
    if (const std::optional<std::string_view> bytes = source_->read()) {
      append(*bytes);
      ended_ = false;
    }
  } catch (const InputError& error) {
    damage_ = error.what();
  }
  return !ended_;
}

void Input::refuse_damage() const {
  if (!damage_.empty())
    throw LineError({state_.line + std::ranges::count(rest(), '\n'), "{}", damage_});
}

Lexer Input::text_in_hand(std::size_t bytes) const {
  Lexer text = state_;
  text.rest = rest().substr(0, bytes);
  text.whole = ended_ && rest().size() <= bytes && damage_.empty();
  return text;
}

Lexer Input::window() {
  while (rest().size() <= kLongestGraph && read_more()) {
  }
  return text_in_hand(kLongestGraph);
}

/// On a live pipe the first graph6 line must be answered before a second one comes.
bool Input::choose_lines_early() {
  constexpr int kPatience = 8;
  const bool is_wanted = state_.format_given && format_named(inputs_.format).read == nullptr;
  std::size_t looked_at = 0;
  for (int looks = 0;
       (is_wanted || !state_.format_given) && looks < kPatience && rest().size() <= kLongestLine;) {
    if (rest().find('\n', looked_at) == kNowhere) {
      if (!read_more()) break;
      continue;
    }
    looked_at = rest().rfind('\n') + 1;
    if (!is_wanted && marked_format(text_in_hand(looked_at)) != nullptr) break;
    const std::optional<CodeColumn> column = find_code_column(text_in_hand(looked_at));
    if (has_fence(rest().substr(0, 4 * kLongestGraphName))) break;
    if (!column) continue;
    if (column->from_the_start && (column->fits || is_wanted)) {
      lines_.emplace(*column);
      return true;
    }
    ++looks;
  }
  return false;
}

bool Input::split_fences(Lexer text) {
  if (!contains(text.rest, "```") && !contains(text.rest, "~~~")) return false;
  std::optional<std::size_t> outside;
  while (!text.rest.empty() && !is_binary_) {
    const std::size_t opening = text.line;
    const std::string_view line = text.take_line();
    const std::string_view fence = fence_in(line);
    if (fence.empty() && !outside &&
        integers(split_cells(line.substr(0, kLongestGraphName), kAnyGap)).size() > 1)
      outside = opening;
    if (fence.empty()) continue;
    const Lexer block = text;
    std::size_t length = 0;
    while (!fence_in(text.take_line()).starts_with(fence)) {
      if (text.rest.empty())
        throw LineError({opening, "the Markdown fence that opens here is not closed"});
      length = block.rest.size() - text.rest.size();
    }
    if (fenced_.size() == kMostFences)
      throw LineError({opening, "more than 2000 fences, which is the limit"});
    fenced_.push_back(
        std::make_unique<Input>(name_, Lexer{block.rest.substr(0, length), block.line}, inputs_));
    if (trim(block.rest.substr(0, length)).empty())
      throw LineError({opening, "there is no graph in this text"});
  }
  if (!fenced_.empty() && !text.whole)
    throw LineError({text.line, "a Markdown text is read up to 24 MiB, which is the limit"});
  if (!fenced_.empty() && outside)
    throw LineError({*outside, "these numbers stand outside the Markdown fences"});
  return !fenced_.empty();
}

void Input::choose_format() {
  try {
    if (!choose_lines_early()) {
      const Lexer text = window();
      if (text.whole && trim(text.rest).empty()) abandoned_ = true;
      if (abandoned_ || (abandoned_ = split_fences(text))) return;
      format_ = state_.format_given ? &format_named(inputs_.format) : &recognise(text);
      if (format_->read == nullptr) {
        const std::optional<CodeColumn> column = find_code_column(text);
        if (!column) throw LineError({text.line, "there is no graph in this text"});
        lines_.emplace(*column);
      }
    }
  } catch (const LineError&) {
    fenced_.clear();
    refuse_damage();
    throw;
  }
  if (lines_) format_ = &format_named("graph6");
  if (lines_ && inputs_.sparse6_multigraph) state_.multigraph = true;
  format_name_ = lines_ ? lines_->column.format : format_->name;
}

/// Waits for a whole line, or for the last one. False if the line is too long.
bool Input::await_line() {
  for (std::size_t searched = 0; rest().find('\n', searched) == kNowhere;) {
    searched = rest().size();
    if (searched > kLongestLine) return false;
    if (read_more()) continue;
    refuse_damage();
    break;
  }
  return true;
}

void Input::cut_lines(std::size_t bytes, Chunk& chunk) {
  while (in_long_line_) {
    in_long_line_ = !await_line();
    take_up_to({{}, state_.line}, std::min(rest().find('\n'), rest().size()));
  }
  in_long_line_ = !await_line();
  std::size_t end = rest().find('\n', bytes);
  if (end == kNowhere) end = rest().rfind('\n');
  Lexer lines = text_in_hand(end == kNowhere ? end : end + 1);
  const std::size_t size = lines.rest.size();
  // An incremental line starts with ';' and needs the graph before it, so these go in order.
  if (in_long_line_ || lines.rest.find(';') != kNowhere) {
    while (!lines.rest.empty() && chunk.size() < tuning::kMostDecodedPerChunk)
      chunk.add(lines_->read(lines));
  } else if (size > 0) {
    chunk.add_lines(lines, *lines_);
    lines_->pass_over(lines.take(size));
  }
  take_up_to(lines, size);
}

void Input::read_graphs(std::size_t bytes, Chunk& chunk) {
  for (const std::uint64_t goal = taken_in_all_ + bytes;
       chunk.size() < tuning::kMostDecodedPerChunk;) {
    if (!builders_.empty()) {
      chunk.add(builders_.front().finish());
      builders_.pop_front();
      if (taken_in_all_ >= goal) return;
      continue;
    }
    Lexer text = window();
    const std::size_t size = text.rest.size();
    // A reader that ran into the end of a window has seen only a part of its graph.
    const auto refuse_cut_window = [&] {
      if (text.whole || !text.rest.empty()) return;
      refuse_damage();
      throw LineError({state_.line, "more than 24 MiB of text for one graph, which is the limit"});
    };

    try {
      builders_ = take_graphs(*format_, text);
    } catch (const LineError&) {
      refuse_cut_window();
      throw;
    }
    refuse_cut_window();
    if (builders_.empty() && !any_graph_ && !is_binary_)
      throw LineError({state_.line, "there is no graph in this text"});
    if (builders_.empty()) return;
    any_graph_ = true;

    state_ = text;
    take_up_to(text, size);
  }
}

}  // namespace snakeg
