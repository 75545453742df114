#include "system/file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

#include "snakeg/error.hpp"

namespace snakeg {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view kUnfinished = ".snakeg-unfinished-";

fs::path unfinished_beside(const fs::path& path) {
  return path.parent_path() / fmt::format("{}{}", kUnfinished, random_name());
}

}  // namespace

std::string random_name() {
  // std::random_device would make the standalone program need glibc 2.36.
  std::uint64_t random = 0;
  if (getentropy(&random, sizeof random) != 0) {
    throw SystemError("cannot choose a name for a file: " + std::generic_category().message(errno));
  }
  return fmt::format("{:016x}", random);
}

void File::fail(std::string_view action) const {
  throw SystemError(
      fmt::format("{}: cannot {}: {}", name_, action, std::generic_category().message(errno)));
}

File File::open(const fs::path& path) {
  File file(-1, path.string(), true);
  file.descriptor_ = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file.descriptor_ < 0) file.fail("open");
  return file;
}

File File::append_to(const fs::path& path, std::uint64_t length) {
  File file(-1, path.string(), true);
  file.descriptor_ = ::open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
  if (file.descriptor_ < 0) file.fail("create");
  if (file.size() > length && ftruncate(file.descriptor_, static_cast<off_t>(length)) != 0) {
    file.fail("write");
  }
  return file;
}

File File::create(const fs::path& path, std::string name) {
  File file(-1, std::move(name), true);
  file.descriptor_ = ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (file.descriptor_ < 0) file.fail("create");
  return file;
}

File::File(File&& other) noexcept
    : descriptor_(std::exchange(other.descriptor_, -1)),
      name_(std::move(other.name_)),
      owned_(other.owned_) {}

File& File::operator=(File&& other) noexcept {
  std::swap(descriptor_, other.descriptor_);
  std::swap(name_, other.name_);
  std::swap(owned_, other.owned_);
  return *this;
}

File::~File() {
  if (owned_ && descriptor_ >= 0) close(descriptor_);
}

std::optional<std::uint64_t> File::size() const {
  struct stat status {};
  if (fstat(descriptor_, &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return status.st_size;
}

bool File::is_terminal() const { return isatty(descriptor_) != 0; }

std::size_t File::read(char* into, std::size_t most) {
  for (;;) {
    const ssize_t got = ::read(descriptor_, into, most);
    if (got >= 0) return got;
    if (errno != EINTR) fail("read");
  }
}

void File::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) fail("write");
    if (written > 0) bytes.remove_prefix(written);
  }
}

void File::sync() {
  // Some file systems cannot sync a folder, and say so with EINVAL.
  if (fsync(descriptor_) != 0 && errno != EINVAL) fail("write");
}

File::Lock File::try_lock() {
  if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return Lock::taken;
  if (errno == EWOULDBLOCK) return Lock::busy;
  // Lustre answers ENOSYS, and NFS without its lock daemon ENOLCK.
  if (errno != ENOSYS && errno != ENOLCK && errno != ENOTSUP) fail("lock");
  return Lock::unsupported;
}

AtomicFile::AtomicFile(fs::path path)
    : path_(std::move(path)),
      temporary_path_(unfinished_beside(path_)),
      temporary_(File::create(temporary_path_, path_.string())) {
  // A file system without permissions refuses this, and that is no reason to stop.
  if (struct stat old{}; stat(path_.c_str(), &old) == 0)
    fchmod(temporary_.descriptor(), old.st_mode & 0777);
}

AtomicFile::~AtomicFile() { unlink(temporary_path_.c_str()); }

void AtomicFile::commit() {
  temporary_.sync();
  std::error_code error;
  fs::rename(temporary_path_, path_, error);
  if (error)
    throw SystemError(fmt::format("{}: cannot write: {}", path_.string(), error.message()));
  File::open(fs::absolute(path_).parent_path()).sync();
}

void remove_unfinished_files(const fs::path& folder) {
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (entry.path().filename().string().starts_with(kUnfinished)) unlink(entry.path().c_str());
  }
}

std::string read_whole_file(const fs::path& path, std::size_t most_bytes) {
  File file = File::open(path);
  std::string text;
  std::array<char, 1 << 16> buffer{};
  while (const std::size_t got = file.read(buffer.data(), buffer.size())) {
    text.append(buffer.data(), got);
    if (text.size() > most_bytes) {
      throw InputError(
          fmt::format("{}: longer than the limit of {} bytes", file.name(), most_bytes));
    }
  }
  return text;
}

void create_folder(const std::filesystem::path& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error) throw SystemError(path.string() + ": cannot create: " + error.message());
}

void write_whole_file(const fs::path& path, std::string_view bytes) {
  constexpr int kMostLinks = 40;
  fs::path target = path;
  std::error_code unknown;
  for (int links = 0; links < kMostLinks && fs::is_symlink(target, unknown); ++links) {
    // Opening it anew would write over what the shell has put there, as after `>> log`.
    if (fs::equivalent(target.parent_path(), "/dev/fd", unknown)) {
      return File::inherited(std::stoi(target.filename()), path.string()).write(bytes);
    }
    target = target.parent_path() / fs::read_symlink(target);
  }
  if (const fs::file_status there = fs::symlink_status(target, unknown);
      fs::exists(there) && !fs::is_regular_file(there)) {
    return File::append_to(path).write(bytes);
  }
  AtomicFile file(target);
  file.write(bytes);
  file.commit();
}

}  // namespace snakeg
