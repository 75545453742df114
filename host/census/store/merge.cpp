#include "census/store/merge.hpp"

#include <fmt/format.h>

#include <map>
#include <tuple>

#include "census/store/digests.hpp"

namespace snakeg {
namespace {

namespace fs = std::filesystem;

/// What must be equal in all parts.
std::string identity(const Manifest& part) {
  return fmt::format(
      "{} vertices{} in {} parts, {} shortcuts{}{}, with units {:016x}", part.settings.order,
      part.settings.within ? " and " + part.settings.within->options() : "", part.settings.modulus,
      part.settings.shortcuts ? "with" : "without", part.settings.maximal ? " and --maximal" : "",
      part.settings.digests ? " and --digests" : "", part.plan.digest);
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
      if (identity(part) != identity(*first)) {
        faults += fmt::format("\n  mismatched: {} is of {}, but {} is of {}", folder.string(),
                              identity(part), first_folder.string(), identity(*first));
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
  folder.complete(whole, [&](List list) -> LineSource {
    return [&, list](const LineVisitor& visit) {
      each_line(list, [&](std::string_view line) {
        if (!whole.settings.digests || is_kept(list, line)) visit(line);
      });
    };
  });
  return whole;
}

}  // namespace snakeg
