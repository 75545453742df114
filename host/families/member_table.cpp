#include "families/member_table.hpp"

#include <unordered_map>

#include "graph/sparse6.hpp"
#include "graph/symmetry.hpp"
#include "solve/list_solver.hpp"

namespace snakeg {
namespace {

MemberResult with_hamiltonicity(const Graph& graph, const Decision& decision,
                                const ThreadPool& pool) {
  MemberResult result{decision};
  if (decision.strong == Verdict::loss) {
    result.hamiltonian = false;
  } else if (decision.reason == Reason::hamilton_cycle) {
    result.hamiltonian = true;
  } else if (const Found found = is_hamiltonian(graph, pool.deadline(decision.seconds_left));
             found != Found::unknown) {
    result.hamiltonian = found == Found::yes;
  }
  return result;
}

}  // namespace

std::optional<std::string> MemberResult::why_open(const Options& options) const {
  if (limit) return describe_limit(*this, options);
  if (!hamiltonian) return "the search for a Hamilton cycle ran out";
  return std::nullopt;
}

void solve_members(SolverContext& context, const std::vector<Member>& members,
                   const std::function<void(const Member&, const MemberResult&)>& report) {
  // Classes are numbered as they first appear.
  std::vector<std::size_t> class_of;
  std::vector<Graph> classes;
  {
    std::unordered_map<std::string, std::size_t> by_form;
    for (const Member& member : members) {
      // A canonical form of a large member could cost far more than its verdict.
      const Graph& graph = member.graph;
      const auto [entry, is_new] = by_form.emplace(
          graph_code(graph.is_small() ? canonical_form(graph) : graph), classes.size());
      if (is_new) classes.push_back(member.graph);
      class_of.push_back(entry->second);
    }
  }

  std::vector<MemberResult> results(classes.size());
  std::size_t reported = 0;
  ListSolver(context).solve_each(
      classes, Questions::of(context.options()),
      [&](std::size_t place, const Decision& decision) {
        results[place] = with_hamiltonicity(classes[place], decision, context.pool());
      },
      [&](std::size_t place) {
        for (; reported < members.size() && class_of[reported] <= place; ++reported) {
          report(members[reported], results[class_of[reported]]);
        }
      });
}

}  // namespace snakeg
