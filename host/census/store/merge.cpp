#include "census/store/merge.hpp"

#include <fmt/format.h>

#include <map>
#include <tuple>

#include "census/store/digests.hpp"
#include "tuning/census.hpp"

namespace snakeg {
namespace {

namespace fs = std::filesystem;

/// The options that must be equal in all parts.
std::string shared_options(const CensusSettings& part) {
  return fmt::format("{} vertices{} in {} parts, {} shortcuts{}{}", part.order,
                     part.within ? " and " + part.within->options() : "", part.modulus,
                     part.shortcuts ? "with" : "without", part.maximal ? " and --maximal" : "",
                     part.digests ? " and --digests" : "");
}

/// Why two parts cannot be of one census, if that is so.
std::optional<std::string> mismatch_of(const StoredCensus& part, const StoredCensus& first) {
  const std::string here = part.folder.string();
  const std::string there = first.folder.string();
  const Manifest& one = part.manifest;
  const Manifest& other = first.manifest;
  if (shared_options(one.settings) != shared_options(other.settings)) {
    return fmt::format("{} is of {}, but {} is of {}", here, shared_options(one.settings), there,
                       shared_options(other.settings));
  }
  if (!one.plan.shares_out_like(other.plan)) {
    return fmt::format(
        "{} has {}, but {} has {}; make either anew, with --like and the folder of the other", here,
        one.plan.describe(), there, other.plan.describe());
  }
  if (one.plan.digest != other.plan.digest) {
    return fmt::format("{} has the units {:016x}, by nauty {}, but {} has {:016x}, by nauty {}",
                       here, one.plan.digest, one.nauty_version, there, other.plan.digest,
                       other.nauty_version);
  }
  return std::nullopt;
}

/// As ranges: "0-3, 7".
std::string missing_parts(const std::map<int, fs::path>& present, int modulus) {
  std::string ranges;
  for (int first = 0; first < modulus; ++first) {
    if (present.contains(first)) continue;
    int last = first;
    while (last + 1 < modulus && !present.contains(last + 1)) ++last;
    ranges += ranges.empty() ? "" : ", ";
    ranges += last == first ? std::to_string(first) : fmt::format("{}-{}", first, last);
    first = last;
  }
  return ranges;
}

Manifest add_up(std::span<const fs::path> folders) {
  std::optional<Manifest> first;
  fs::path first_folder;
  std::map<int, fs::path> present;
  Tally tally;
  Effort effort;
  std::string faults;
  for (const fs::path& folder : folders) {
    try {
      const Manifest part = read_census(folder);
      if (!first) std::tie(first, first_folder) = std::tie(part, folder);
      if (const auto cause = mismatch_of({folder, part}, {first_folder, *first})) {
        faults += "\n  mismatched: " + *cause;
      } else if (const int residue = part.settings.residue;
                 !present.emplace(residue, folder).second) {
        faults += fmt::format("\n  doubled: part {} is in both {} and {}", residue,
                              present[residue].string(), folder.string());
      } else if (!part.complete) {
        faults += fmt::format("\n  unfinished: {} has {} of its {} units; run its command again",
                              folder.string(), part.finished_units(), part.finished.size());
      }
      tally += part.tally;
      effort += part.effort;
    } catch (const Error& error) {
      faults += fmt::format("\n  {}", error.what());
    }
  }
  if (const int parts = first ? first->settings.modulus : 0; std::ssize(present) < parts) {
    faults += fmt::format("\n  missing: {} of {}", missing_parts(present, parts), parts);
  }
  if (!faults.empty() || !first) throw InputError("these parts are not a census:" + faults);
  first->settings.residue = 0;
  first->settings.modulus = 1;
  Manifest whole = Manifest::fresh(first->settings, first->plan);
  whole.nauty_version = first->nauty_version;
  whole.finished.flip();
  whole.tally = tally;
  whole.effort = effort;
  whole.complete = true;
  return whole;
}

}  // namespace

Manifest merge_parts(std::span<const fs::path> parts, const std::optional<fs::path>& out,
                     bool to_digests, const Warn& warn, const Cancellation& cancellation) {
  Manifest whole = add_up(parts);
  const bool had_digests = whole.settings.digests;
  const auto each_line = [&](List list, const LineVisitor& visit) {
    for (const fs::path& part : parts) {
      list_in(part, list, had_digests)([&](std::string_view line) {
        cancellation.check();
        visit(line);
      });
    }
  };
  if (to_digests && !had_digests) {
    whole.settings.digests = true;
    for (const List list : lists_of(whole.settings.maximal)) {
      each_line(list, [&](std::string_view line) { whole.tally.digest(list) += line_hash(line); });
    }
  }
  if (!out) return whole;

  CensusFolder folder(*out, warn);
  // A scheduler may run the merge twice, or kill it half way; anything else there is not ours.
  const Manifest found = folder.resume(Manifest::fresh(whole.settings, whole.plan));
  if (found.complete ? found.tally != whole.tally : found.finished_units() != 0) {
    folder.require_unused();
  }
  if (found.complete) return whole;
  const auto lists = [&](List list) -> LineSource {
    return [&, list](const LineVisitor& visit) {
      each_line(list, [&](std::string_view line) {
        if (!whole.settings.digests || is_kept(list, line)) visit(line);
      });
    };
  };
  folder.complete(whole, lists, tuning::kSortingBytes);
  return whole;
}

}  // namespace snakeg
