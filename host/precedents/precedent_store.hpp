// Keeps the precedents of a run in a folder, and takes in those that other runs keep there.
//
// Each process appends to a log of its own, under a name that no other has, and nobody ever changes
// what has been written. So the folder needs no lock, and a process may die at any moment. A reader
// notes how far it has read each log, and takes only the blocks whose checksums hold
// (entry_blocks.hpp). What is left at the end of a log may be still on its way, and is tried again
// later. A precedent only saves work, so nothing that is missing or unreadable stops a run.
//
// A large census finds more precedents than an index holds. A part therefore first reads the logs
// of its own earlier runs, and then those of the nearest parts, whose graphs are most like its own.
// It leaves room for what it is going to find itself.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "precedents/precedent_index.hpp"
#include "system/deadline.hpp"
#include "system/file.hpp"

namespace snakeg {

/// The run that writes a log, which the log's name tells.
struct LogAuthor {
  int order = 0;
  int residue = 0;
  int modulus = 1;
};

class PrecedentStore {
 public:
  using Warn = std::function<void(std::string_view)>;

  /// It writes to the first of the folders, and reads them all. Throws SystemError if it cannot
  /// make the first.
  PrecedentStore(PrecedentIndex& index, std::vector<std::filesystem::path> folders,
                 const LogAuthor& author, Warn warn);
  PrecedentStore(const PrecedentStore&) = delete;
  PrecedentStore& operator=(const PrecedentStore&) = delete;
  ~PrecedentStore() { index_.list_new_entries(false); }

  /// Adds to the index what the logs have gained. Throws Cancelled.
  void read(const Cancellation& cancellation);
  /// Adds to its log what the index has gained.
  void write();
  /// Does both from time to time, so seldom that they take a small share of the time. Threads may
  /// call all three side by side.
  void exchange_if_due(const Cancellation& cancellation);

 private:
  struct Log {
    std::filesystem::path path;
    /// From this part, as a share of all parts. It is 0 for an earlier run of the same part.
    double distance;
  };
  class Batch;

  [[nodiscard]] std::vector<Log> list_logs() const;
  void read_logs(const Cancellation& cancellation);
  void read_log(const Log& log, Batch& batch, const Cancellation& cancellation);
  void write_log();

  PrecedentIndex& index_;
  std::vector<std::filesystem::path> folders_;
  LogAuthor author_;
  Warn warn_;

  std::mutex mutex_;
  std::filesystem::path own_path_;
  std::optional<File> own_log_;
  bool has_failed_to_write_ = false;
  /// For each log, the end of the last block that was taken.
  std::map<std::filesystem::path, std::uint64_t> read_up_to_;
  bool has_room_ = true;
  Stopwatch running_;
  double next_exchange_ = 0;
};

/// Removes the logs in a folder, and the folder if it has nothing else.
void remove_precedent_logs(const std::filesystem::path& folder);

}  // namespace snakeg
