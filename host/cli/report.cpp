// snakeg report: a web page of censuses, tables of results and graphs.
#include <fmt/core.h>

#include <algorithm>

#include "cli/commands.hpp"
#include "cli/graph_list.hpp"
#include "formats/quantities.hpp"
#include "pictures/exhibits.hpp"

namespace snakeg {

Status report_command(const Invocation& invocation, Console& console) {
  Report report{invocation.picture.title, invocation.options.game};
  if (report.title.empty()) report.title = "Snake on graphs";
  std::vector<std::filesystem::path> folders;
  std::ranges::copy_if(invocation.inputs.files, std::back_inserter(folders),
                       [](const std::string& path) { return std::filesystem::is_directory(path); });
  Status status = Status::done;
  if (folders.empty()) {
    const std::string too_many =
        fmt::format("a page holds at most {} graphs; pick some first", Report::kMostExhibits);
    const GraphList list = read_graph_list(invocation, console, Report::kMostExhibits, too_many);
    add_graphs(list.graphs, invocation.options, console.device_watchers(), report);
    status = list.status;
  } else if (folders.size() == invocation.inputs.files.size() + invocation.inputs.texts.size()) {
    add_censuses(folders, report);
  } else {
    throw UsageError("a page is of censuses or of graphs, and not of both");
  }

  const auto total = static_cast<double>(report.exhibits.size());
  console.write_to(invocation.out, report_page(report, invocation.options, [&](std::size_t done) {
                     console.progress(static_cast<double>(done) / total, "drawing");
                   }));
  for (const std::string& note : report.notes) console.complain(note);
  const auto game = static_cast<std::size_t>(report.game);
  const std::size_t undecided = std::ranges::count_if(report.exhibits, [&](const Exhibit& exhibit) {
    return exhibit.verdict[game] == Verdict::undecided;
  });
  console.conclude(fmt::format("a page of {}, {} undecided; {}",
                               counted(report.exhibits.size(), "graph"), undecided,
                               rough_duration(console.seconds())));
  return worse(status, undecided == 0 ? Status::done : Status::undecided);
}

}  // namespace snakeg
