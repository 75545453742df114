#include "formats/readers/unpacker.hpp"

#define ZLIB_CONST
#include <bzlib.h>
#include <fmt/format.h>
#include <lzma.h>
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <cstdint>
#include <new>
#include <span>

#include "snakeg/error.hpp"

namespace snakeg {

class MemberDecoder {
 public:
  struct Step {
    std::size_t unread = 0;
    std::size_t room_left = 0;
    bool has_ended = false;
    /// Null unless the member is damaged.
    const char* fault = nullptr;
  };

  MemberDecoder() = default;
  MemberDecoder(const MemberDecoder&) = delete;
  MemberDecoder& operator=(const MemberDecoder&) = delete;
  virtual ~MemberDecoder() = default;

  /// Goes on until the bytes, the room or the member ends.
  virtual Step decode(std::string_view packed, std::span<char> room) = 0;
};

struct Compression {
  std::string_view name;
  std::string_view magic;
  std::unique_ptr<MemberDecoder> (*new_decoder)();
  /// Only xz allows zeros after a member. Elsewhere they are what a crash leaves of lost data.
  bool allows_padding = false;
};

namespace {

constexpr const char* kBadStart = "incorrect header check";
constexpr const char* kBadData = "incorrect data or checksum";

class GzipDecoder final : public MemberDecoder {
 public:
  GzipDecoder() {
    constexpr int kGzipHeader = 16;
    if (inflateInit2(&stream_, kGzipHeader + MAX_WBITS) != Z_OK) throw std::bad_alloc();
  }
  ~GzipDecoder() override { inflateEnd(&stream_); }

  Step decode(std::string_view packed, std::span<char> room) override {
    stream_.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream_.avail_in = packed.size();
    stream_.next_out = reinterpret_cast<Bytef*>(room.data());
    stream_.avail_out = room.size();
    const int status = inflate(&stream_, Z_NO_FLUSH);
    if (status == Z_MEM_ERROR) throw std::bad_alloc();
    const bool is_sound = status == Z_OK || status == Z_STREAM_END || status == Z_BUF_ERROR;
    const char* fault = stream_.msg != nullptr ? stream_.msg : kBadData;
    return {stream_.avail_in, stream_.avail_out, status == Z_STREAM_END,
            is_sound ? nullptr : fault};
  }

 private:
  z_stream stream_{};
};

class Bzip2Decoder final : public MemberDecoder {
 public:
  Bzip2Decoder() {
    if (BZ2_bzDecompressInit(&stream_, 0, 0) != BZ_OK) throw std::bad_alloc();
  }
  ~Bzip2Decoder() override { BZ2_bzDecompressEnd(&stream_); }

  Step decode(std::string_view packed, std::span<char> room) override {
    stream_.next_in = const_cast<char*>(packed.data());  // bzlib only reads it.
    stream_.avail_in = packed.size();
    stream_.next_out = room.data();
    stream_.avail_out = room.size();
    const int status = BZ2_bzDecompress(&stream_);
    if (status == BZ_MEM_ERROR) throw std::bad_alloc();
    const char* fault = status == BZ_DATA_ERROR_MAGIC ? kBadStart : kBadData;
    return {stream_.avail_in, stream_.avail_out, status == BZ_STREAM_END,
            status >= BZ_OK ? nullptr : fault};
  }

 private:
  bz_stream stream_{};
};

class XzDecoder final : public MemberDecoder {
 public:
  XzDecoder() {
    if (lzma_stream_decoder(&stream_, UINT64_MAX, 0) != LZMA_OK) throw std::bad_alloc();
  }
  ~XzDecoder() override { lzma_end(&stream_); }

  Step decode(std::string_view packed, std::span<char> room) override {
    stream_.next_in = reinterpret_cast<const std::uint8_t*>(packed.data());
    stream_.avail_in = packed.size();
    stream_.next_out = reinterpret_cast<std::uint8_t*>(room.data());
    stream_.avail_out = room.size();
    const lzma_ret status = lzma_code(&stream_, LZMA_RUN);
    if (status == LZMA_MEM_ERROR) throw std::bad_alloc();
    const bool is_sound =
        status == LZMA_OK || status == LZMA_STREAM_END || status == LZMA_BUF_ERROR;
    const char* fault = status == LZMA_FORMAT_ERROR ? kBadStart : kBadData;
    return {stream_.avail_in, stream_.avail_out, status == LZMA_STREAM_END,
            is_sound ? nullptr : fault};
  }

 private:
  lzma_stream stream_{};
};

class ZstdDecoder final : public MemberDecoder {
 public:
  ZstdDecoder() {
    if (stream_ == nullptr) throw std::bad_alloc();
  }
  ~ZstdDecoder() override { ZSTD_freeDStream(stream_); }

  Step decode(std::string_view packed, std::span<char> room) override {
    ZSTD_inBuffer in{packed.data(), packed.size(), 0};
    ZSTD_outBuffer out{room.data(), room.size(), 0};
    const std::size_t status = ZSTD_decompressStream(stream_, &out, &in);
    return {in.size - in.pos, out.size - out.pos, status == 0,
            ZSTD_isError(status) != 0 ? ZSTD_getErrorName(status) : nullptr};
  }

 private:
  ZSTD_DStream* stream_ = ZSTD_createDStream();
};

template <class Decoder>
std::unique_ptr<MemberDecoder> new_decoder() {
  return std::make_unique<Decoder>();
}

constexpr Compression kCompressions[] = {{"gzip", "\x1f\x8b", new_decoder<GzipDecoder>},
                                         {"bzip2", "BZh", new_decoder<Bzip2Decoder>},
                                         {"xz", "\3757zXZ", new_decoder<XzDecoder>, true},
                                         {"zstd", "\x28\xb5\x2f\xfd", new_decoder<ZstdDecoder>},
                                         // pzstd starts with a frame that holds no text.
                                         {"zstd", "\x50\x2a\x4d\x18", new_decoder<ZstdDecoder>}};

}  // namespace

std::unique_ptr<Unpacker> Unpacker::for_head(std::string_view head) {
  for (const Compression& compression : kCompressions) {
    if (head.starts_with(compression.magic)) return std::make_unique<Unpacker>(compression);
  }
  return nullptr;
}

Unpacker::Unpacker(const Compression& compression)
    : compression_(compression), text_(1 << 18, '\0') {}

Unpacker::~Unpacker() = default;

std::string_view Unpacker::unpack(std::string_view& packed) {
  if (!decoder_) {
    if (compression_.allows_padding) {
      packed.remove_prefix(std::min(packed.find_first_not_of('\0'), packed.size()));
    }
    if (packed.empty()) return {};
    decoder_ = compression_.new_decoder();
    ++members_;
  }
  const MemberDecoder::Step step = decoder_->decode(packed, text_);
  // The text of this step is dropped, since it may be what the damage has changed.
  if (step.fault != nullptr) refuse(step.fault);
  if (step.has_ended) decoder_.reset();
  packed.remove_prefix(packed.size() - step.unread);
  return {text_.data(), text_.size() - step.room_left};
}

void Unpacker::check_end() const {
  if (decoder_) refuse("it is cut off");
}

void Unpacker::refuse(std::string_view cause) const {
  throw InputError(
      fmt::format("broken {} data in member {}: {}", compression_.name, members_, cause));
}

}  // namespace snakeg
