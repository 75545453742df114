#include "diagnostics/selftest.hpp"

#include <fmt/core.h>

#include "census/census.hpp"
#include "diagnostics/samples.hpp"
#include "engine/trial.hpp"
#include "graph/twins.hpp"
#include "rules/reference.hpp"
#include "solve/solve_all.hpp"

namespace snakeg {
namespace {

Check against_the_rules(Workshop& workshop, int largest_order) {
  std::vector<Graph> graphs;
  for (int order = 1; order <= largest_order; ++order) {
    for (const Graph& graph : all_graphs(order)) graphs.push_back(graph);
  }
  Check check{"literal rules", graphs.size(), {}};
  const std::vector<Result> results = solve_all(workshop, graphs, Recall::nothing);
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

Check compare_signatures(std::string name, const Options& options, const Tuning& tuning,
                         const std::vector<Graph>& graphs) {
  DeviceCount on_device;
  Workshop workshop(options, on_device.watchers(), tuning);
  const std::vector<Job> jobs = solve_boards(*workshop.new_engine(), graphs);
  Workshop portable({.backend = Backend::cpu}, {}, cpu_backends().back().tuning);
  const std::vector<Job> expected = solve_boards(*portable.new_engine(), graphs);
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
  std::vector<Graph> graphs = trial_graphs();
  for (const char* name : {"hard-10", "hard-11", "hard-12"}) {
    const std::vector<Graph> sample = sample_graphs(name);
    for (std::size_t i = 0; i < from_each_sample; ++i) {
      graphs.push_back(sample[i * sample.size() / from_each_sample]);
    }
  }
  return graphs;
}

/// The engine alone, and the theorems with their own way of counting, must give the same census.
Check against_the_theorems(Workshop& workshop, int order) {
  const auto census = [&](Workshop& where, bool shortcuts) {
    CensusRequest request;
    request.settings.order = order;
    request.settings.shortcuts = shortcuts;
    return whole_census(request.settings, run_census(where, request).manifest.tally);
  };
  Workshop with_shortcuts({.backend = Backend::cpu});
  const Tally tally = census(workshop, false);
  return {fmt::format("census {}", order), tally.graphs,
          tally == census(with_shortcuts, true) ? "" : "the counts differ"};
}

}  // namespace

std::vector<Job> solve_boards(Engine& engine, const std::vector<Graph>& graphs) {
  std::vector<Job> jobs;
  jobs.reserve(graphs.size());
  for (const Graph& graph : graphs) {
    Job& job = jobs.emplace_back(Job{fold_twins(graph)});
    engine.start(job, [&job](const Job& late) { job = late; });
  }
  engine.finish();
  return jobs;
}

std::vector<Check> test_backend(const BackendChoice& choice, Options options) {
  options = {Game::strong, choice.backend, options.threads, options.memory, 0, false, true, false};
  Workshop workshop(options, {}, choice.tuning);
  // A team of CPU threads spends its time at barriers, so it gets less to do.
  const bool slow = choice.tuning.team > 1;
  std::vector<Check> checks = {against_the_rules(workshop, slow ? 4 : 6)};
  const std::vector<Graph> graphs = slow ? trial_graphs() : signature_graphs(40);
  checks.push_back(compare_signatures("signatures", options, choice.tuning, graphs));
  if (choice.backend != Backend::cpu) {
    // Arenas that hold nothing, or only the smaller graphs, send graphs down the other routes.
    const std::vector<Graph> few = slow ? std::vector{graphs.front()} : signature_graphs(4);
    Tuning cramped = choice.tuning;
    cramped.arenas = {16 << 10, 128 << 10};
    checks.push_back(compare_signatures("overflowing arenas", options, cramped, few));
    cramped.arenas = {0, 0};
    checks.push_back(compare_signatures("whole device", options, cramped, few));
  }
  if (!slow) checks.push_back(against_the_theorems(workshop, 7));
  return checks;
}

}  // namespace snakeg
