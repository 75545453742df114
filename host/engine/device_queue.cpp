#include "engine/device_queue.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "cuda/device_room.hpp"
#include "engine/estimate.hpp"
#include "engine/launches.hpp"

namespace snakeg {
namespace {

/// Short enough that a waiting thread notices a signal, and a feeder a stale ticket.
constexpr std::chrono::milliseconds kNap(50);

std::size_t launch_weight(const DeviceTraits& traits, std::uint64_t host_memory) {
  // A ticket and what waits for it take about 3 KB, and several launches of them are held.
  constexpr std::uint64_t kBudgetPerBoard = 128 << 10;
  constexpr std::uint64_t kLeast = 256;
  return std::min<std::uint64_t>(traits.boards_in_launch,
                                 std::max(host_memory / kBudgetPerBoard, kLeast));
}

}  // namespace

DeviceQueue::DeviceQueue(std::unique_ptr<Device> device, const QueueOptions& options,
                         Watchers watchers)
    : device_(std::move(device)),
      options_(options),
      watchers_(std::move(watchers)),
      launch_weight_(launch_weight(device_->traits(), options.host_memory)),
      gathering_(launch_weight_),
      most_weight_((device_->traits().tracks + 1) * launch_weight_),
      launches_told_(device_->launches()) {
  const DeviceTraits& traits = device_->traits();
  options_.arenas = {std::min(options.arenas.small, track_share(traits)),
                     std::min(options.arenas.large, track_share(traits))};
  try {
    for (int i = 0; i < traits.tracks; ++i) {
      feeders_.emplace_back(
          [this, track = tracks_.emplace_back(device_->new_track()).get()] { feed(*track); });
    }
  } catch (const DeviceFull&) {
    stop();
    throw DeviceError("no GPU to use: the card's memory is full");
  } catch (...) {
    stop();
    throw;
  }
  watchers_.device({traits.name});
}

DeviceQueue::~DeviceQueue() { stop(); }

void DeviceQueue::stop() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  launch_due_.notify_all();
  for (std::thread& feeder : feeders_) feeder.join();
}

Placement DeviceQueue::placement_for(const FoldedGraph& folded, double states) const {
  const double bytes = bytes_on_device(folded, states);
  if (2 * bytes <= static_cast<double>(options_.arenas.small)) return Placement::small_block;
  if (bytes <= static_cast<double>(options_.arenas.large)) return Placement::large_block;
  // A whole solve is hundreds of launches, in whose time a core does about this many states. Behind
  // a long queue of them, a thread is quicker by itself, and the cores and the card share the work.
  constexpr double kStatesInWholeLatency = 5e5;
  if (!options_.required && states < kStatesInWholeLatency * wholes_waiting_)
    return Placement::host;
  const auto capacity = static_cast<double>(device_->traits().capacity);
  // A guess can be far off, and a whole solve that runs out of memory has wasted much.
  constexpr double kSurelyFits = 30;
  const bool fits =
      kSurelyFits * bytes <= capacity ||
      bytes_on_device(folded, estimate_states(folded, tuning::kCarefulSample).states) <= capacity;
  return fits ? Placement::whole_device : Placement::host;
}

void DeviceQueue::post(Tickets tickets) {
  std::unique_lock lock(mutex_);
  for (const auto& ticket : tickets) {
    ++ticket->inbox->away;
    weight_ += gathering_.weight_of(*ticket);
  }
  pass_on(std::move(tickets));
  wake_feeder();
  if (weight_ < most_weight_) return;
  const Stopwatch waiting;
  returned_.wait(lock, [&] { return weight_ < most_weight_; });
  Deadline::excuse(waiting.seconds());
}

