#include "census/store/folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace snakeg {
namespace {

namespace fs = std::filesystem;

constexpr const char* kManifest = "manifest.json";
constexpr const char* kJournal = "finds.log";
constexpr const char* kCounts = "counts.tsv";
constexpr const char* kByEdges = "by-edges.tsv";

/// What a line of the journal starts with.
char journal_mark(List list) { return static_cast<char>('0' + static_cast<int>(list)); }

std::vector<std::string> final_files(const CensusSettings& settings) {
  std::vector<std::string> files = {kCounts, kByEdges};
  for (const List list : lists_of(settings.maximal))
    files.push_back(file_of(list, settings.digests));
  return files;
}

/// The journal may have grown past its checksum; any other file must end with it.
void check_file(const fs::path& path, const Checksum& expected) {
  const bool is_journal = path.filename() == kJournal;
  if (is_journal && expected.bytes == 0) return;
  File file = File::open(path);
  Checksum checksum;
  std::array<char, 1 << 16> buffer{};
  while (const std::size_t got =
             file.read(buffer.data(),
                       std::min<std::uint64_t>(buffer.size(), expected.bytes - checksum.bytes))) {
    checksum.add({buffer.data(), got});
  }
  if (checksum != expected || (!is_journal && file.size() != expected.bytes)) {
    throw InputError(file.name() + ": damaged: it does not match its checksum in the manifest");
  }
}

std::string class_of(const CensusSettings& settings) {
  return settings.within ? settings.within->options() : "all graphs";
}

/// In the words of the command line.
std::vector<std::string> describe(const CensusSettings& settings) {
  const auto option = [](std::string_view flag, auto value) {
    return value == 0 ? fmt::format("no {}", flag) : fmt::format("{} {}", flag, value);
  };
  return {fmt::format("{} vertices", settings.order),
          class_of(settings),
          fmt::format("part {}/{}", settings.residue, settings.modulus),
          settings.shortcuts ? "shortcuts" : "--no-shortcuts",
          settings.maximal ? "--maximal" : "no --maximal",
          settings.digests ? "--digests" : "no --digests",
          option("--audit", settings.audit),
          fmt::format("--seed {}", settings.seed),
          option("--memory", settings.memory),
          option("--timeout", settings.timeout)};
}

std::optional<std::string> first_difference(const CensusSettings& stored,
                                            const CensusSettings& asked) {
  const std::vector<std::string> theirs = describe(stored);
  const std::vector<std::string> ours = describe(asked);
  const auto [was, is] = std::ranges::mismatch(theirs, ours);
  if (was == theirs.end()) return std::nullopt;
  return fmt::format("it has {}, and this run {}", *was, *is);
}

Manifest read_manifest(const fs::path& folder) {
  constexpr std::size_t kMostBytes = 1 << 20;
  const std::string text = read_whole_file(folder / kManifest, kMostBytes);
  try {
    return Manifest::parse(text);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", (folder / kManifest).string(), error.what()));
  }
}

File lock_folder(const fs::path& folder, const Warn& warn) {
  create_folder(folder);
  File file = File::append_to(folder / ".lock");
  const File::Lock lock = file.try_lock();
  if (lock == File::Lock::busy) throw SystemError(folder.string() + ": in use by another process");
  if (lock == File::Lock::unsupported) {
    warn(folder.string() +
         ": this file system has no locks; see that no other process writes here");
  }
  remove_unfinished_files(folder);
  return file;
}

std::string by_edges_table(const Tally& tally) {
  std::string text = "edges\tbiconnected_non_hamiltonian\twinnable_strong\twinnable_weak\n";
  for (std::size_t edges = 0; edges < tally.by_edges.size(); ++edges) {
    const EdgeTally& row = tally.by_edges[edges];
    if (row.graphs == 0) continue;
    text +=
        fmt::format("{}\t{}\t{}\t{}\n", edges, row.graphs, row.winnable_strong, row.winnable_weak);
  }
  return text;
}

}  // namespace

Plan plan_of_parts(const fs::path& other_part, CensusSettings settings) {
  // Its other files are not checked, since a process may be at work on them.
  const Manifest other = read_manifest(other_part);
  // Parts of one census may differ in their number, their audits and their limits.
  if (settings.modulus == other.settings.modulus) settings.residue = other.settings.residue;
  settings.audit = other.settings.audit;
  settings.seed = other.settings.seed;
  settings.memory = other.settings.memory;
  settings.timeout = other.settings.timeout;
  if (const auto difference = first_difference(other.settings, settings)) {
    throw InputError(
        fmt::format("{}: not a part of this census: {}", other_part.string(), *difference));
  }
  return other.plan;
}

Manifest read_census(const fs::path& folder) {
  Manifest manifest = read_manifest(folder);
  for (const std::string& file :
       manifest.complete ? final_files(manifest.settings) : std::vector<std::string>{kJournal}) {
    check_file(folder / file, manifest.files[file]);
  }
  return manifest;
}

void StoredCensus::require_whole() const {
  if (manifest.settings.modulus != 1) {
    throw InputError(folder.string() + ": only a part of a census; see merge --out");
  }
  if (!manifest.complete) {
    throw InputError(folder.string() + ": the census is not finished; its command resumes it");
  }
}

