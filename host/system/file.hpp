// Files by descriptor, for reads that return what a pipe has, and writes that survive a crash.
// Every failure is a SystemError that names the file and the cause.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace snakeg {

class File {
 public:
  static File open(const std::filesystem::path& path);
  /// Creates the file if need be, and cuts it to `length`.
  static File append_to(const std::filesystem::path& path, std::uint64_t length = 0);
  static File standard_input() { return {0, "standard input", false}; }
  static File standard_output() { return {1, "standard output", false}; }

  File(File&& other) noexcept;
  File& operator=(File&& other) noexcept;
  ~File();

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] int descriptor() const { return descriptor_; }
  /// Empty for a pipe or a terminal.
  [[nodiscard]] std::optional<std::uint64_t> size() const;
  [[nodiscard]] bool is_terminal() const;

  /// Waits for at least one byte. Zero means the end.
  std::size_t read(char* into, std::size_t most);
  void write(std::string_view bytes);
  void sync();
  enum class Lock : std::uint8_t { taken, busy, unsupported };
  /// The lock ends with this object, or with the process.
  Lock try_lock();

 private:
  File(int descriptor, std::string name, bool owned)
      : descriptor_(descriptor), name_(std::move(name)), owned_(owned) {}
  [[noreturn]] void fail(std::string_view action) const;

  int descriptor_;
  std::string name_;
  bool owned_;
};

/// A file that appears whole at `commit`, or not at all.
class AtomicFile {
 public:
  explicit AtomicFile(std::filesystem::path path);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  void write(std::string_view bytes) { temporary_.write(bytes); }
  void commit();

 private:
  std::filesystem::path path_;
  File temporary_;
};

/// Throws InputError for a file longer than `most_bytes`.
std::string read_whole_file(const std::filesystem::path& path, std::size_t most_bytes);
void write_whole_file(const std::filesystem::path& path, std::string_view bytes);
/// With its parents, unless it is there. Throws SystemError.
void create_folder(const std::filesystem::path& path);

}  // namespace snakeg
