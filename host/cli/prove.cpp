// snakeg prove and snakeg verify.
#include <fmt/format.h>

#include "check/checker.hpp"
#include "cli/commands.hpp"
#include "cli/solving_stage.hpp"
#include "proofs/prover.hpp"
#include "system/file_stream.hpp"
#include "system/quantities.hpp"

namespace snakeg {

Status ProveCommand::run(Console& console) const {
  const auto process = [&](Decider& decider, const GraphBatch& batch, Output& output) {
    const auto give_up = [&](std::string_view cause) {
      output.results += undecided_mark(batch.graphs.front());
      batch.undecided(0, cause, output);
    };
    try {
      output.results += prove(decider, batch.graphs.front(), batch.names(0), most_bytes, proof);
      ++output.totals.hits;
    } catch (const Undecided& open) {
      give_up(describe_limit(open.result, decider.options()));
    } catch (const CertificateTooLarge& large) {
      give_up(large.what());
    }
  };
  const StreamTotals totals = process_singly(*this, console, Recall::nothing, process);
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
