#include "formats/readers/text_source.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <utility>

#include "snakeg/error.hpp"

namespace snakeg {
namespace {

constexpr std::size_t kBlock = 1 << 18;

archive* new_unpacker() {
  archive* unpacker = archive_read_new();
  archive_read_support_filter_bzip2(unpacker);
  archive_read_support_filter_xz(unpacker);
  archive_read_support_filter_zstd(unpacker);
  archive_read_support_format_raw(unpacker);
  archive_read_support_format_empty(unpacker);
  return unpacker;
}

[[noreturn]] void refuse_packing(const char* cause) {
  throw InputError(fmt::format("broken or cut-off compressed data: {}", cause ? cause : "it ends"));
}

}  // namespace

TextSource::TextSource(File file) : file_(std::move(file)), size_(file_.size().value_or(0)) {
  // zlib passes on what is not gzip. It waits for a full buffer, so it must not read a pipe.
  if (size_ > 0) gzip_.reset(gzdopen(dup(file_.descriptor()), "rb"));
}

std::optional<double> TextSource::share_read() const {
  if (!gzip_) return std::nullopt;
  return static_cast<double>(gzoffset(gzip_.get())) / static_cast<double>(size_);
}

std::string_view TextSource::read_file() {
  if (!file_head_.empty()) return bytes_ = std::exchange(file_head_, {});
  if (ended_) return {};
  bytes_.resize(kBlock);
  const std::int64_t got =
      gzip_ ? gzread(gzip_.get(), bytes_.data(), kBlock)
            : static_cast<std::int64_t>(file_.read(bytes_.data(), bytes_.size()));
  int status = Z_OK;
  const std::string_view cause = gzip_ ? gzerror(gzip_.get(), &status) : "";
  if (got <= 0 && status != Z_OK) {
    throw InputError(fmt::format("broken gzip stream:{}", cause.substr(cause.rfind(':') + 1)));
  }
  ended_ = got == 0;
  return {bytes_.data(), static_cast<std::size_t>(got)};
}

std::string_view TextSource::read_unpacked() {
  if (!unpacked_head_.empty()) return unpacked_ = std::exchange(unpacked_head_, {});
  if (!archive_) return read_file();
  const void* block = nullptr;
  std::size_t size = 0;
  la_int64_t offset = 0;
  const int status = archive_read_data_block(archive_.get(), &block, &size, &offset);
  if (status < ARCHIVE_OK) refuse_packing(archive_error_string(archive_.get()));
  return {static_cast<const char*>(block), status == ARCHIVE_EOF ? 0 : size};
}

std::string TextSource::head_of(Stage stage) {
  // The libraries would wait for more, where a live pipe is owed an answer to its first line.
  constexpr std::size_t kEnough = 32;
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
  const Archive probe(new_unpacker(), archive_read_free);
  archive_read_support_filter_gzip(probe.get());
  if (archive_read_open_memory(probe.get(), file_head_.data(), file_head_.size()) != ARCHIVE_OK ||
      archive_filter_count(probe.get()) > 1) {
    archive_.reset(new_unpacker());
    // Its own gzip filter skips the checksum, and so would pass damaged graphs.
    archive_read_support_filter_program_signature(archive_.get(), "gzip -d", "\x1f\x8b", 2);
    const auto feed = [](archive* unpacker, void* self, const void** block) -> la_ssize_t {
      try {
        const std::string_view bytes = static_cast<TextSource*>(self)->read_file();
        *block = bytes.data();
        return std::ssize(bytes);
      } catch (const Error& error) {
        archive_set_error(unpacker, -1, "%s", error.what());
        return ARCHIVE_FATAL;
      }
    };
    archive_entry* entry = nullptr;
    const bool open = archive_read_open(archive_.get(), this, nullptr, feed, nullptr) == ARCHIVE_OK;
    const int status = open ? archive_read_next_header(archive_.get(), &entry) : ARCHIVE_FATAL;
    if (status < ARCHIVE_OK) refuse_packing(archive_error_string(archive_.get()));
    if (status == ARCHIVE_EOF) archive_.reset();
  }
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
