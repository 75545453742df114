// snakeg questions: the state of Altman's four questions.
#include "findings/questions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "census/folder.hpp"
#include "cli/commands.hpp"
#include "cli/results.hpp"
#include "families/built_in.hpp"
#include "families/member_table.hpp"
#include "formats/quantities.hpp"
#include "solve/score.hpp"

namespace snakeg {
namespace {

class Answers {
 public:
  Answers(const Invocation& invocation, Console& console, Workshop& workshop)
      : invocation_(invocation),
        console_(console),
        workshop_(workshop),
        solver_(workshop, Recall::precedents) {
    const auto folders = censuses_in({invocation.folders.begin(), invocation.folders.end()});
    for (int order = 1; order <= invocation.max_order; ++order) {
      const auto watch = [&](double share) {
        console.progress(share, fmt::format("census {}", order));
      };
      lists_[order] = folders.contains(order) ? read_lists(folders.at(order))
                                              : compute_lists(workshop, order, watch);
    }
  }

  void weak_game() {
    Table counts = table();
    Table witnesses = table();
    std::uint64_t others = 0;
    for (const auto& [order, lists] : lists_) {
      std::size_t minimal = 0;
      for (const std::string& graph6 : lists.weak_only) {
        const bool is_minimal = std::ranges::binary_search(lists.minimal_weak, graph6);
        minimal += is_minimal ? 1 : 0;
        if (!is_minimal && !invocation_.all) continue;
        const std::vector<Edge> edges = is_minimal
                                            ? fewest_to_double(solver_, Graph::from_graph6(graph6))
                                            : std::vector<Edge>{};
        begin_row(witnesses, 1, "witness", order).add_graph6("graph6", graph6);
        witnesses.add("minimal", is_minimal);
        witnesses.add("fewest_doubled", is_minimal ? std::optional(edges.size()) : std::nullopt);
        witnesses.add("doubled", is_minimal ? std::optional(edge_list(edges)) : std::nullopt);
        witnesses.end_row();
      }
      begin_row(counts, 1, "count", order).add("weak_only", lists.weak_only.size());
      counts.add("minimal", minimal);
      counts.end_row();
      others += order > 3 ? lists.weak_only.size() : 0;
    }
    write("1. Is P3 the only graph that is winnable in the weak game alone?\n" +
              answer(others, "other"),
          {&counts, &witnesses});
  }

  void altmans_list() {
    Table counts = table();
    Table missing = table();
    Table wrong = table();
    AltmanIndex index(game());
    std::uint64_t total = 0;
    for (int order = 3; order <= invocation_.max_order; ++order) {
      std::size_t off_list = 0;
      for (const std::string& graph6 : minimal(order)) {
        if (index.contains(Graph::from_graph6(graph6)) || !shows(off_list++)) continue;
        begin_row(missing, 2, "not-on-list", order).add_graph6("not_on_list", graph6);
        missing.end_row();
      }
      std::size_t unwinnable = 0;
      std::size_t not_minimal = 0;
      const std::vector<Member> members = altman_list(order, game());
      solve_members(workshop_, members, [&](const Member& member, const MemberResult& result) {
        if (result.limit) throw Undecided{result};
        if (result.minimal == true) return;
        const bool wins = result.verdict(game()) == Verdict::win;
        ++(wins ? not_minimal : unwinnable);
        begin_row(wrong, 2, "wrong-member", order).add("member", member.name);
        wrong.add_graph6("graph6", member.graph.graph6());
        wrong.add("fault", wins ? "not-minimal" : "unwinnable");
        wrong.end_row();
      });
      begin_row(counts, 2, "count", order).add("minimal", minimal(order).size());
      counts.add("on_list", minimal(order).size() - off_list);
      counts.add("not_on_list", off_list);
      counts.add("members", members.size());
      counts.add("members_unwinnable", unwinnable);
      counts.add("members_not_minimal", not_minimal);
      counts.end_row();
      total += off_list;
    }
    write("2. Is Altman's list of the minimal winnable graphs complete?\n" +
              answer(total, "missing graph"),
          {&counts, &missing, &wrong});
  }

