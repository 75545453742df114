// A census, and the sum of its parts.
#include "census/census.hpp"

#include "census/store/merge.hpp"
#include "python/binding.hpp"

namespace snakeg::python {
namespace {

using Folder = std::optional<std::filesystem::path>;
using Bounds = std::tuple<std::optional<int>, std::optional<int>, std::optional<int>, bool,
                          std::optional<int>>;

/// The row of `census --json`, and the cause if graphs are left open.
std::pair<std::string, Cause> counts_of(const CensusOutcome& outcome) {
  const Manifest& census = outcome.manifest;
  Table table(true);
  write_counts(census.settings, census.tally, table);
  return {table.take_rows(), census.tally.undecided == 0 ? Cause{} : outcome.why_open()};
}

std::pair<std::string, Cause> take_census(Session& session, int order, std::pair<int, int> part,
                                          const Bounds& bounds, bool maximal, bool digests,
                                          double audit, std::uint64_t seed, const Folder& folder,
                                          const Folder& precedents) {
  CensusRequest request{.settings = {.order = order,
                                     .residue = part.first,
                                     .modulus = part.second,
                                     .audit = audit,
                                     .seed = seed,
                                     .maximal = maximal,
                                     .within = std::apply(GraphClass::bounded_by, bounds),
                                     .digests = digests},
                        .folder = folder,
                        .precedents = precedents};
  request.settings.take_from(session.request.options);
  request.watch = [&](const CensusProgress& now) {
    session.note_steps(now.finished_units, now.units);
  };
  const CensusOutcome outcome = run_census(session.context, request);
  session.note_steps(outcome.manifest.finished_units(), outcome.manifest.finished.size());
  return counts_of(outcome);
}

std::pair<std::string, Cause> merge_census(Session& session,
                                           const std::vector<std::filesystem::path>& parts,
                                           const Folder& folder, bool digests) {
  return counts_of({merge_parts(parts, folder, digests, session.context.watchers().warning,
                                session.context.pool().cancellation())});
}

std::vector<std::string> listed_graphs(Session& session, const std::filesystem::path& folder,
                                       std::string_view key) {
  const CensusSettings settings = read_census(folder).settings;
  const auto lists = lists_of(settings.maximal);
  const auto found = std::ranges::find(lists, key, key_of);
  if (found == lists.end()) {
    throw UsageError(fmt::format("{} has no list of '{}'", folder.string(), key));
  }
  if (settings.digests && *found != List::undecided) {
    throw UsageError(fmt::format("{} has digests, and only a selection in {}", folder.string(),
                                 file_of(*found, true)));
  }
  std::vector<std::string> graphs;
  list_in(folder, *found)([&](std::string_view line) {
    session.context.pool().cancellation().check();
    graphs.emplace_back(line);
  });
  return graphs;
}

}  // namespace

void bind_census(nb::module_& module) {
  module.def("census", take_census, nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg(),
             nb::arg(), nb::arg(), nb::arg(), nb::arg().none(), nb::arg().none(), WithoutGil());
  module.def("listed", listed_graphs, WithoutGil());
  module.def("merge", merge_census, nb::arg(), nb::arg(), nb::arg().none(), nb::arg(),
             WithoutGil());
}

}  // namespace snakeg::python
