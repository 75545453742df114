#include "formats/readers/text_source.hpp"

#include <fmt/format.h>
#include <iconv.h>
#include <zlib.h>

#include <cerrno>
#include <cstdint>
#include <utility>

#include "snakeg/error.hpp"
#include "system/file.hpp"

namespace snakeg {
namespace {

using namespace std::string_view_literals;
using Source = std::unique_ptr<TextSource>;

constexpr std::size_t kChunk = 1 << 18;

class FileBytes final : public TextSource {
 public:
  explicit FileBytes(File file) : file_(std::move(file)), size_(file_.size().value_or(0)) {}

  bool append_to(std::string& text) override {
    const std::size_t got = file_.read(chunk_.data(), chunk_.size());
    text.append(chunk_, 0, got);
    read_ += got;
    return got > 0;
  }

  [[nodiscard]] std::optional<double> share_read() const override {
    if (size_ == 0) return std::nullopt;
    return static_cast<double>(read_) / static_cast<double>(size_);
  }

 private:
  File file_;
  std::uint64_t size_;
  std::uint64_t read_ = 0;
  std::string chunk_ = std::string(kChunk, '\0');
};

/// Some bytes in hand, and then those of another source, if any.
class Prefixed final : public TextSource {
 public:
  Prefixed(std::string first, Source rest) : first_(std::move(first)), rest_(std::move(rest)) {}

  bool append_to(std::string& text) override {
    if (given_ >= first_.size()) return rest_ && rest_->append_to(text);
    text.append(first_, std::exchange(given_, given_ + kChunk), kChunk);
    return true;
  }

  [[nodiscard]] std::optional<double> share_read() const override {
    return rest_ ? rest_->share_read() : std::nullopt;
  }

 private:
  std::string first_;
  std::size_t given_ = 0;
  Source rest_;
};

class Filter : public TextSource {
 public:
  explicit Filter(Source from) : from_(std::move(from)) {}
  Filter(const Filter&) = delete;
  Filter& operator=(const Filter&) = delete;

  [[nodiscard]] std::optional<double> share_read() const final { return from_->share_read(); }

 protected:
  Source& from() { return from_; }

 private:
  Source from_;
};

class Gunzip final : public Filter {
 public:
  explicit Gunzip(Source from) : Filter(std::move(from)) {
    constexpr int kGzipWrapper = 16;
    if (inflateInit2(&stream_, kGzipWrapper + MAX_WBITS) != Z_OK) throw std::bad_alloc();
  }
  ~Gunzip() override { inflateEnd(&stream_); }

  bool append_to(std::string& text) override {
    if (!damage_.empty()) throw InputError("broken gzip stream: " + damage_);
    if (stream_.avail_in == 0 && !output_waits_ && !refill()) return false;
    // Tapes and block devices pad a file with zeros.
    for (; !in_member_ && stream_.avail_in > 0 && *stream_.next_in == 0; ++stream_.next_in) {
      --stream_.avail_in;
    }
    if (stream_.avail_in == 0 && !output_waits_) return true;
    stream_.next_out = reinterpret_cast<Bytef*>(chunk_.data());
    stream_.avail_out = chunk_.size();
    const int status = inflate(&stream_, Z_SYNC_FLUSH);
    text.append(chunk_, 0, chunk_.size() - stream_.avail_out);
    in_member_ = status != Z_STREAM_END;
    output_waits_ = in_member_ && stream_.avail_out == 0;
    if (!in_member_) {
      inflateReset(&stream_);
    } else if (status != Z_OK && status != Z_BUF_ERROR) {
      damage_ = stream_.msg != nullptr ? stream_.msg : zError(status);
    }
    return true;
  }

 private:
  bool refill() {
    packed_.clear();
    const bool more = from()->append_to(packed_);
    if (!more && in_member_) throw InputError("broken gzip stream: it is cut off before its end");
    stream_.next_in = reinterpret_cast<Bytef*>(packed_.data());
    stream_.avail_in = packed_.size();
    return more;
  }

