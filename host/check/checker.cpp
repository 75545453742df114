#include "checker.hpp"

#include <chrono>

#include "verifier.hpp"

namespace snakeg::verifier {
namespace {

std::string row_of(const Proved& proved, bool json) {
  const auto text = [&](const std::string& word) -> std::string {
    if (word.empty()) return json ? "null" : "-";
    std::string quoted = "\"";
    for (const char c : word) quoted.append(c == '\\' ? 2 : 1, c);
    return json ? quoted + '"' : word;
  };
  const auto cell = [&](const std::string& key) { return json ? ",\"" + key + "\":" : "\t"; };
  // A plain win leaves minimality open.
  const std::string minimal = proved.minimal ? "true" : proved.wins ? text("") : "false";
  return (json ? "{\"graph6\":" : "") + text(proved.graph6) + cell("n") +
         std::to_string(proved.order) + cell("doubled") + text(proved.doubled) + cell("game") +
         text(proved.weak_game ? "weak" : "strong") + cell("verdict") +
         text(proved.wins ? "win" : "loss") + cell("minimal") + minimal + (json ? "}\n" : "\n");
}

struct PastLimit : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// For one certificate. Its time runs from its first position, and not while a pipe is empty.
Watch limits_of(const Checker& checker) {
  using Clock = std::chrono::steady_clock;
  return [&checker, steps = 0ULL, start = Clock::time_point()](std::size_t positions) mutable {
    constexpr std::uint64_t kBytesPerPosition = 184;
    if (positions > checker.memory / kBytesPerPosition) {
      throw PastLimit("the positions outgrew the memory limit (--memory)");
    }
    if (steps++ == 0) start = Clock::now();
    if (steps % 1024 != 0) return;
    checker.poll();
    if (checker.timeout > 0 &&
        Clock::now() - start > std::chrono::duration<double>(checker.timeout)) {
      throw PastLimit("the time limit ran out (--timeout)");
    }
  };
}

/// Gives the file's status.
int check_file(const Checker& checker, const std::string& file, std::uint64_t& verified) {
  const std::string name = file == "-" ? "standard input" : file;
  const std::unique_ptr<std::istream> input = checker.open(file);
  const std::uint64_t verified_before = verified;
  int status = 0;
  for (std::size_t line = 0;;) {
    const auto fault = [&](int kind, const char* title, const std::exception& cause) {
      checker.complain(name + ":" + std::to_string(line) + ": " + title + ": " + cause.what());
      return status = status == kFailed ? kFailed : kind;
    };
    try {
      const std::optional<Proved> proved = verify_next(*input, line, limits_of(checker));
      if (!proved) break;
      const bool heads = verified++ == 0 && !checker.json;
      checker.write((heads ? "graph6\tn\tdoubled\tgame\tverdict\tminimal\n" : "") +
                    row_of(*proved, checker.json));
    } catch (const ProverGaveUp& mark) {
      fault(kUndecided, "undecided", mark);
    } catch (const ProverFailed& mark) {
      fault(kFailed, "incomplete", mark);
    } catch (const PastLimit& limit) {
      return fault(kUndecided, "undecided", limit);
    } catch (const Rejected& rejected) {
      return fault(kFailed, "rejected", rejected);
    }
  }
  if (status != 0 || verified != verified_before) return status;
  checker.complain(name + ": there is no certificate, so nothing is proved");
  return kFailed;
}

}  // namespace

int Checker::run() const {
  int status = 0;
  std::uint64_t verified = 0;
  for (const std::string& file : files.empty() ? std::vector<std::string>{"-"} : files) {
    try {
      const int own = check_file(*this, file, verified);
      if (own != 0 && status != kFailed) status = own;
    } catch (const std::runtime_error& error) {
      complain(error.what());
      status = kFailed;
    }
    if (status == kFailed && !keep_going) break;
  }
  if (!quiet) {
    complain("verified " + std::to_string(verified) +
             (verified == 1 ? " certificate" : " certificates") +
             (status == 0 ? "" : ", but not all"));
  }
  return status;
}

}  // namespace snakeg::verifier
