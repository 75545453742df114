// snakeg bench and snakeg selftest.
#include <fmt/format.h>

#include "cli/commands.hpp"
#include "diagnostics/selftest.hpp"

namespace snakeg {

Status BenchCommand::run(Console& console) const {
  Table table(json);
  const auto write = [&](const Measurement& measured) {
    const auto per_second = [&](std::uint64_t count) {
      return static_cast<double>(count) / measured.median_seconds;
    };
    table.add("workload", measured.workload);
    table.add("backend", measured.backend);
    table.add("threads", measured.threads);
    table.add("repeats", request.repeats);
    table.add("graphs", measured.graphs);
    table.add("states", measured.states);
    table.add("median_seconds", measured.median_seconds);
    table.add("spread", measured.spread);
    table.add("graphs_per_second", per_second(measured.graphs));
    table.add("states_per_second",
              measured.states ? std::optional(per_second(*measured.states)) : std::nullopt);
    table.add("bytes_per_state", measured.bytes_per_state);
    table.add("checksum", fmt::format("{:016x}", measured.checksum));
    table.add("hardware", measured.hardware);
    table.end_row();
    console.write(table);
  };
  run_benchmarks(request, options, write, [&](std::string_view note) { console.summarize(note); });
  return Status::done;
}

Status SelftestCommand::run(Console& console) const {
  Table table(json);
  Status status = Status::done;
  run_selftest(options, [&](std::string_view backend, const Check& check) {
    const bool failed = !check.skipped && !check.failure.empty();
    table.add("backend", backend);
    table.add("check", check.name);
    table.add("cases", check.cases);
    table.add("result", check.skipped ? "skipped" : failed ? "failed" : "passed");
    table.add("detail", check.failure.empty() ? std::nullopt : std::optional(check.failure));
    table.end_row();
    console.write(table);
    if (failed) status = Status::failed;
  });
  if (status == Status::failed) console.complain("the self-test failed");
  return status;
}

}  // namespace snakeg
