// Conditions that a graph must all meet. Those on its shape need no game, and so come first.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "solve/decision.hpp"

namespace snakeg {

class Filter {
 public:
  struct Conditions {
    bool winnable = false;
    bool unwinnable = false;
    bool minimal = false;
    bool weak_only = false;
    bool non_hamiltonian = false;
    bool maximal = false;
  };
  enum class Relation : std::uint8_t { in, not_in, spanned_by };
  /// Shows each of its graphs to a visitor.
  using GraphSource = std::function<void(const std::function<void(const Graph&)>&)>;

  Filter(const Conditions& conditions, Game game, std::uint64_t most_bytes)
      : wanted_(conditions), game_(game), most_bytes_(most_bytes) {}
  /// Throws Undecided if the lists together would take more than `most_bytes`.
  void add_list(Relation relation, const GraphSource& graphs);

  [[nodiscard]] bool needs_shape() const {
    return wanted_.non_hamiltonian || !sets_.empty() || !patterns_.empty();
  }
  [[nodiscard]] bool needs_verdict() const {
    return wanted_.winnable || wanted_.unwinnable || wanted_.weak_only || wanted_.minimal ||
           wanted_.maximal;
  }
  /// Both are empty where a limit leaves the answer open. `hamiltonian` gets what a Goal may say.
  [[nodiscard]] std::optional<bool> admits(const Graph& graph, const Deadline& deadline,
                                           Found* hamiltonian = nullptr) const;
  [[nodiscard]] std::optional<bool> admits(const Decision& result) const {
    const Verdict verdict = result.verdict(game_);
    if (verdict == Verdict::undecided) return std::nullopt;
    if (verdict == Verdict::win ? wanted_.unwinnable : wanted_.winnable) return false;
    if (wanted_.weak_only && result.strong == result.weak) return false;
    if (verdict == Verdict::win ? wanted_.maximal : wanted_.minimal) return false;
    if (wanted_.maximal) return result.maximal;
    return wanted_.minimal ? result.minimal : true;
  }

 private:
  /// Where a graph's line begins in `lines_`.
  using Start = std::size_t;

  [[nodiscard]] std::string_view line_at(Start start) const {
    return std::string_view(lines_).substr(start, lines_.find('\n', start) - start);
  }
  [[nodiscard]] std::optional<bool> is_spanned(const Graph& graph,
                                               const std::vector<Start>& patterns,
                                               const Deadline& deadline) const;

  Conditions wanted_;
  Game game_;
  std::uint64_t most_bytes_;
  /// The graphs of all lists as graph6, of which a small one takes a fortieth of a Graph.
  std::string lines_;
  std::size_t line_count_ = 0;
  /// Sorted canonical forms, and whether a graph must be among them or must not.
  std::vector<std::pair<std::vector<Start>, bool>> sets_;
  std::vector<std::vector<Start>> patterns_;
};

}  // namespace snakeg
