// The generator's search tree is cut into units (store/plan.hpp). A run takes the units of its part
// that are not yet finished, orders them by a Schedule, and hands them to the threads. As each unit
// ends, its counts go into the manifest and its listed graphs into a journal. A checkpoint writes
// both to the folder, so a run that is killed loses only the units since then. At the end the
// journal is sorted into the final lists. The precedents are saved too, in the folder or in one
// that many parts share.
#include "census/census.hpp"

#include <fmt/format.h>

#include <mutex>

#include "census/schedule.hpp"
#include "census/store/digests.hpp"
#include "census/store/folder.hpp"
#include "census/unit_runner.hpp"
#include "precedents/precedent_store.hpp"
#include "system/quantities.hpp"
#include "system/resources.hpp"
#include "tuning/census.hpp"
#include "tuning/polling.hpp"

namespace snakeg {
namespace {

class CensusRun {
 public:
  CensusRun(SolverContext& context, const CensusRequest& request)
      : context_(context), request_(request) {
    request.settings.check();
    if (request.precedents) {
      if (!request.settings.shortcuts)
        throw UsageError("a census without shortcuts has no use for precedents");
      create_folder(*request.precedents);
    }
    // Stored work is continued by the plan that began it.
    std::optional<Plan> followed;
    if (request.like) followed = plan_of_parts(*request.like, request.settings);
    if (request.folder) folder_.emplace(*request.folder, context.watchers().warning);
    if (folder_ && !followed) followed = folder_->plan(request.settings);
    context.watchers().progress(
        std::nullopt, fmt::format("cutting census {} into units", request.settings.order));
    manifest_ = Manifest::fresh(
        request.settings, plan_census(request.settings, context.pool().cancellation(), followed));
    if (folder_) manifest_ = folder_->resume(manifest_);
    finished_ = manifest_.finished_units();
  }

  CensusOutcome run() {
    if (manifest_.complete) return finish();
    std::vector<std::uint32_t> open;
    for (std::uint32_t place = 0; place < manifest_.finished.size(); ++place) {
      if (!manifest_.finished[place]) open.push_back(place);
    }
    schedule_ = Schedule(open.size(), saves_by_precedents(request_.settings));
    const std::vector<std::uint32_t> own = units_of_part(manifest_.plan, request_.settings);
    std::vector<std::uint32_t> units;
    for (const std::uint32_t index : schedule_.order()) {
      places_.push_back(open[index]);
      units.push_back(own[open[index]]);
    }
    const UnitHooks hooks{[&](std::size_t position, UnitResult& result) { add(position, result); },
                          [&] { tick(); }, request_.emit, request_.write};
    try {
      open_store();
      running_ = {};
      run_units(context_, request_.settings, manifest_.plan, units, hooks);
      save();
      const std::size_t memory = std::min<std::size_t>(
          tuning::kSortingBytes, context_.options().memory / tuning::kMemoryPerSortingByte);
      if (folder_) folder_->complete(manifest_, context_.pool().cancellation(), memory);
    } catch (const DeviceError&) {
      save();  // What was finished before the GPU failed is sound.
      throw;
    } catch (const Cancelled&) {
      if (!request_.folder) throw;
      save();
      throw Cancelled(fmt::format("stopped with {} of {} units saved in {}", finished_,
                                  manifest_.finished.size(), request_.folder->string()));
    }
    manifest_.complete = true;
    return finish();
  }

 private:
  void open_store() {
    std::vector<std::filesystem::path> folders;
    if (request_.precedents) folders.push_back(*request_.precedents);
    if (folder_ && saves_by_precedents(request_.settings) && !shares_own_precedents())
      folders.push_back(folder_->precedents());
    if (folders.empty()) return;
    const CensusSettings& part = request_.settings;
    store_.emplace(context_.precedent_index(), folders,
                   LogAuthor{part.order, part.residue, part.modulus}, context_.watchers().warning);
    const double started = thread_seconds();
    store_->read(context_.pool().cancellation());
    manifest_.effort.seconds += thread_seconds() - started;
  }

  /// Whether the user has named the folder's own place for precedents as the shared one.
  [[nodiscard]] bool shares_own_precedents() const {
    std::error_code absent;
    return folder_ && request_.precedents &&
           std::filesystem::equivalent(*request_.precedents, folder_->precedents(), absent);
  }

  CensusOutcome finish() {
    if (folder_ && !shares_own_precedents()) remove_precedent_logs(folder_->precedents());
    return {manifest_, limit_};
  }

  void add(std::size_t position, UnitResult& result) {
    const std::lock_guard lock(mutex_);
    manifest_.finished[places_[position]] = true;
    manifest_.tally += result.tally;
    manifest_.effort += result.effort;
    ++finished_;
    graphs_now_ += result.tally.graphs;
    const double seconds = result.effort.seconds + result.effort.audit_seconds;
    seconds_now_ += seconds;
    schedule_.finish(position, seconds);
    if (result.limit) limit_ = result.limit;
    for (const Find& find : result.finds) {
      const bool digests = request_.settings.digests;
      if (digests) manifest_.tally.digest(find.list) += line_hash(find.graph6);
      if (folder_ && (!digests || is_kept(find.list, find.graph6))) unsaved_finds_.push_back(find);
      if (request_.on_find) request_.on_find(find);
    }
  }

  void tick() {
    if (store_) store_->exchange_if_due(context_.pool().cancellation());
    const std::unique_lock lock(mutex_, std::try_to_lock);
    if (!lock) return;
    if (since_save_.seconds() >= request_.checkpoint_seconds) save();
    if (request_.watch && since_report_.seconds() >= tuning::kSecondsBetweenReports) {
      since_report_ = {};
      request_.watch(progress());
    }
  }

  void save() {
    if (store_) store_->write();
    // After a failed write the journal's end is unknown, so nothing more may be saved.
    if (!folder_ || save_failed_) return;
    save_failed_ = true;
    folder_->checkpoint(manifest_, unsaved_finds_);
    save_failed_ = false;
    unsaved_finds_.clear();
    since_save_ = {};
  }

  [[nodiscard]] CensusProgress progress() const {
    const std::size_t units = manifest_.finished.size();
    CensusProgress progress{finished_, units, static_cast<double>(graphs_now_) / running_.seconds(),
                            std::nullopt};
    if (const auto left = schedule_.seconds_left(); left && seconds_now_ > 0) {
      const double cores_at_work = seconds_now_ / running_.seconds();
      progress.seconds_left = *left / cores_at_work;
    }
    return progress;
  }

  SolverContext& context_;
  const CensusRequest& request_;
  std::optional<CensusFolder> folder_;
  std::optional<PrecedentStore> store_;
  /// For each position in the schedule, the unit's place in the part.
  std::vector<std::uint32_t> places_;

  std::mutex mutex_;
  Manifest manifest_;
  Schedule schedule_;
  std::size_t finished_ = 0;
  std::vector<Find> unsaved_finds_;
  bool save_failed_ = false;
  std::optional<Reason> limit_;
  std::uint64_t graphs_now_ = 0;
  double seconds_now_ = 0;
  Stopwatch running_;
  Stopwatch since_save_;
  Stopwatch since_report_;
};

}  // namespace

std::string CensusOutcome::why_open() const {
  return fmt::format("{} undecided ({}), so the counts of winners are lower bounds",
                     counted(manifest.tally.undecided, "graph"),
                     limit ? name(*limit) : "a limit was met");
}

CensusOutcome run_census(SolverContext& context, const CensusRequest& request) {
  return CensusRun(context, request).run();
}

}  // namespace snakeg
