// snakeg prove and snakeg verify.
#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/pipeline.hpp"
#include "cli/results.hpp"
#include "formats/quantities.hpp"
#include "proofs/prover.hpp"
#include "proofs/verifier.hpp"
#include "system/file_stream.hpp"

namespace snakeg {
namespace {

class ProveStage final : public Stage {
 public:
  ProveStage(Workshop& workshop, std::uint64_t most_bytes)
      : solver_(workshop, Recall::nothing), most_bytes_(most_bytes) {}

  void process(const GraphBatch& batch, Piece& piece) override {
    try {
      piece.results += prove(solver_, batch.graphs.front(), batch.names(0), most_bytes_);
      ++piece.totals.hits;
    } catch (const Undecided& open) {
      batch.undecided(0, describe_limit(open.result, solver_.options()), piece);
    } catch (const CertificateTooLarge& large) {
      batch.undecided(
          0,
          fmt::format("its certificate would take about {}, and the limit is {} (--max-size)",
                      rough_bytes(large.estimated_bytes),
                      rough_bytes(static_cast<double>(most_bytes_))),
          piece);
    }
  }

 private:
  Solver solver_;
  std::uint64_t most_bytes_;
};

void add_proved(Table& table, const verifier::Proved& proved) {
  table.add_graph6("graph6", proved.graph6);
  table.add("n", proved.order);
  table.add("doubled", proved.doubled.empty() ? std::nullopt : std::optional(proved.doubled));
  table.add("game", name(proved.weak_game ? Game::weak : Game::strong));
  table.add("verdict", name(proved.wins ? Verdict::win : Verdict::loss));
  // A plain win leaves minimality open.
  table.add("minimal",
            proved.wins && !proved.minimal ? std::nullopt : std::optional(proved.minimal));
  table.end_row();
}

}  // namespace

Status prove_command(const Invocation& invocation, Console& console) {
  Workshop workshop(invocation.options, console.watchers());
  const StreamTotals totals = run_pipeline(invocation, console, workshop.crew(), [&] {
    return std::make_unique<ProveStage>(workshop, invocation.most_certificate_bytes);
  });
  console.conclude(fmt::format("wrote {}; {}", counted(totals.hits, "certificate"),
                               rough_duration(console.seconds())));
  return totals.status;
}

Status verify_command(const Invocation& invocation, Console& console) {
  constexpr std::uint64_t kBytesPerPosition = 160;
  const std::uint64_t memory = resolved(invocation.options).memory;
  std::vector<std::string> files = invocation.inputs.files;
  if (files.empty()) files = {"-"};
  Table table(invocation.json);
  Status status = Status::done;
  std::uint64_t verified = 0;
  for (const std::string& file : files) {
    std::size_t line = 0;
    const auto fault = [&](Status kind, std::string_view cause) {
      console.complain(
          fmt::format("{}:{}: {}", file == "-" ? "standard input" : file, line, cause));
      status = worse(status, kind);
    };
    try {
      FileStream input(file == "-" ? File::standard_input() : File::open(file));
      while (const auto proved = verifier::verify_next(input, line, memory / kBytesPerPosition)) {
        add_proved(table, *proved);
        console.write(table);
        console.progress(std::nullopt, counted(++verified, "certificate"));
      }
    } catch (const verifier::Rejected& rejected) {
      fault(Status::failed, fmt::format("rejected: {}", rejected.what()));
    } catch (const verifier::TooManyPositions&) {
      fault(Status::undecided, "undecided: the positions outgrew the memory limit (--memory)");
    } catch (const SystemError& error) {
      console.complain(error.what());
      status = Status::failed;
    }
    if (status == Status::failed && !invocation.keep_going) break;
  }
  console.summarize(fmt::format("verified {}{}", counted(verified, "certificate"),
                                status == Status::done ? "" : ", but not all"));
  return status;
}

}  // namespace snakeg