std::map<int, StoredCensus> censuses_in(const std::vector<fs::path>& folders) {
  std::map<int, StoredCensus> by_order;
  for (const fs::path& folder : folders) {
    std::vector<fs::path> found;
    std::error_code unreadable;
    for (const auto& entry : fs::directory_iterator(folder, unreadable)) {
      if (fs::exists(entry.path() / kManifest)) found.push_back(entry.path());
    }
    if (found.empty() || fs::exists(folder / kManifest)) found = {folder};
    std::ranges::sort(found);
    for (const fs::path& census : found) {
      const Manifest manifest = read_census(census);
      if (!by_order.empty()) {
        const StoredCensus& other = by_order.begin()->second;
        if (other.manifest.settings.within != manifest.settings.within) {
          throw InputError(fmt::format("{} is a census of {}, but {} is one of {}", census.string(),
                                       class_of(manifest.settings), other.folder.string(),
                                       class_of(other.manifest.settings)));
        }
      }
      const StoredCensus stored{census, manifest};
      const StoredCensus& first = by_order.emplace(manifest.settings.order, stored).first->second;
      if (fs::equivalent(first.folder, census)) continue;
      first.require_whole();
      stored.require_whole();
      throw InputError(fmt::format("{} and {} are both censuses on {} vertices; give only one",
                                   first.folder.string(), census.string(),
                                   manifest.settings.order));
    }
  }
  return by_order;
}

LineSource list_in(const fs::path& folder, List list, bool digests) {
  return lines_of(folder / file_of(list, digests));
}

CensusFolder::CensusFolder(fs::path path, const Warn& warn)
    : path_(std::move(path)), lock_(lock_folder(path_, warn)) {}

void CensusFolder::require_unused() const {
  std::vector<std::string> files = final_files({.maximal = true});
  for (const List list : lists_of(true)) files.push_back(file_of(list, true));
  files.insert(files.begin(), {kManifest, kJournal});
  for (const std::string& file : files) {
    if (!fs::exists(path_ / file)) continue;
    throw InputError(fmt::format("{}: holds {} already, {}; name another folder", path_.string(),
                                 file, file == kManifest ? "of a census" : "but no manifest"));
  }
}

std::optional<Plan> CensusFolder::plan(const CensusSettings& settings) const {
  if (!fs::exists(path_ / kManifest)) return std::nullopt;
  const Manifest found = read_manifest(path_);
  require_settings(found, settings);
  return found.plan;
}

void CensusFolder::require_settings(const Manifest& found, const CensusSettings& settings) const {
  if (const auto difference = first_difference(found.settings, settings)) {
    throw InputError(
        fmt::format("{}: made with other options: {}; repeat those or name another folder",
                    path_.string(), *difference));
  }
}

Manifest CensusFolder::resume(const Manifest& fresh) {
  if (!fs::exists(path_ / kManifest)) {
    require_unused();
    write_whole_file(path_ / kManifest, fresh.text());
    return fresh;
  }
  Manifest found = read_census(path_);
  require_settings(found, fresh.settings);
  if (!found.has_work()) {
    write_whole_file(path_ / kManifest, fresh.text());
    return fresh;
  }
  // A whole census that is complete is the same by any generator.
  const bool is_final = found.complete && found.settings.modulus == 1;
  if (!is_final && !found.plan.shares_out_like(fresh.plan)) {
    throw InputError(fmt::format("{}: it has {}, and this run needs {}; name another folder",
                                 path_.string(), found.plan.describe(), fresh.plan.describe()));
  }
  if (found.complete) {
    fs::remove(path_ / kJournal);  // The process may have died just before it did this.
  } else if (found.plan != fresh.plan) {
    throw InputError(
        fmt::format("{}: its units were cut by the geng of nauty {}, and that of nauty {} cuts "
                    "them otherwise; finish it with the snakeg that began it",
                    path_.string(), found.nauty_version, fresh.nauty_version));
  }
  return found;
}

void CensusFolder::checkpoint(Manifest& manifest, std::span<const Find> finds) {
  std::string lines;
  for (const Find& find : finds) lines += journal_mark(find.list) + find.graph6 + "\n";
  Checksum& checksum = manifest.files[kJournal];
  if (!journal_) journal_ = File::append_to(path_ / kJournal, checksum.bytes);
  journal_->write(lines);
  journal_->sync();
  checksum.add(lines);
  write_whole_file(path_ / kManifest, manifest.text());
}

void CensusFolder::complete(Manifest& manifest, const Cancellation& cancellation,
                            std::size_t memory) {
  const auto lists = [&](List list) -> LineSource {
    return [&, list](const LineVisitor& visit) {
      lines_of(path_ / kJournal)([&](std::string_view line) {
        cancellation.check();
        if (line.starts_with(journal_mark(list))) visit(line.substr(1));
      });
    };
  };
  complete(manifest, lists, memory);
  fs::remove(path_ / kJournal);
}

void CensusFolder::complete(Manifest& manifest, const std::function<LineSource(List)>& lists,
                            std::size_t memory) {
  std::map<std::string, Checksum> checksums;
  for (const List list : lists_of(manifest.settings.maximal)) {
    const std::string name = file_of(list, manifest.settings.digests);
    AtomicFile file(path_ / name);
    Checksum& checksum = checksums[name];
    const auto write = [&](std::string_view text) {
      file.write(text);
      checksum.add(text);
    };
    sort_lines(lists(list), write, path_, memory);
    file.commit();
  }
  Table counts(false);
  write_counts(manifest.settings, manifest.tally, counts);
  for (const auto& [name, text] :
       {std::pair{kCounts, counts.text()}, {kByEdges, by_edges_table(manifest.tally)}}) {
    write_whole_file(path_ / name, text);
    checksums[name].add(text);
  }
  manifest.files = checksums;
  manifest.complete = true;
  write_whole_file(path_ / kManifest, manifest.text());
}

}  // namespace snakeg
