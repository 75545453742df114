// snakeg prove and snakeg verify.
#include <fmt/format.h>

#include "check/checker.hpp"
#include "cli/commands.hpp"
#include "cli/pipeline.hpp"
#include "proofs/prover.hpp"
#include "system/file_stream.hpp"
#include "system/quantities.hpp"

namespace snakeg {
namespace {

class ProveStage final : public Stage {
 public:
  ProveStage(SolverContext& context, std::uint64_t most_bytes)
      : decider_(context), most_bytes_(most_bytes) {}

  void process(const GraphBatch& batch, Output& output) override {
    const auto give_up = [&](std::string_view cause) {
      output.results += undecided_mark(batch.graphs.front());
      batch.undecided(0, cause, output);
    };
    try {
      output.results += prove(decider_, batch.graphs.front(), batch.names(0), most_bytes_);
      ++output.totals.hits;
    } catch (const Undecided& open) {
      give_up(describe_limit(open.result, decider_.options()));
    } catch (const CertificateTooLarge& large) {
      give_up(large.what());
    }
  }

 private:
  Decider decider_;
  std::uint64_t most_bytes_;
};

}  // namespace

Status ProveCommand::run(Console& console) const {
  SolverContext context(options, console.watchers());
  const StreamTotals totals = run_pipeline(*this, console, context.pool(), [&] {
    return std::make_unique<ProveStage>(context, most_bytes);
  });
  console.conclude(fmt::format("wrote {}; {}", counted(totals.hits, "certificate"),
                               rough_duration(console.seconds())));
  return totals.status;
}

Status VerifyCommand::run(Console& console) const {
  verifier::Checker checker{
      inputs.files, json, quiet, keep_going, false, resolved(options).memory, options.timeout};
  checker.open = [](const std::string& file) {
    return std::make_unique<FileStream>(file == "-" ? File::standard_input() : File::open(file));
  };
  checker.write = [&, verified = std::uint64_t{0}](const std::string& rows) mutable {
    console.write(rows);
    console.progress(std::nullopt, counted(++verified, "certificate"));
  };
  checker.complain = [&](const std::string& message) { console.complain(message); };
  return static_cast<Status>(checker.run());
}

}  // namespace snakeg
