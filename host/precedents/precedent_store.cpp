#include "precedents/precedent_store.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <fstream>

#include "precedents/entry_blocks.hpp"
#include "snakeg/error.hpp"
#include "tuning/precedents.hpp"

namespace snakeg {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view kLogEnding = ".precedents";

/// A name begins with the three numbers, each followed by a hyphen.
std::optional<LogAuthor> author_of(const fs::path& log) {
  if (log.extension() != kLogEnding) return std::nullopt;
  const std::string name = log.filename().string();
  LogAuthor author;
  const char* at = name.data();
  for (int* number : {&author.order, &author.residue, &author.modulus}) {
    const auto [rest, error] = std::from_chars(at, name.data() + name.size(), *number);
    if (error != std::errc{} || *rest != '-') return std::nullopt;
    at = rest + 1;
  }
  if (author.residue < 0 || author.residue >= author.modulus) return std::nullopt;
  return author;
}

/// Calls visit(path, author) for each. A folder that cannot be read has none.
template <class Visit>
void each_log(const fs::path& folder, const Visit& visit) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    std::error_code unknown;
    const std::optional<LogAuthor> author = author_of(entry->path());
    if (author && entry->is_regular_file(unknown)) visit(entry->path(), *author);
  }
}

}  // namespace

/// Entries on their way into the index, which takes many of one kind far sooner than a few.
class PrecedentStore::Batch {
 public:
  explicit Batch(PrecedentIndex& index)
      : index_(index), most_(index.most_bytes() / tuning::kIndexBytesPerBatchedByte) {}

  /// Tells whether the batch was full, and has gone into the index.
  bool add(const EntryBlock& block) {
    Entries& entries = by_kind_[block.kind.number()];
    entries.kind = block.kind;
    size_ += with_edge_set_for(block.kind.order, [&]<class Set>(const Set&) {
      return block.append_to(std::get<std::vector<Set>>(entries.edges)) * sizeof(Set);
    });
    if (size_ < most_) return false;
    flush();
    return true;
  }

  void flush() {
    for (auto& numbered : by_kind_) {
      Entries& entries = numbered.second;
      with_edge_set_for(entries.kind.order, [&]<class Set>(const Set&) {
        index_.add_all(entries.kind, std::move(std::get<std::vector<Set>>(entries.edges)));
      });
    }
    by_kind_.clear();
    size_ = 0;
  }

 private:
  struct Entries {
    EntryKind kind;
    std::tuple<std::vector<EdgeSet>, std::vector<LargeEdgeSet>> edges;
  };

  PrecedentIndex& index_;
  std::map<int, Entries> by_kind_;
  /// In bytes.
  std::size_t size_ = 0;
  std::size_t most_;
};

PrecedentStore::PrecedentStore(PrecedentIndex& index, std::vector<fs::path> folders,
                               const LogAuthor& author, Warn warn)
    : index_(index), folders_(std::move(folders)), author_(author), warn_(std::move(warn)) {
  create_folder(folders_.front());
  own_path_ = folders_.front() / fmt::format("{}-{}-{}-{}{}", author.order, author.residue,
                                             author.modulus, random_name(), kLogEnding);
  index_.list_new_entries(true);
}

std::vector<PrecedentStore::Log> PrecedentStore::list_logs() const {
  const auto place = [](const LogAuthor& part) { return 1.0 * part.residue / part.modulus; };
  std::vector<Log> logs;
  for (const fs::path& folder : folders_) {
    each_log(folder, [&](const fs::path& path, const LogAuthor& author) {
      if (author.order != author_.order || path.filename() == own_path_.filename()) return;
      // The last part lies next to the first, since the parts take their units in turn.
      logs.push_back({path, std::abs(std::remainder(place(author) - place(author_), 1))});
    });
  }
  std::ranges::sort(logs, {}, &Log::distance);
  return logs;
}

void PrecedentStore::read(const Cancellation& cancellation) {
  const std::lock_guard lock(mutex_);
  read_logs(cancellation);
}

void PrecedentStore::read_logs(const Cancellation& cancellation) {
  const Stopwatch searching;
  Batch batch(index_);
  has_room_ = has_room_ && index_.fullness() < tuning::kIndexShareForOthers;
  if (has_room_) {
    for (const Log& log : list_logs()) read_log(log, batch, cancellation);
  }
  const double wait = std::max(searching.seconds() * tuning::kWaitPerSearchOfLogs,
                               tuning::kLeastSecondsBetweenExchanges);
  batch.flush();
  const double now = running_.seconds();
  next_exchange_ = now + std::min(std::max(wait, now * tuning::kWaitPerSecondOfRun),
                                  tuning::kMostSecondsBetweenExchanges);
}

void PrecedentStore::read_log(const Log& log, Batch& batch, const Cancellation& cancellation) {
  const auto is_wanted = [&] { return has_room_ || log.distance == 0; };
  if (!is_wanted()) return;
  std::uint64_t& taken = read_up_to_[log.path];
  std::ifstream file(log.path, std::ios::binary);
  bool is_damaged = false;
  std::array<char, 4 * kMostBlockBytes> buffer;
  for (std::uint64_t start = taken;
       is_wanted() && file.seekg(static_cast<std::streamoff>(start));) {
    cancellation.check();
    file.read(buffer.data(), buffer.size());
    std::string_view bytes(buffer.data(), file.gcount());
    while (const std::optional<EntryBlock> block = find_block(bytes)) {
      is_damaged |= start + block->begin != taken;
      taken = start += block->end;
      if (block->kind.order == author_.order && batch.add(*block)) {
        has_room_ = index_.fullness() < tuning::kIndexShareForOthers;
      }
      bytes.remove_prefix(block->end);
    }
    // Only so near the end of the buffer can a block begin that it has cut off.
    start += bytes.size() - std::min(bytes.size(), kMostBlockBytes);
  }
  if (is_damaged)
    warn_(log.path.string() + ": damaged in places; only its sound precedents are used");
}

void PrecedentStore::write() {
  const std::lock_guard lock(mutex_);
  write_log();
}

void PrecedentStore::write_log() {
  const std::string bytes = encode_blocks(index_.take_new_entries());
  if (bytes.empty() || has_failed_to_write_) return;
  try {
    if (!own_log_) own_log_ = File::create(own_path_, own_path_.string());
    own_log_->write(bytes);
    // A network file system may keep the bytes from other hosts until they are synced.
    own_log_->sync();
  } catch (const SystemError& error) {
    has_failed_to_write_ = true;
    warn_(fmt::format("{}; the run goes on, and stores no more precedents", error.what()));
  }
}

void PrecedentStore::exchange_if_due(const Cancellation& cancellation) {
  const std::unique_lock lock(mutex_, std::try_to_lock);
  if (!lock || running_.seconds() < next_exchange_) return;
  write_log();
  read_logs(cancellation);
}

void remove_precedent_logs(const fs::path& folder) {
  std::error_code ignored;
  // A link may lead to logs that other runs still use.
  if (!fs::is_directory(fs::symlink_status(folder, ignored))) return;
  each_log(folder, [&](const fs::path& log, const LogAuthor&) { fs::remove(log, ignored); });
  fs::remove(folder, ignored);
}

}  // namespace snakeg
