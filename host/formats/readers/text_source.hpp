// The bytes of an input as they arrive: unpacked if they are compressed, and turned into UTF-8 by
// ICU where they start with a byte-order mark.
#pragma once

#include <unicode/ucnv.h>

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "formats/readers/unpacker.hpp"
#include "system/file.hpp"

namespace snakeg {

class TextSource {
 public:
  /// As File::read.
  using ReadBytes = std::function<std::size_t(char* into, std::size_t most)>;

  explicit TextSource(File file);
  explicit TextSource(ReadBytes read_bytes) : read_bytes_(std::move(read_bytes)) {}

  /// A bounded amount, perhaps nothing; it waits only if nothing has arrived. Empty at the end.
  /// Throws InputError at damage.
  std::optional<std::string_view> read();
  /// Empty if the size of the input is not known.
  [[nodiscard]] std::optional<double> share_read() const;

 private:
  using Stage = std::string_view (TextSource::*)();

  std::string_view read_file();
  std::string_view read_unpacked();
  /// The first bytes of a stage, which it must give again.
  std::string head_of(Stage stage);
  void start();

  ReadBytes read_bytes_;
  /// Of the file. The first is 0 if it is not known.
  std::uint64_t size_ = 0;
  std::uint64_t bytes_read_ = 0;
  std::unique_ptr<Unpacker> unpacker_;
  /// What the unpacker has yet to take.
  std::string_view packed_;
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
