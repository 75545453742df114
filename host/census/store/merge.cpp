#include "census/store/merge.hpp"

#include <fmt/format.h>

#include <map>

namespace snakeg {
namespace {

namespace fs = std::filesystem;

/// What must be equal in all parts.
std::string identity(const Manifest& part) {
  return fmt::format("{} vertices in {} parts, {} shortcuts, with units {:016x}",
                     part.settings.order, part.settings.modulus,
                     part.settings.shortcuts ? "with" : "without", part.plan.digest);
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

class Sum {
 public:
  void add(const fs::path& folder) {
    try {
      add(folder, read_census(folder));
    } catch (const Error& error) {
      fault(error.what());
    }
  }

  Manifest finish() {
    if (first_) {
      const std::string missing = missing_parts(present_, first_->settings.modulus);
      if (!missing.empty())
        fault(fmt::format("missing: {} of {}", missing, first_->settings.modulus));
    }
    if (!faults_.empty() || !first_) throw InputError("these parts are not a census:" + faults_);
    CensusSettings settings = first_->settings;
    settings.residue = 0;
    settings.modulus = 1;
    Manifest whole = Manifest::fresh(settings, first_->plan);
    whole.nauty_version = first_->nauty_version;
    whole.finished.flip();
    whole.tally = tally_;
    whole.effort = effort_;
    whole.complete = true;
    return whole;
  }

 private:
  void fault(std::string_view text) { faults_.append("\n  ").append(text); }

  void add(const fs::path& folder, const Manifest& part) {
    if (!first_) {
      first_ = part;
      first_folder_ = folder;
    }
    if (identity(part) != identity(*first_)) {
      return fault(fmt::format("mismatched: {} is of {}, but {} is of {}", folder.string(),
                               identity(part), first_folder_.string(), identity(*first_)));
    }
    const auto [earlier, is_new] = present_.emplace(part.settings.residue, folder);
    if (!is_new) {
      return fault(fmt::format("doubled: part {} is in both {} and {}", part.settings.residue,
                               earlier->second.string(), folder.string()));
    }
    if (!part.complete) {
      return fault(fmt::format("unfinished: {} has {} of its {} units; run its command again",
                               folder.string(), part.finished_units(), part.finished.size()));
    }
    tally_ += part.tally;
    effort_ += part.effort;
  }

  std::optional<Manifest> first_;
  fs::path first_folder_;
  std::map<int, fs::path> present_;
  std::string faults_;
  Tally tally_;
  Effort effort_;
};

}  // namespace

Manifest merge_parts(std::span<const fs::path> parts, const std::optional<fs::path>& out,
                     const Warn& warn) {
  Sum sum;
  for (const fs::path& part : parts) sum.add(part);
  Manifest whole = sum.finish();
  if (!out) return whole;

  CensusFolder folder(*out, warn);
  // A scheduler may run the merge twice, or kill it half way; anything else there is not ours.
  const Manifest found = folder.resume(Manifest::fresh(whole.settings, whole.plan));
  if (found.complete ? found.tally != whole.tally : found.finished_units() != 0) {
    folder.require_unused();
  }
  if (found.complete) return whole;
  folder.complete(whole, [&](List list) -> LineSource {
    return [parts, list](const LineVisitor& visit) {
      for (const fs::path& part : parts) list_in(part, list)(visit);
    };
  });
  return whole;
}

}  // namespace snakeg
