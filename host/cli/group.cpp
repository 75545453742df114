// snakeg group: winners by their skeletons, as a table and as templates.
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/template_folder.hpp"
#include "families/groups.hpp"
#include "families/template.hpp"
#include "graph/sparse6.hpp"
#include "solve/list_solver.hpp"
#include "system/quantities.hpp"
#include "tuning/batches.hpp"

namespace snakeg {
namespace {

/// Solves the input a batch at a time, and puts the winners into groups. What cannot be grouped is
/// an error, or with --keep-going is left out.
class WinnerReader {
 public:
  WinnerReader(const Command& command, Console& console, SolverContext& context,
               WinnerGroups& groups)
      : command_(command),
        console_(console),
        context_(context),
        solver_(context),
        groups_(groups) {}

  Status read() {
    try {
      const std::vector<std::string> formats = each_graph(
          command_.inputs,
          [&](const NamedGraph& named) {
            if (graphs_.size() == tuning::kGraphsPerGroupBatch) solve_batch();
            graphs_.push_back(named.graph);
            places_.push_back(named.place);
            ++graphs_read_;
          },
          [&](const std::string& warning) { console_.complain(warning); },
          [&](const std::string& fault) { reject(fault); });
      console_.note_input(formats, graphs_read_ == 1 ? graphs_.data() : nullptr);
      solve_batch();
    } catch (const GroupsAreFull& full) {
      note_undecided(fmt::format(
          "{}: the graphs from here on are left out, since the groups would outgrow the memory "
          "limit of {} (--memory)",
          full.place, rough_bytes(static_cast<double>(context_.options().memory))));
    }
    return status_;
  }

 private:
  struct GroupsAreFull : std::exception {
    explicit GroupsAreFull(std::string at) : place(std::move(at)) {}
    std::string place;
  };

  void solve_batch() {
    std::vector<Decision> decisions(graphs_.size());
    solver_.solve_each(graphs_, {.game = context_.options().game},
                       [&](std::size_t i, const Decision& decision) { decisions[i] = decision; });
    for (std::size_t i = 0; i < graphs_.size(); ++i) add(graphs_[i], places_[i], decisions[i]);
    graphs_.clear();
    places_.clear();
  }

  void add(const Graph& graph, const std::string& place, Decision& decision) {
    const Game game = context_.options().game;
    const auto about = [&](const std::string& fault) {
      return fmt::format("{}: {} {}", place, abridged(graph_code(graph)), fault);
    };
    if (!graph.is_small())
      return reject(about(
          fmt::format("has more than {} vertices, which is the limit for a group", kMaxOrder)));
    if (decision.verdict(game) != Verdict::undecided) {
      if (graph.order() == 0) return reject(about("has no vertex"));
      if (!graph.double_edges().empty()) {
        return reject(about("has double edges, which a group cannot hold"));
      }
      if (decision.verdict(game) == Verdict::loss) {
        return reject(
            about(fmt::format("is unwinnable in the {} game; pick the winners first", name(game))));
      }
      decision.limit = groups_.add(graph, decision.seconds_left);
      if (!decision.limit) return;
      if (decision.limit == Reason::memory_limit) throw GroupsAreFull(place);
    }
    note_undecided(about("is undecided: " + describe_limit(decision, context_.options())));
  }

  void reject(const std::string& fault) {
    if (!command_.keep_going) throw InputError(fault);
    console_.complain(fault);
    status_ = Status::failed;
  }

  void note_undecided(const std::string& cause) {
    console_.complain(cause);
    status_ = worse(status_, Status::undecided);
  }

  const Command& command_;
  Console& console_;
  SolverContext& context_;
  ListSolver solver_;
  WinnerGroups& groups_;
  std::vector<Graph> graphs_;
  std::vector<std::string> places_;
  std::size_t graphs_read_ = 0;
  Status status_ = Status::done;
};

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
  for (const Group group : groups) {
    int last = 0;
    for (const GroupMember& member : group) {
      counts[member.order()].add(member);
      skeletons[member.order()] += std::exchange(last, member.order()) != member.order() ? 1 : 0;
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
std::vector<std::string> lengths_in(Group group) {
  std::vector<std::string> lengths;
  for (const GroupMember& member : group) {
    if (!member.is_stretched) lengths.push_back(member.text());
  }
  return lengths;
}

void write_row(const std::string& name, Group group, Table& table) {
  GroupCounts counts;
  for (const GroupMember& member : group) counts.add(member);
  const Skeleton skeleton = group.front().skeleton();
  std::vector<std::string> paths;
  paths.reserve(skeleton.paths.size());
  for (const auto& [u, v] : skeleton.paths) paths.push_back(fmt::format("{}-{}", u, v));
  table.add("name", name);
  table.add("branches", skeleton.order);
  counts.write(table);
  table.add("paths", fmt::format("{}", fmt::join(paths, " ")));
  table.add("lengths", fmt::format("{}", fmt::join(lengths_in(group), " ")));
  table.end_row();
}

std::string template_of(const std::string& name, Group group, const GroupCommand& command) {
  std::string text = fmt::format(
      "# Each parameter counts the inner vertices of a path. These values win the {} game. A path\n"
      "# marked + wins too with any of 1 to {} vertices more, while the others stay as they are.\n",
      snakeg::name(command.options.game), command.stretch);
  // A template has a limit on its length, and the table has them all.
  constexpr std::size_t kMostBytes = Template::kMostBytes / 4;
  for (const std::string& lengths : lengths_in(group)) {
    if (text.size() > kMostBytes)
      return text + "#   and more\n" + group.front().skeleton().template_text(name);
    text += "#   " + lengths + "\n";
  }
  return text + group.front().skeleton().template_text(name);
}

}  // namespace

Status GroupCommand::run(Console& console) const {
  if (!templates.empty()) prepare_template_folder(templates);
  SolverContext context(options, console.watchers());
  WinnerGroups winners(context);
  const Status status = WinnerReader(*this, console, context, winners).read();
  const std::vector<Group> groups = winners.finish(stretch);

  Table table(json);
  if (by_order) write_by_order(groups, table);
  const std::size_t shown = std::min(groups.size(), first);
  for (std::size_t i = 0; i < shown && !by_order; ++i) {
    write_row(group_name(i), groups[i], table);
    console.write(table);
  }
  console.write(table);
  if (!templates.empty()) {
    write_templates(templates, shown,
                    [&](std::size_t i) { return template_of(group_name(i), groups[i], *this); });
  }

  GroupCounts all;
  for (const Group group : groups) {
    for (const GroupMember& member : group) all.add(member);
  }
  console.conclude(fmt::format("{} in {}: {} with a path that stretches, {} undecided; {}",
                               counted(all.graphs, "graph"), counted(groups.size(), "group"),
                               all.stretching, all.undecided, rough_duration(console.seconds())));
  return worse(status, all.undecided == 0 ? Status::done : Status::undecided);
}

}  // namespace snakeg
