// snakeg group: winners by their skeletons, as a table and as templates.
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "cli/commands.hpp"
#include "cli/graph_list.hpp"
#include "families/groups.hpp"
#include "families/template.hpp"
#include "solve/list_solver.hpp"
#include "system/file.hpp"
#include "system/quantities.hpp"

namespace snakeg {
namespace {

/// What cannot be grouped is an error, or with --keep-going is left out.
std::vector<Graph> winners_in(GraphList& list, const Command& command, Console& console,
                              SolverContext& context) {
  std::vector<Graph> graphs;
  graphs.reserve(list.graphs.size());
  for (const NamedGraph& named : list.graphs) graphs.push_back(named.graph);
  const std::vector<Result> results = ListSolver(context).solve_all(graphs);
  std::vector<Graph> winners;
  for (std::size_t i = 0; i < graphs.size(); ++i) {
    const Game game = context.options().game;
    const auto about = [&](const std::string& fault) {
      return fmt::format("{}: {} {}", list.graphs[i].place, graphs[i].graph6(), fault);
    };
    if (results[i].verdict(game) == Verdict::undecided) {
      console.complain(about("is undecided: " + describe_limit(results[i], context.options())));
      list.status = worse(list.status, Status::undecided);
      continue;
    }
    const std::string fault =
        graphs[i].order() == 0              ? "has no vertex"
        : !graphs[i].double_edges().empty() ? "has double edges, which a group cannot hold"
        : results[i].verdict(game) == Verdict::loss
            ? fmt::format("is unwinnable in the {} game; pick the winners first", name(game))
            : "";
    if (fault.empty()) {
      winners.push_back(graphs[i]);
      continue;
    }
    if (!command.keep_going) throw InputError(about(fault));
    console.complain(about(fault));
    list.status = Status::failed;
  }
  return winners;
}

struct GroupCounts {
  std::size_t graphs = 0;
  std::size_t stretching = 0;
  std::size_t stretched = 0;
  std::size_t undecided = 0;

  void add(const GroupMember& member) {
    ++graphs;
    stretching += member.has_stretching_path() ? 1 : 0;
    stretched += member.is_stretched ? 1 : 0;
    undecided += member.is_undecided ? 1 : 0;
  }
  void write(Table& table) const {
    table.add("graphs", graphs);
    table.add("stretching", stretching);
    table.add("stretched", stretched);
    table.add("undecided", undecided);
  }
};

void write_by_order(const std::vector<Group>& groups, Table& table) {
  std::map<int, GroupCounts> counts;
  std::map<int, std::size_t> skeletons;
  for (const Group& group : groups) {
    int last = 0;
    for (const GroupMember& member : group.members) {
      counts[member.order].add(member);
      skeletons[member.order] += std::exchange(last, member.order) != member.order ? 1 : 0;
    }
  }
  for (const auto& [order, some] : counts) {
    table.add("n", order);
    table.add("skeletons", skeletons[order]);
    some.write(table);
    table.end_row();
  }
}

/// The stretched members follow from the others, so they are left out.
std::vector<std::string> lengths_in(const Group& group) {
  std::vector<std::string> lengths;
  for (const GroupMember& member : group.members) {
    if (!member.is_stretched) lengths.push_back(member.text());
  }
  return lengths;
}

void write_row(const std::string& name, const Group& group, Table& table) {
  GroupCounts counts;
  for (const GroupMember& member : group.members) counts.add(member);
  std::vector<std::string> paths;
  paths.reserve(group.skeleton.paths.size());
  for (const auto& [u, v] : group.skeleton.paths) paths.push_back(fmt::format("{}-{}", u, v));
  table.add("name", name);
  table.add("branches", group.skeleton.order);
  counts.write(table);
  table.add("paths", fmt::format("{}", fmt::join(paths, " ")));
  table.add("lengths", fmt::format("{}", fmt::join(lengths_in(group), " ")));
  table.end_row();
}

std::string template_of(const std::string& name, const Group& group, const GroupCommand& command) {
  std::string text = fmt::format(
      "# Each parameter counts the inner vertices of a path. These values win the {} game. A path\n"
      "# marked + wins too with any of 1 to {} vertices more, while the others stay as they are.\n",
      snakeg::name(command.options.game), command.stretch);
  // A template has a limit on its length, and the table has them all.
  constexpr std::size_t kMostBytes = Template::kMostBytes / 4;
  for (const std::string& lengths : lengths_in(group)) {
    if (text.size() > kMostBytes)
      return text + "#   and more\n" + group.skeleton.template_text(name);
    text += "#   " + lengths + "\n";
  }
  return text + group.skeleton.template_text(name);
}

}  // namespace

Status GroupCommand::run(Console& console) const {
  constexpr std::size_t kMostGraphs = 1'000'000;
  GraphList list = read_graph_list(*this, console, kMostGraphs,
                                   fmt::format("at most {} graphs can be grouped", kMostGraphs));
  const std::filesystem::path folder = templates;
  if (!folder.empty()) create_folder(folder);
  SolverContext context(options, console.watchers());
  const std::vector<Group> groups =
      group_winners(context, winners_in(list, *this, console, context), stretch);

  Table table(json);
  if (by_order) write_by_order(groups, table);
  const std::size_t shown = std::min(groups.size(), first);
  const auto name_of = [](std::size_t i) { return fmt::format("group{}", i + 1); };
  for (std::size_t i = 0; i < shown && !by_order; ++i) write_row(name_of(i), groups[i], table);
  console.write(table);
  for (std::size_t i = 0; i < shown && !folder.empty(); ++i) {
    write_whole_file(folder / (name_of(i) + ".family"), template_of(name_of(i), groups[i], *this));
  }

  GroupCounts all;
  for (const Group& group : groups) {
    for (const GroupMember& member : group.members) all.add(member);
  }
  console.conclude(fmt::format("{} in {}: {} with a path that stretches, {} undecided; {}",
                               counted(all.graphs, "graph"), counted(groups.size(), "group"),
                               all.stretching, all.undecided, rough_duration(console.seconds())));
  return worse(list.status, all.undecided == 0 ? Status::done : Status::undecided);
}

}  // namespace snakeg
