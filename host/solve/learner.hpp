// Shortcuts with a memory, for runs that want only verdicts. Each graph that took a search or the
// engine becomes a precedent. To make it speak for many, a winner is first stripped of edges
// that it can spare, and a loser given edges that it can bear. That work is a lesson, and the
// graphs on its way are probes.
#pragma once

#include <cstdint>
#include <list>
#include <optional>

#include "graph/graph_class.hpp"
#include "solve/border.hpp"
#include "solve/decision.hpp"
#include "solve/theorems.hpp"

namespace snakeg {

class Decider;

class Learner {
 public:
  Learner(Decider& decider, Border& border) : decider_(decider), border_(border) {}

  static bool handles(const Graph& graph) {
    return graph.order() >= kTheoremsFromOrder && graph.order() <= kMaxEdgeSetOrder &&
           graph.double_edges().empty();
  }

  /// A precedent from among this thread's latest, with no relabelling and no search.
  std::optional<Precedent> recall(EdgeSet edges, int order);
  /// A precedent for the graph by any means but the engine. With Found::no the caller vouches that
  /// the graph is 2-connected and has no Hamilton cycle. A lesson may take `seconds`.
  std::optional<Precedent> rule(const Graph& graph, Found hamiltonian, double seconds);

  /// Notes that `rule` left a graph open. Tells whether its lesson would be worth waiting
  /// for: if so, the graphs that follow are likely to need it.
  bool miss();
  /// Learns from such a graph.
  void study(const Graph& graph, const Decision& decision);

  /// For a caller that collects its engine's jobs: lessons may then rest while a device has their
  /// probes. Once it is crowded with them, further ones keep to the CPU.
  void probe_in_batches() { in_batches_ = true; }
  [[nodiscard]] bool is_crowded() const { return lessons_.size() >= kMostLessons; }

 private:
  static constexpr std::size_t kMostLessons = 64;

  struct Lesson {
    EdgeSet first;
    Precedent widest;
    double seconds_left;
    bool may_rest;
    /// The pairs that are still to be probed, and the probes that a device has.
    EdgeSet untried;
    int away = 0;
    bool has_failed = false;
  };
  using LessonAt = std::list<Lesson>::iterator;

  /// Sets `is_new` for a loser that only a theorem knows.
  std::optional<Precedent> look_up(const Graph& graph, Found hamiltonian, Likely likely,
                                   bool& is_new);
  void begin_lesson(const Precedent& precedent, double seconds);
  /// Tells whether it came to its end, or rests.
  bool pursue(LessonAt lesson);
  void probe(LessonAt lesson, EdgeSet pair);
  void take_solved(Lesson& lesson, EdgeSet edges, EdgeSet pair, const Decision& decision);
  void keep(const Precedent& precedent, EdgeSet first);
  void earn(int credit);

  Decider& decider_;
  Border::Desk border_;
  Precedents precedents_;
  std::list<Lesson> lessons_;
  /// Holds the graphs that began lessons. A loser is widened only within it: in a stream of sparse
  /// graphs, denser ones would cost far more to solve than all that they settle.
  GraphClass class_ = GraphClass::narrowest();
  bool in_batches_ = false;
  /// Lessons and the border are wasted on input whose graphs are unrelated. So they are paid for
  /// by the precedents that proved useful. The unit is a sixteenth of a solve.
  std::int64_t credit_ = 1024;
};

}  // namespace snakeg