Tickets DeviceQueue::take(Inbox& inbox, bool wait) {
  if (!wait && !inbox.has_mail) return {};
  std::unique_lock lock(mutex_);
  if (!inbox.has_mail) {
    ++waiting_threads_;
    wake_feeder();
    returned_.wait_for(lock, kNap, [&] { return inbox.has_mail.load(); });
    --waiting_threads_;
  }
  inbox.has_mail = false;
  return std::exchange(inbox.returned, {});
}

void DeviceQueue::check_sound() {
  const std::lock_guard lock(mutex_);
  if (fault_ && options_.required) throw DeviceError(*fault_);
}

void DeviceQueue::close(Inbox& inbox) {
  inbox.closed = true;
  std::unique_lock lock(mutex_);
  if (inbox.away == 0) return;
  pass_on(gathering_.take_all(&inbox));
  returned_.notify_all();
  returned_.wait(lock, [&] { return inbox.away == 0; });
}

Gathering::Occasion DeviceQueue::occasion() const {
  const bool idle_and_awaited = waiting_threads_ > 0 && running_batches_ == 0;
  return {!running_whole_, idle_and_awaited || weight_ >= most_weight_};
}

void DeviceQueue::wake_feeder() {
  if (gathering_.has_launch(occasion())) launch_due_.notify_one();
}

/// Sends each ticket to its next launch, or home.
void DeviceQueue::pass_on(Tickets tickets) {
  for (std::unique_ptr<Ticket>& ticket : tickets) {
    Inbox& inbox = *ticket->inbox;
    if (ticket->placement < Placement::host && !fault_ && !inbox.closed) {
      gathering_.add(std::move(ticket));
      continue;
    }
    ticket->placement = std::max(ticket->placement, Placement::host);
    weight_ -= gathering_.weight_of(*ticket);
    --inbox.away;
    inbox.returned.push_back(std::move(ticket));
    inbox.has_mail = true;
  }
  wholes_waiting_ = gathering_.wholes();
}

void DeviceQueue::feed(Track& track) {
  std::unique_lock lock(mutex_);
  while (!stopping_) {
    Tickets tickets = gathering_.take_launch(occasion());
    if (tickets.empty()) {
      launch_due_.wait_for(lock, kNap);
      continue;
    }
    const bool whole = tickets.front()->placement == Placement::whole_device;
    running_whole_ |= whole;
    wholes_waiting_ = gathering_.wholes();
    running_batches_ += whole ? 0 : 1;
    wake_feeder();
    lock.unlock();
    const std::optional<std::string> fault = run(track, tickets);
    const auto solved = static_cast<std::uint64_t>(std::ranges::count_if(
        tickets, [](const auto& ticket) { return ticket->placement == Placement::solved; }));
    lock.lock();
    running_whole_ &= !whole;
    running_batches_ -= whole ? 0 : 1;

    if (fault && !fault_) {
      fault_ = fault;
      given_up_ = !options_.required;
      if (given_up_) watchers_.warning("the GPU failed, so the CPU does its work: " + *fault);
      pass_on(gathering_.take_all(nullptr));
    }
    const std::uint64_t launches = device_->launches();
    watchers_.device({device_->traits().name, solved, launches - launches_told_});
    launches_told_ = launches;
    pass_on(std::move(tickets));
    returned_.notify_all();
  }
}

std::optional<std::string> DeviceQueue::run(Track& track, Tickets& tickets) {
  try {
    if (tickets.front()->placement == Placement::whole_device) {
      run_whole(*device_, watchers_.level, *tickets.front());
      return std::nullopt;
    }
    if (options_.required || repays_launch(tickets)) {
      run_blocks(device_->traits(), track, options_.arenas, tickets);
      return std::nullopt;
    }
  } catch (const DeviceFull&) {
    std::call_once(told_of_full_, [&] {
      watchers_.warning("the GPU's memory is full, so the CPU solves what does not fit");
    });
  } catch (const std::exception& error) {
    return error.what();
  }
  for (const auto& ticket : tickets) ticket->placement = Placement::host;
  return std::nullopt;
}

}  // namespace snakeg
