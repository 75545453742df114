// The bytes of an input as they arrive: unpacked by zlib and libarchive, and turned into UTF-8 by
// ICU where they start with a byte-order mark.
#pragma once

#include <archive.h>
#include <unicode/ucnv.h>
#include <zlib.h>

#include <array>
#include <memory>
#include <optional>
#include <string>

#include "system/file.hpp"

namespace snakeg {

class TextSource {
 public:
  explicit TextSource(File file);

  /// A bounded amount, perhaps nothing; it waits only if nothing has arrived. Empty at the end.
  /// Throws InputError at damage.
  std::optional<std::string_view> read();
  /// Empty if the size of the input is not known.
  [[nodiscard]] std::optional<double> share_read() const;

 private:
  using Archive = std::unique_ptr<archive, int (*)(archive*)>;
  using Stage = std::string_view (TextSource::*)();

  std::string_view read_file();
  std::string_view read_unpacked();
  /// The first bytes of a stage, which it must give again.
  std::string head_of(Stage stage);
  void start();

  File file_;
  std::uint64_t size_;
  std::unique_ptr<gzFile_s, int (*)(gzFile)> gzip_{nullptr, gzclose};
  Archive archive_{nullptr, archive_read_free};
  icu::LocalUConverterPointer from_, to_;
  std::array<UChar, 64> pivot_{};
  UChar* pivot_read_ = pivot_.data();
  UChar* pivot_written_ = pivot_.data();
  std::string file_head_, unpacked_head_, bytes_, unpacked_, decoded_;
  bool started_ = false;
  bool ended_ = false;
  bool damaged_ = false;
};

}  // namespace snakeg
