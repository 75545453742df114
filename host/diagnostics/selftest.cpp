#include "diagnostics/selftest.hpp"

#include <fmt/format.h>

#include "census/census.hpp"
#include "census/geng_walk.hpp"
#include "diagnostics/backends.hpp"
#include "diagnostics/samples.hpp"
#include "engine/device_check.hpp"
#include "game/reference.hpp"
#include "solve/list_solver.hpp"

namespace snakeg {
namespace {

Check against_the_rules(SolverContext& context, int largest_order) {
  std::vector<Graph> graphs;
  for (int order = 1; order <= largest_order; ++order) {
    for (const Graph& graph : all_graphs(order)) graphs.push_back(graph);
  }
  Check check{"literal rules", graphs.size(), {}};
  const std::vector<Result> results = ListSolver(context).solve_all(graphs);
  for (std::size_t i = 0; i < graphs.size() && check.failure.empty(); ++i) {
    const auto verdict = [](bool wins) { return wins ? Verdict::win : Verdict::loss; };
    Reference strong(graphs[i], Game::strong);
    if (results[i].score != strong.score() || results[i].strong != verdict(strong.winnable()) ||
        results[i].weak != verdict(Reference(graphs[i], Game::weak).winnable())) {
      check.failure = graphs[i].graph6();
    }
  }
  return check;
}

Check compare_signatures(std::string name, const Options& options, const BackendConfig& config,
                         const std::vector<Graph>& graphs) {
  DeviceCount on_device;
  SolverContext context(options, on_device.watchers(), config);
  const std::vector<Job> jobs = solve_in_bulk(*context.new_engine(), graphs);
  const ScopedInstructionSet instructions(InstructionSet::portable);
  SolverContext portable({.backend = Backend::cpu});
  const std::vector<Job> expected = solve_in_bulk(*portable.new_engine(), graphs);
  Check check{std::move(name), graphs.size(), {}};
  for (std::size_t i = 0; i < jobs.size() && check.failure.empty(); ++i) {
    if (jobs[i].limit || jobs[i].signature != expected[i].signature) {
      check.failure = graphs[i].graph6();
    }
  }
  if (options.backend != Backend::cpu && on_device.take() != graphs.size()) {
    check.failure = "the device has too little memory";
  }
  return check;
}

std::vector<Graph> signature_graphs(std::size_t from_each_sample) {
  std::vector<Graph> graphs = device_check_graphs();
  for (const char* name : {"hard-10", "hard-11", "hard-12"}) {
    const std::vector<Graph> sample = sample_graphs(name);
    for (std::size_t i = 0; i < from_each_sample; ++i) {
      graphs.push_back(sample[i * sample.size() / from_each_sample]);
    }
  }
  return graphs;
}

/// The engine alone, and the theorems with their own way of counting, must give the same census.
Check against_the_theorems(SolverContext& context, int order) {
  const auto census = [&](SolverContext& where, bool shortcuts) {
    CensusRequest request;
    request.settings.order = order;
    request.settings.shortcuts = shortcuts;
    return whole_census(request.settings, run_census(where, request).manifest.tally);
  };
  SolverContext with_shortcuts({.backend = Backend::cpu});
  const Tally tally = census(context, false);
  return {fmt::format("census {}", order), tally.graphs,
          tally == census(with_shortcuts, true) ? "" : "the counts differ"};
}

std::vector<Check> test_backend(const BackendChoice& choice, Options options) {
  options = {Game::strong, choice.backend, options.threads, options.memory, 0, false, true, false};
  const ScopedInstructionSet instructions(choice.instructions);
  SolverContext context(options, {}, choice.config);
  // A team of CPU threads spends its time at barriers, so it gets less to do.
  const bool slow = choice.backend == Backend::kernels && choice.config.launch.threads > 1;
  std::vector<Check> checks = {against_the_rules(context, slow ? 4 : 6)};
  const std::vector<Graph> graphs = slow ? device_check_graphs() : signature_graphs(40);
  checks.push_back(compare_signatures("signatures", options, choice.config, graphs));
  if (choice.backend != Backend::cpu) {
    // Arenas that hold only the smaller graphs, or nothing, send graphs on to the later placements.
    const std::vector<Graph> few = slow ? std::vector{graphs.front()} : signature_graphs(4);
    BackendConfig cramped = choice.config;
    cramped.arenas = {16 << 10, 128 << 10};
    checks.push_back(compare_signatures("overflowing arenas", options, cramped, few));
    cramped.arenas = {0, 0};
    checks.push_back(compare_signatures("whole device", options, cramped, few));
  }
  if (!slow) checks.push_back(against_the_theorems(context, 7));
  return checks;
}

}  // namespace

void run_selftest(const Options& options,
                  const std::function<void(std::string_view, const Check&)>& report) {
  std::vector<BackendChoice> choices = cpu_backends();
  choices.insert(choices.end(), {kernels_backend(1), kernels_backend(33), cuda_backend()});
  const bool all = options.backend == Backend::automatic;
  for (const BackendChoice& choice : choices) {
    if (const auto failure = all ? why_unusable(choice) : std::nullopt) {
      // A back end that does not open gets one row, which is skipped only if the machine lacks it.
      report(choice.name, {"all", 0, failure->message, failure->absent});
    } else if (all || options.backend == choice.backend) {
      for (const Check& check : test_backend(choice, options)) report(choice.name, check);
    }
  }
}

std::string built_backends() {
  std::string sets;
  for (const InstructionSet set : kInstructionSets) {
    if (is_supported(set)) sets.append(sets.empty() ? "" : ", ").append(name(set));
  }
  return fmt::format("cpu ({}), kernels{}", sets,
                     built_with_cuda() ? ", cuda" : "; built without cuda");
}

}  // namespace snakeg
