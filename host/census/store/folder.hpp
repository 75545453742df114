// The folder of a census.
//
// While it runs, finds go to the end of a journal, and the manifest, which is replaced in one step,
// says how much of the journal counts. So whenever the process dies, the folder holds a manifest
// and at least the journal that belongs to it.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "census/store/manifest.hpp"
#include "census/store/sorted_lines.hpp"
#include "system/deadline.hpp"
#include "system/file.hpp"

namespace snakeg {

/// Reads a manifest and checks the files that it lists. Throws InputError, naming the file.
Manifest read_census(const std::filesystem::path& folder);

/// The plan that a part with these settings must follow, to merge with the part in that folder.
/// Throws InputError if that is a part of another census.
Plan plan_of_parts(const std::filesystem::path& other_part, CensusSettings settings);

/// A folder whose files have been checked.
struct StoredCensus {
  std::filesystem::path folder;
  Manifest manifest;

  /// Throws InputError for a part, or a census that is not finished.
  void require_whole() const;
};

/// By order, the censuses that these folders are or directly hold. Throws InputError for a folder
/// that has none, for censuses of different classes, and for two folders of one order.
std::map<int, StoredCensus> censuses_in(const std::vector<std::filesystem::path>& folders);

/// One of the lists of a complete census, or what one with digests has kept of it.
LineSource list_in(const std::filesystem::path& folder, List list, bool digests = false);

using Warn = std::function<void(std::string_view)>;

class CensusFolder {
 public:
  /// Creates the folder if need be, and locks it. Throws if another process has it, and warns
  /// on a file system that cannot tell.
  CensusFolder(std::filesystem::path path, const Warn& warn);

  /// The plan of the census that is there, if any. Throws InputError if that has other
  /// settings.
  [[nodiscard]] std::optional<Plan> plan(const CensusSettings& settings) const;
  /// The manifest that is there, checked against `fresh`; or, if no unit is finished yet, `fresh`,
  /// which is then saved.
  /// Throws InputError, and writes nothing, if the folder is damaged or holds another census.
  Manifest resume(const Manifest& fresh);
  /// Throws InputError unless the folder holds no census.
  void require_unused() const;

  /// Where an unfinished census keeps its precedents, unless it shares them with others.
  [[nodiscard]] std::filesystem::path precedents() const { return path_ / "learned"; }

  /// Adds finds to the journal, and then saves the manifest.
  void checkpoint(Manifest& manifest, std::span<const Find> finds);
  /// Writes the tables, and the lists from the journal, which it sorts in about so much memory.
  void complete(Manifest& manifest, const Cancellation& cancellation, std::size_t memory);
  /// Writes the tables, and the lists from other sources.
  void complete(Manifest& manifest, const std::function<LineSource(List)>& lists,
                std::size_t memory);

 private:
  void require_settings(const Manifest& found, const CensusSettings& settings) const;

  std::filesystem::path path_;
  File lock_;
  std::optional<File> journal_;
};

}  // namespace snakeg
