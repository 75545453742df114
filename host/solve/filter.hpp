// Conditions that a graph must all meet. Those on its shape need no game, and so come first.
#pragma once

#include <functional>
#include <string>
#include <unordered_set>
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

  Filter(const Conditions& conditions, Game game) : wanted_(conditions), game_(game) {}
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
  Conditions wanted_;
  Game game_;
  /// Canonical forms, and whether a graph must be among them or must not.
  std::vector<std::pair<std::unordered_set<std::string>, bool>> sets_;
  std::vector<std::vector<Graph>> patterns_;
};

}  // namespace snakeg
