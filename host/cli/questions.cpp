// snakeg questions: the state of Altman's four questions.
#include "findings/questions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "cli/commands.hpp"
#include "system/quantities.hpp"

namespace snakeg {
namespace {

class Answers {
 public:
  Answers(const QuestionsCommand& command, Console& console, SolverContext& context)
      : command_(command),
        console_(console),
        context_(context),
        decider_(context, Recall::precedents),
        lists_(census_lists(context, command.max_order,
                            {command.folders.begin(), command.folders.end()})) {}

  void weak_game() {
    Table counts = table();
    Table witnesses = table();
    std::uint64_t others = 0;
    for (const auto& [order, lists] : lists_) {
      std::size_t minimal = 0;
      for (const std::string& graph6 : lists.at(List::weak_only)) {
        const bool is_minimal = std::ranges::binary_search(lists.at(List::minimal_weak), graph6);
        minimal += is_minimal ? 1 : 0;
        if (!is_minimal && !command_.all) continue;
        const std::vector<Edge> edges = is_minimal
                                            ? fewest_to_double(decider_, Graph::from_graph6(graph6))
                                            : std::vector<Edge>{};
        begin_row(witnesses, 1, "witness", order).add_graph6("graph6", graph6);
        witnesses.add("minimal", is_minimal);
        witnesses.add("fewest_doubled", is_minimal ? std::optional(edges.size()) : std::nullopt);
        witnesses.add("doubled", is_minimal ? std::optional(edge_list(edges)) : std::nullopt);
        witnesses.end_row();
      }
      begin_row(counts, 1, "count", order).add("weak_only", lists.at(List::weak_only).size());
      counts.add("minimal", minimal);
      counts.end_row();
      others += order > 3 ? lists.at(List::weak_only).size() : 0;
    }
    write("1. Is P3 the only graph that is winnable in the weak game alone?\n" +
              answer(others, "other"),
          {&counts, &witnesses});
  }

  void altmans_list() {
    Table counts = table();
    Table missing = table();
    Table wrong = table();
    std::uint64_t total = 0;
    for (int order = 3; order <= command_.max_order; ++order) {
      const auto [not_on_list, members, wrong_members] =
          compare_with_altman(context_, order, minimal(order));
      const std::size_t off_list = not_on_list.size();
      for (std::size_t i = 0; i < off_list && shows(i); ++i) {
        begin_row(missing, 2, "not-on-list", order).add_graph6("not_on_list", not_on_list[i]);
        end_row_of_game(missing);
      }
      std::size_t not_minimal = 0;
      for (const auto& [member, wins] : wrong_members) {
        not_minimal += wins ? 1 : 0;
        begin_row(wrong, 2, "wrong-member", order).add("member", member.name);
        wrong.add_graph6("graph6", member.graph.graph6());
        wrong.add("fault", wins ? "not-minimal" : "unwinnable");
        end_row_of_game(wrong);
      }
      begin_row(counts, 2, "count", order).add("minimal", minimal(order).size());
      counts.add("on_list", minimal(order).size() - off_list);
      counts.add("not_on_list", off_list);
      counts.add("members", members);
      counts.add("members_unwinnable", wrong_members.size() - not_minimal);
      counts.add("members_not_minimal", not_minimal);
      end_row_of_game(counts);
      total += off_list;
    }
    write("2. Is Altman's list of the minimal winnable graphs complete?\n" +
              answer(total, "missing graph", game_if_weak()),
          {&counts, &missing, &wrong});
  }

  void subdivisions() {
    Table counts = table();
    Table witnesses = table();
    std::uint64_t total = 0;
    for (int order = 2; order < command_.max_order; ++order) {
      const std::vector<Subdivision> found = winnable_subdivisions(decider_, minimal(order + 1));
      for (std::size_t i = 0; i < found.size() && shows(i); ++i) {
        const auto& [graph, edge] = found[i];
        begin_row(witnesses, 3, "witness", order).add_graph6("unwinnable", graph.graph6());
        witnesses.add("edge", edge_list({edge}));
        witnesses.add_graph6("winnable_subdivision", subdivided(graph, edge).graph6());
        end_row_of_game(witnesses);
      }
      begin_row(counts, 3, "count", order).add("graphs", found.size());
      end_row_of_game(counts);
      total += found.size();
    }
    write("3. Does an unwinnable graph stay so when one edge is subdivided?\n" +
              answer(total, "exception", game_if_weak()),
          {&counts, &witnesses});
  }

  void infinite_graph() {
    Table scores = table();
    for (const auto& [m, score] : bipartite_scores(decider_, command_.max_order)) {
      begin_row(scores, 4, "score", m + 2).add("m", m);
      scores.add("score", score);
      end_row_of_game(scores);
    }
    write(
        "4. Is there an infinite graph with no cut vertex on which the snake cannot grow without "
        "bound?\n"
        "Yes: no path in K(2,m) has more than 5 vertices, however large m is." +
            std::string(command_.options.game == Game::weak ? " The scores are of the weak game."
                                                            : ""),
        {&scores});
  }

 private:
  [[nodiscard]] Table table() const { return Table(command_.json); }
  [[nodiscard]] const std::vector<std::string>& minimal(int order) const {
    const bool strong = command_.options.game == Game::strong;
    return lists_.at(order).at(strong ? List::minimal_strong : List::minimal_weak);
  }
  [[nodiscard]] bool shows(std::size_t witness) const {
    constexpr std::size_t kFirstFew = 4;
    return command_.all || witness < kFirstFew;
  }
  [[nodiscard]] std::string answer(std::uint64_t exceptions, std::string_view noun,
                                   std::string_view game = {}) const {
    return fmt::format("{} up to {} vertices{}.",
                       exceptions == 0 ? "Yes," : "No: " + counted(exceptions, noun),
                       command_.max_order, game);
  }
  [[nodiscard]] std::string_view game_if_weak() const {
    return command_.options.game == Game::weak ? ", in the weak game" : "";
  }

  Table& begin_row(Table& rows, int question, const char* kind, int order) const {
    if (command_.json) {
      rows.add("question", question);
      rows.add("kind", kind);
    }
    rows.add("n", order);
    return rows;
  }

  /// For a row that holds in one game only. In text, the answer above the table names that game.
  void end_row_of_game(Table& rows) const {
    if (command_.json) rows.add("game", name(command_.options.game));
    rows.end_row();
  }

  void write(const std::string& heading, const std::vector<const Table*>& tables) {
    std::string text = command_.json ? "" : heading + "\n\n";
    for (const Table* rows : tables) text += rows->text() + (rows->header().empty() ? "" : "\n");
    console_.write(text);
  }

  const QuestionsCommand& command_;
  Console& console_;
  SolverContext& context_;
  Decider decider_;
  std::map<int, CensusLists> lists_;
};

}  // namespace

Status QuestionsCommand::run(Console& console) const {
  Options asked = options;
  asked.minimal = true;
  SolverContext context(asked, console.watchers());
  try {
    Answers answers(*this, console, context);
    answers.weak_game();
    answers.altmans_list();
    answers.subdivisions();
    answers.infinite_graph();
  } catch (const Undecided& open) {
    console.complain("the rest is undecided: " + describe_limit(open.result, context.options()));
    return Status::undecided;
  }
  return Status::done;
}

}  // namespace snakeg
