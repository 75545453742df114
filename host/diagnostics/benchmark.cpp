#include "diagnostics/benchmark.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>

#include "census/census.hpp"
#include "diagnostics/backends.hpp"
#include "diagnostics/samples.hpp"
#include "graph/twins.hpp"
#include "system/stopwatch.hpp"

namespace snakeg {
namespace {

std::uint64_t mixed(std::uint64_t hash, std::uint64_t value) {
  hash = (hash ^ value) * 0x9e3779b97f4a7c15;
  return hash ^ hash >> 29;
}

std::uint64_t checksum(std::uint64_t place, const Signature& signature) {
  std::uint64_t hash = mixed(place + 1, signature.states);
  for (std::uint64_t length = 0; length <= signature.longest; ++length) {
    hash = mixed(hash, signature.good[length]);
  }
  for (const Opening& opening : {signature.strong, signature.weak}) {
    hash = mixed(mixed(hash, opening.good_pairs), opening.good_starts);
  }
  return hash;
}

/// The engines outlive the repeats, as they outlive the batches of a long run.
class BatchRun {
 public:
  BatchRun(const Options& options, const Tuning& tuning, std::vector<Graph> graphs, int copies)
      : workshop_(options, on_device_.watchers(), tuning),
        graphs_(std::move(graphs)),
        total_(graphs_.size() * copies) {
    for (int i = 0; i < workshop_.crew().size(); ++i) engines_.push_back(workshop_.new_engine());
  }

  Measurement operator()() {
    std::atomic<std::size_t> next_engine = 0;
    next_ = states_ = checksum_ = 0;
    bytes_ = 0;
    workshop_.crew().run([&] { work(*engines_[next_engine++]); });
    if (workshop_.options().backend != Backend::cpu && on_device_.take() != total_) {
      throw DeviceError("the device has too little memory for the workload");
    }
    return {total_, states_, bytes_ / static_cast<double>(states_), 0, 0, checksum_};
  }

 private:
  void work(Engine& engine) {
    std::uint64_t states = 0;
    std::uint64_t sum = 0;
    double bytes = 0;
    const auto add = [&](std::size_t place, const Job& job) {
      if (job.limit) throw UsageError("the workload does not fit the memory budget");
      states += job.signature.states;
      bytes += job.bytes;
      sum += checksum(place, job.signature);
    };
    for (std::size_t i = next_++, started = 1; i < total_; i = next_++, ++started) {
      const std::size_t place = i % graphs_.size();
      Job job{fold_twins(graphs_[place])};
      if (engine.start(job, [&add, place](const Job& late) { add(place, late); })) add(place, job);
      if (started % kGraphsPerCollect == 0) engine.collect();
    }
    engine.finish();
    const std::lock_guard lock(mutex_);
    states_ += states;
    bytes_ += bytes;
    checksum_ += sum;
  }

  DeviceCount on_device_;
  Workshop workshop_;
  std::vector<Graph> graphs_;
  std::size_t total_;
  std::vector<std::unique_ptr<Engine>> engines_;
  std::atomic<std::size_t> next_ = 0;
  std::mutex mutex_;
  std::uint64_t states_ = 0;
  std::uint64_t checksum_ = 0;
  double bytes_ = 0;
};

Measurement census_of_ten(const Options& options, const Tuning& tuning) {
  Workshop workshop(options, {}, tuning);  // A new one, so that no precedent is left over.
  CensusRequest request;
  request.settings.order = 10;
  const Tally tally = whole_census(request.settings, run_census(workshop, request).manifest.tally);
  Measurement measurement;
  measurement.graphs = tally.graphs;
  for (const auto& [key, field] : kTallyFields) {
    measurement.checksum = mixed(measurement.checksum, tally.*field);
  }
  return measurement;
}

template <class Run>
Measurement repeat(int repeats, Run&& run) {
  std::vector<double> seconds;
  Measurement first;
  for (int i = 0; i < repeats; ++i) {
    const Stopwatch watch;
    const Measurement measurement = run();
    seconds.push_back(watch.seconds());
    if (i == 0) first = measurement;
    if (measurement.checksum != first.checksum) throw Error("two repeats gave different results");
  }
  std::ranges::sort(seconds);
  first.median_seconds = (seconds[(repeats - 1) / 2] + seconds[repeats / 2]) / 2;
  first.spread = (seconds.back() - seconds.front()) / first.median_seconds;
  return first;
}

}  // namespace

Measurement measure(const Options& options, const Tuning& tuning, std::string_view workload,
                    int repeats, int copies) {
  if (workload == "census-10") {
    return repeat(repeats, [&] { return census_of_ten(options, tuning); });
  }
  std::vector<Graph> graphs = sample_graphs(workload);
  if (workload == "large") {
    graphs = {graphs.at(3)};  // The flower snark J7: a winner, so every level is swept.
    copies = 1;
  }
  return repeat(repeats, BatchRun(options, tuning, std::move(graphs), copies));
}

}  // namespace snakeg
