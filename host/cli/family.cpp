// snakeg family: the members of a family, or their table.
#include <fmt/format.h>

#include "cli/commands.hpp"
#include "families/built_in.hpp"
#include "families/member_table.hpp"
#include "formats/result_columns.hpp"
#include "graph/sparse6.hpp"
#include "system/quantities.hpp"

namespace snakeg {
namespace {

std::vector<Member> members_asked_for(const FamilyCommand& command) {
  const std::vector<std::string>& words = command.words;
  if (!command.template_file.empty()) return template_members(command.template_file, words);
  if (words.empty()) throw UsageError("name a family, or give --template FILE; see --help");
  return built_in_members(words.front(), {words.begin() + 1, words.end()}, command.options.game);
}

Status write_member_table(const FamilyCommand& command, Console& console,
                          const std::vector<Member>& members) {
  Options options = command.options;
  options.minimal = true;
  SolverContext context(options, console.watchers());
  Table table(command.json, console.has_results_on_terminal());
  std::size_t rows = 0;
  std::size_t winnable = 0;
  std::size_t minimal = 0;
  std::size_t undecided = 0;
  solve_members(context, members, [&](const Member& member, const MemberResult& result) {
    add_member(table, member.graph, member.name, result, result.hamiltonian, options,
               command.canonical);
    table.end_row();
    console.write(table);
    winnable += result.verdict(options.game) == Verdict::win ? 1 : 0;
    minimal += result.minimal == true ? 1 : 0;
    if (const auto cause = result.why_open(context.options())) {
      ++undecided;
      console.complain(fmt::format("{} is undecided: {}", member.name, *cause));
    }
    console.progress(static_cast<double>(++rows) / static_cast<double>(members.size()),
                     member.name);
  });
  console.conclude(fmt::format("{}: {} winnable in the {} game, {} minimal, {} undecided; {}",
                               counted(members.size(), "member"), winnable, name(options.game),
                               minimal, undecided, rough_duration(console.seconds())));
  return undecided == 0 ? Status::done : Status::undecided;
}

}  // namespace

Status FamilyCommand::run(Console& console) const {
  const std::vector<Member> members = members_asked_for(*this);
  if (solve) return write_member_table(*this, console, members);
  Table table(true);
  std::string lines;
  for (const Member& member : members) {
    if (json) {
      table.add("name", member.name);
      table.add_graph6("graph6", graph_code(member.graph));
      table.end_row();
    } else {
      lines += graph_code(member.graph) + (names ? " " + member.name : "") + "\n";
    }
  }
  console.write(lines + table.take_rows());
  return Status::done;
}

}  // namespace snakeg
