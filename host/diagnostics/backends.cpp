#include "diagnostics/backends.hpp"

#include <fmt/format.h>

#include "graph/twins.hpp"
#include "system/resources.hpp"

namespace snakeg {

std::vector<BackendChoice> cpu_backends() {
  std::vector<BackendChoice> choices;
  for (const InstructionSet set : kInstructionSets) {
    if (is_supported(set))
      choices.push_back({fmt::format("cpu/{}", name(set)), Backend::cpu, {}, set});
  }
  return choices;
}

BackendChoice kernels_backend(int team) {
  BackendConfig config;
  config.launch.threads = team;
  return {fmt::format("kernels/{}", team), Backend::kernels, config};
}

BackendChoice cuda_backend(const LaunchShape& shape) {
  BackendConfig config;
  config.launch = shape;
  return {shape.threads ? fmt::format("cuda/{}", *shape.threads) : "cuda/auto", Backend::cuda,
          config};
}

std::vector<Job> solve_in_bulk(Engine& engine, const std::vector<Graph>& graphs) {
  std::vector<Job> jobs;
  jobs.reserve(graphs.size());
  for (const Graph& graph : graphs) {
    Job& job = jobs.emplace_back(Job{fold_twins(graph)});
    engine.start(job, [&job](const Job& late) { job = late; });
  }
  engine.finish();
  return jobs;
}

std::optional<std::string> why_absent(const BackendChoice& choice) {
  try {
    hardware_of(choice);
  } catch (const NoDevice& error) {
    return error.what();
  }
  return std::nullopt;
}

std::optional<OpenFailure> why_unusable(const BackendChoice& choice) {
  try {
    if (const auto absence = why_absent(choice)) return OpenFailure{*absence, true};
    return std::nullopt;
  } catch (const DeviceError& error) {
    return OpenFailure{error.what(), false};
  }
}

std::string hardware_of(const BackendChoice& choice) {
  if (choice.backend != Backend::cuda) return processor_name();
  return open_cuda_device(choice.config.launch)->traits().name;
}

}  // namespace snakeg