  void subdivisions() {
    Table counts = table();
    Table witnesses = table();
    std::uint64_t total = 0;
    for (int order = 2; order < invocation_.max_order; ++order) {
      const std::vector<Subdivision> found = winnable_subdivisions(solver_, minimal(order + 1));
      for (std::size_t i = 0; i < found.size() && shows(i); ++i) {
        const auto& [graph, edge] = found[i];
        begin_row(witnesses, 3, "witness", order).add_graph6("unwinnable", graph.graph6());
        witnesses.add("edge", edge_list({edge}));
        witnesses.add_graph6("winnable_subdivision", subdivided(graph, edge).graph6());
        witnesses.end_row();
      }
      begin_row(counts, 3, "count", order).add("graphs", found.size());
      counts.end_row();
      total += found.size();
    }
    write("3. Does an unwinnable graph stay so when one edge is subdivided?\n" +
              answer(total, "exception"),
          {&counts, &witnesses});
  }

  void infinite_graph() {
    constexpr int kEnoughToSettle = 6;
    std::vector<Member> members = members_over(
        built_in_family("bipartite"),
        {"2", fmt::format("1..{}", std::max(invocation_.max_order - 2, kEnoughToSettle))});
    members.push_back(
        members_over(built_in_family("bipartite"), {"2", std::to_string(kMaxOrder - 2)}).front());
    Table scores = table();
    for (const auto& [name, graph] : members) {
      Decision decision = solver_.decide(graph, workshop_.seconds_per_graph());
      find_score(solver_.engine(), graph, game(), decision);
      if (decision.limit) throw Undecided{decision};
      begin_row(scores, 4, "score", graph.order()).add("m", graph.order() - 2);
      scores.add("score", decision.score);
      scores.end_row();
    }
    write(
        "4. Is there an infinite graph with no cut vertex on which the snake cannot grow without "
        "bound?\n"
        "Yes: no path in K(2,m) has more than 5 vertices, however large m is.",
        {&scores});
  }

 private:
  [[nodiscard]] Game game() const { return invocation_.options.game; }
  [[nodiscard]] Table table() const { return Table(invocation_.json); }
  [[nodiscard]] const std::vector<std::string>& minimal(int order) const {
    return game() == Game::strong ? lists_.at(order).minimal_strong : lists_.at(order).minimal_weak;
  }
  [[nodiscard]] bool shows(std::size_t witness) const {
    constexpr std::size_t kFirstFew = 4;
    return invocation_.all || witness < kFirstFew;
  }
  [[nodiscard]] std::string answer(std::uint64_t exceptions, std::string_view noun) const {
    if (exceptions == 0) return fmt::format("Yes, up to {} vertices.", invocation_.max_order);
    return fmt::format("No: {} up to {} vertices.", counted(exceptions, noun),
                       invocation_.max_order);
  }

  Table& begin_row(Table& rows, int question, const char* kind, int order) const {
    if (invocation_.json) {
      rows.add("question", question);
      rows.add("kind", kind);
    }
    rows.add("n", order);
    return rows;
  }

  void write(const std::string& heading, const std::vector<const Table*>& tables) {
    std::string text = invocation_.json ? "" : heading + "\n\n";
    for (const Table* rows : tables) text += rows->text() + (rows->header().empty() ? "" : "\n");
    console_.write(text);
  }

  const Invocation& invocation_;
  Console& console_;
  Workshop& workshop_;
  Solver solver_;
  std::map<int, CensusLists> lists_;
};

}  // namespace

Status questions_command(const Invocation& invocation, Console& console) {
  Options options = invocation.options;
  options.minimal = true;
  Workshop workshop(options, console.device_watchers());
  try {
    Answers answers(invocation, console, workshop);
    answers.weak_game();
    answers.altmans_list();
    answers.subdivisions();
    answers.infinite_graph();
  } catch (const Undecided& open) {
    console.complain("the rest is undecided: " + describe_limit(open.result, workshop.options()));
    return Status::undecided;
  }
  return Status::done;
}

}  // namespace snakeg
