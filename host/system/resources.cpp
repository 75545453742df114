#include "system/resources.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <fstream>
#include <sstream>
#include <thread>

namespace snakeg {
namespace {

namespace fs = std::filesystem;

template <class T>
void tighten(std::optional<T>& limit, T other) {
  limit = std::min(limit.value_or(other), other);
}

/// Words such as "max" and negative numbers mean no limit, and fail to read or are skipped.
void read_limits(const fs::path& group, CgroupLimits& limits) {
  for (const char* file : {"memory.max", "memory.high", "memory.limit_in_bytes"}) {
    if (std::uint64_t bytes = 0; std::ifstream(group / file) >> bytes) {
      tighten(limits.memory, bytes);
    }
  }
  double quota = 0;
  double period = 0;
  if (!(std::ifstream(group / "cpu.max") >> quota >> period)) {
    std::ifstream(group / "cpu.cfs_quota_us") >> quota;
    std::ifstream(group / "cpu.cfs_period_us") >> period;
  }
  if (quota > 0 && period > 0) tighten(limits.cores, quota / period);
}

const CgroupLimits& own_limits() {
  static const CgroupLimits limits = cgroup_limits("/proc/self/cgroup", "/sys/fs/cgroup");
  return limits;
}

/// What follows the colon on the first line that starts with `key`.
std::string proc_field(const char* file, std::string_view key) {
  std::ifstream lines(file);
  for (std::string line; std::getline(lines, line);) {
    const std::size_t value = line.find_first_not_of(' ', line.find(':') + 1);
    if (line.starts_with(key) && value != std::string::npos) return line.substr(value);
  }
  return {};
}

}  // namespace

CgroupLimits cgroup_limits(const fs::path& membership, const fs::path& mount) {
  CgroupLimits limits;
  std::ifstream lines(membership);
  for (std::string id, controllers, group; std::getline(lines, id, ':') &&
                                           std::getline(lines, controllers, ':') &&
                                           std::getline(lines, group);) {
    fs::path folder = mount / controllers;
    read_limits(folder, limits);
    for (const fs::path& part : fs::path(group).relative_path()) {
      read_limits(folder /= part, limits);
    }
  }
  return limits;
}

int usable_cores() {
  auto cores = static_cast<int>(std::thread::hardware_concurrency());
#ifdef __linux__
  if (cpu_set_t set; sched_getaffinity(0, sizeof set, &set) == 0) cores = CPU_COUNT(&set);
#endif
  if (const auto quota = own_limits().cores) {
    cores = static_cast<int>(std::min<double>(cores, std::ceil(*quota)));
  }
  return std::max(cores, 1);
}

std::uint64_t usable_memory() {
  std::optional<std::uint64_t> bytes = own_limits().memory;
  tighten<std::uint64_t>(bytes, sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
  if (std::uint64_t kib = 0;
      std::istringstream(proc_field("/proc/meminfo", "MemAvailable")) >> kib) {
    tighten(bytes, kib << 10);
  }
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    if (rlimit limit{}; getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
      tighten<std::uint64_t>(bytes, limit.rlim_cur);
    }
  }
  return *bytes;
}

std::string processor_name() {
  const std::string name = proc_field("/proc/cpuinfo", "model name");
  return name.empty() ? "unknown processor" : name;
}

double thread_seconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

}  // namespace snakeg
