// gzip, bzip2, xz and zstd, each by its own library, which checks the sums.
//
// A file may be several members in a row. zlib's gzread and libarchive take a member with a damaged
// start for the end of the file, so here the libraries get one member at a time, and every byte
// must belong to one.
#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace snakeg {

class MemberDecoder;
struct Compression;

class Unpacker {
 public:
  /// Null unless a file that starts with these bytes is compressed.
  static std::unique_ptr<Unpacker> for_head(std::string_view head);

  explicit Unpacker(const Compression& compression);
  ~Unpacker();

  /// Takes bytes off the front of `packed`, and gives a bounded amount of text. If it gives none
  /// and `packed` is empty, it needs more. Throws InputError at damage.
  std::string_view unpack(std::string_view& packed);
  /// Throws InputError unless the input may end here.
  void check_end() const;

 private:
  [[noreturn]] void refuse(std::string_view cause) const;

  const Compression& compression_;
  /// Null between members.
  std::unique_ptr<MemberDecoder> decoder_;
  std::size_t members_ = 0;
  std::string text_;
};

}  // namespace snakeg
