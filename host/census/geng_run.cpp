#include "census/geng_run.hpp"

#include <iterator>
#include <sstream>
#include <vector>

#include "census/geng_bridge.h"
#include "graph/symmetry.hpp"

namespace snakeg {
namespace {

thread_local GengRun* current_run = nullptr;

}  // namespace

void GengRun::run(const std::string& words) {
  std::istringstream line("geng " + words);
  std::vector<std::string> arguments(std::istream_iterator<std::string>(line), {});
  std::vector<char*> argv(arguments.size() + 1);
  for (std::size_t i = 0; i < arguments.size(); ++i) argv[i] = arguments[i].data();
  current_run = this;
  release_nauty_with_thread();
  snakeg_geng(static_cast<int>(arguments.size()), argv.data());
  current_run = nullptr;
  if (error_) std::rethrow_exception(error_);
}

void GengRun::take_rows(const std::uint64_t* rows, int first) {
  // Graphs in a row differ in a few edges.
  for (int u = first; u < order; ++u) {
    for (const int v : Members((row(rows, order - 1 - u) & ~before(first)) ^ graph.neighbours(u))) {
      graph.adjacent(u, v) ? graph.remove_edge(u, v) : graph.add_edge(u, v);
    }
  }
}

bool GengRun::enters(const std::uint64_t* rows, int size) {
  std::uint64_t digest = 0;
  for (int v = 0; v < size; ++v) digest = digest * 1000003 + row(rows, v);
  auto action = WalkVisitor::Action::stop;
  guarded([&] { action = visitor.node(nodes_++, digest); });
  stopped = action == WalkVisitor::Action::stop;
  return action == WalkVisitor::Action::enter;
}

}  // namespace snakeg

int snakeg_geng_preprune(const std::uint64_t* rows, int size) {
  return snakeg::current_run->rejects_early(rows, size) ? 1 : 0;
}

int snakeg_geng_prune(const std::uint64_t* rows, int size) {
  return snakeg::current_run->rejects(rows, size) ? 1 : 0;
}

void snakeg_geng_output(const std::uint64_t* rows) { snakeg::current_run->output(rows); }