  z_stream stream_{};
  std::string packed_;
  std::string chunk_ = std::string(kChunk, '\0');
  std::string damage_;
  bool in_member_ = false;
  bool output_waits_ = false;
};

class Recode final : public Filter {
 public:
  Recode(Source from, const char* encoding)
      : Filter(std::move(from)), encoding_(encoding), converter_(iconv_open("UTF-8", encoding)) {
    if (reinterpret_cast<std::intptr_t>(converter_) == -1) {
      throw InputError(fmt::format("this system cannot read {}; save as UTF-8", encoding));
    }
  }
  ~Recode() override { iconv_close(converter_); }

  bool append_to(std::string& text) override {
    if (damaged_ || !from()->append_to(wide_)) {
      if (wide_.empty()) return false;
      throw InputError(fmt::format("broken or cut-off {} text", encoding_));
    }
    char* in = wide_.data();
    std::size_t in_left = wide_.size();
    std::size_t out_left = 2 * in_left;
    text.resize(text.size() + out_left);
    char* out = text.data() + text.size() - out_left;
    // EINVAL is half a character, whose other half may still come.
    damaged_ = iconv(converter_, &in, &in_left, &out, &out_left) == SIZE_MAX && errno != EINVAL;
    text.resize(text.size() - out_left);
    wide_.erase(0, wide_.size() - in_left);
    return true;
  }

 private:
  const char* encoding_;
  iconv_t converter_;
  std::string wide_;
  bool damaged_ = false;
};

/// The first bytes, which stay in the source. A line that has arrived is never held back.
std::string peek(Source& source) {
  constexpr std::size_t kLongestMark = 4;
  std::string first;
  bool more = true;
  while (more && first.size() < kLongestMark && first.find('\n') == std::string::npos) {
    more = source->append_to(first);
  }
  std::string mark = first.substr(0, kLongestMark);
  source = std::make_unique<Prefixed>(std::move(first), more ? std::move(source) : nullptr);
  return mark;
}

/// By the byte-order mark, or else by the zeros between the first two characters.
const char* wide_encoding(std::string_view mark) {
  if (mark.starts_with("\xff\xfe\0\0"sv)) return "UTF-32LE";
  if (mark.starts_with("\0\0\xfe\xff"sv)) return "UTF-32BE";
  std::string zeros(mark);
  for (char& c : zeros) c = c == '\0' ? '0' : 'x';
  if (mark.starts_with("\xff\xfe") || zeros == "x0x0") return "UTF-16LE";
  if (mark.starts_with("\xfe\xff") || zeros == "0x0x") return "UTF-16BE";
  return nullptr;
}

/// The last filter. It sets up those before it once there are bytes to go by.
class PlainText final : public Filter {
 public:
  using Filter::Filter;

  bool append_to(std::string& text) override {
    if (!std::exchange(started_, true)) {
      if (peek(from()).starts_with("\x1f\x8b"))
        from() = std::make_unique<Gunzip>(std::move(from()));
      if (const char* encoding = wide_encoding(peek(from()))) {
        from() = std::make_unique<Recode>(std::move(from()), encoding);
      }
    }
    std::size_t end = text.size();
    const bool more = from()->append_to(text);
    if (!after_return_ && text.find('\r', end) == std::string::npos) return more;
    for (std::size_t i = end; i < text.size(); ++i) {
      const char c = text[i];
      if (c != '\n' || !after_return_) text[end++] = c == '\r' ? '\n' : c;
      after_return_ = c == '\r';
    }
    text.resize(end);
    return more;
  }

 private:
  bool started_ = false;
  bool after_return_ = false;
};

}  // namespace

Source source_of_file(const std::string& path) {
  return std::make_unique<PlainText>(
      std::make_unique<FileBytes>(path == "-" ? File::standard_input() : File::open(path)));
}

Source source_of_bytes(std::string bytes) {
  return std::make_unique<PlainText>(std::make_unique<Prefixed>(std::move(bytes), nullptr));
}

}  // namespace snakeg
