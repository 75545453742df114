#include "formats/readers/text_source.hpp"

#include <utility>

#include "snakeg/error.hpp"

namespace snakeg {

TextSource::TextSource(File file) : size_(file.size().value_or(0)) {
  read_bytes_ = std::bind_front(&File::read, std::make_shared<File>(std::move(file)));
}

std::optional<double> TextSource::share_read() const {
  if (size_ == 0) return std::nullopt;
  return static_cast<double>(bytes_read_ - packed_.size()) / static_cast<double>(size_);
}

std::string_view TextSource::read_file() {
  if (!file_head_.empty()) return bytes_ = std::exchange(file_head_, {});
  if (ended_) return {};
  constexpr std::size_t kBlock = 1 << 18;
  bytes_.resize(kBlock);
  const std::size_t got = read_bytes_(bytes_.data(), bytes_.size());
  bytes_read_ += got;
  ended_ = got == 0;
  return {bytes_.data(), got};
}

std::string_view TextSource::read_unpacked() {
  if (!unpacked_head_.empty()) return unpacked_ = std::exchange(unpacked_head_, {});
  if (!unpacker_) return read_file();
  for (;;) {
    if (const std::string_view text = unpacker_->unpack(packed_); !text.empty()) return text;
    if (packed_.empty()) packed_ = read_file();
    if (packed_.empty()) break;
  }
  unpacker_->check_end();
  return {};
}

std::string TextSource::head_of(Stage stage) {
  // No magic number or byte-order mark is longer, or has a newline. A live pipe is owed an answer
  // to its first line.
  constexpr std::size_t kEnough = 5;
  std::string head;
  while (head.size() < kEnough && head.find('\n') == std::string::npos) {
    const std::string_view more = (this->*stage)();
    if (more.empty()) break;
    head += more;
  }
  return head;
}

void TextSource::start() {
  file_head_ = head_of(&TextSource::read_file);
  unpacker_ = Unpacker::for_head(file_head_);
  std::string head = head_of(&TextSource::read_unpacked);
  UErrorCode status = U_ZERO_ERROR;
  std::int32_t mark = 0;
  const char* encoding = ucnv_detectUnicodeSignature(head.data(), head.size(), &mark, &status);
  unpacked_head_ = head.substr(mark);
  if (encoding == nullptr) return;
  from_.adoptInstead(ucnv_open(encoding, &status));
  to_.adoptInstead(ucnv_open("UTF-8", &status));
  ucnv_setToUCallBack(from_.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                      &status);
  damaged_ = U_FAILURE(status) != 0;
}

std::optional<std::string_view> TextSource::read() {
  if (!std::exchange(started_, true)) start();
  if (damaged_) throw InputError("the text is cut off, or not what its byte-order mark says");
  const std::string_view bytes = read_unpacked();
  if (from_.isNull()) return bytes.empty() ? std::nullopt : std::optional(bytes);
  decoded_.resize(4 * (bytes.size() + pivot_.size()));
  char* out = decoded_.data();
  const char* in = bytes.empty() ? "" : bytes.data();
  UErrorCode status = U_ZERO_ERROR;
  ucnv_convertEx(to_.getAlias(), from_.getAlias(), &out, out + decoded_.size(), &in,
                 in + bytes.size(), pivot_.data(), &pivot_read_, &pivot_written_, pivot_.end(), 0,
                 static_cast<UBool>(bytes.empty()), &status);
  damaged_ = U_FAILURE(status) != 0;
  if (bytes.empty() && !damaged_) return std::nullopt;
  return std::string_view(decoded_.data(), out);
}

}  // namespace snakeg
