// Random graphs in every dialect are read rightly or refused, and never read as another graph.
#include "formats/dialects.hpp"

#include <fmt/ranges.h>

#include <cstdlib>
#include <regex>

#include "formats/graph_stream.hpp"
#include "formats/strays.hpp"
#include "graph/structure.hpp"
#include "graph/symmetry.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

std::vector<std::string> vertex_names(int order, int style) {
  constexpr std::array kWords{"north", "yard", "Bo",   "hub", "mill",  "CA",
                              "dock",  "east", "gate", "Cr",  "south", "west"};
  std::vector<std::string> names;
  for (int v = 0; v < order; ++v) {
    if (style < 2) names.push_back(std::to_string(v + style));
    if (style == 2)
      names.push_back(v < 26 ? std::string(1, static_cast<char>('a' + v)) : fmt::format("z{}", v));
    if (style == 3) names.push_back(fmt::format("v{}", v + 1));
    if (style == 4)
      names.push_back(std::cmp_less(v, kWords.size()) ? kWords[v] : fmt::format("town{}", v));
  }
  return names;
}

Written random_writing(Random& random, const Dialect& dialect, int order, int style) {
  Written written{random_graph(random, order, std::array{0.15, 0.3, 0.5, 0.9, 1.0}[random() % 5]),
                  {},
                  vertex_names(order, style)};
  Graph& graph = written.graph;
  for (int v = 0; v < order; ++v) {
    const bool may_be_alone = (dialect.traits & Dialect::kIsolated) != 0 && graph.edge_count() > 0;
    if (graph.degree(v) == 0 && !may_be_alone)
      graph.add_edge(v, static_cast<int>((v + 1 + random() % (order - 1)) % order));
  }
  written.edges = graph.edges();
  if (random() % 2 == 0) return written;
  std::ranges::shuffle(written.edges, random);
  for (Edge& edge : written.edges) {
    if (random() % 2 == 0) std::swap(edge.u, edge.v);
  }
  return written;
}

struct Outcome {
  std::vector<std::string> graphs;
  std::string error;
  std::vector<std::string> formats;
};

Outcome outcome_of(const std::string& text, const std::string& format = "") {
  Outcome outcome;
  try {
    outcome.formats = each_graph({.texts = {text}, .format = format}, [&](const NamedGraph& named) {
      outcome.graphs.push_back(canonical_form(named.graph).graph6());
    });
  } catch (const InputError& error) {
    outcome.error = error.what();
  }
  return outcome;
}

/// Each option that a refusal names must read the text, and give what the refusal says.
void expect_tried_advice(const std::string& text, const std::string& refusal) {
  static const std::regex advised(
      R"(--format (\S+)( reads (several graphs, the first with )?([^;]*))?)");
  for (std::sregex_iterator one(refusal.begin(), refusal.end(), advised), end; one != end; ++one) {
    const Outcome outcome = outcome_of(text, (*one)[1]);
    ASSERT_FALSE(outcome.graphs.empty()) << refusal << "\n" << text;
    EXPECT_EQ(outcome.error, "") << refusal << "\n" << text;
    EXPECT_EQ(order_and_size(Graph::from_graph6(outcome.graphs[0])), (*one)[4]) << refusal << "\n"
                                                                                << text;
  }
}

struct Sample {
  std::string text;
  std::vector<std::string> graphs;
  /// As people bring them: connected, and not tiny.
  bool is_usual = true;
};

Sample random_sample(Random& random, const Dialect& dialect, int round) {
  constexpr std::array kTitles{
      "", "", "", "My graph\n", "Prism\n", "Example 3: a graph that the snake wins\n\n"};
  const int style =
      static_cast<int>(random() % ((dialect.traits & Dialect::kNumbered) != 0 ? 2 : 5));
  const std::string title =
      (dialect.traits & Dialect::kTitled) != 0 ? kTitles[random() % kTitles.size()] : "";
  Sample sample{title};
  sample.is_usual = style < 2 || title.empty();
  for (int graphs = (dialect.traits & Dialect::kJoins) != 0 && random() % 4 == 0 ? 3 : 1;
       graphs > 0; --graphs) {
    const int order = static_cast<int>(2 + random() % (round % 50 == 49 ? 63
                                                       : round % 2 == 0 ? 4
                                                                        : 11));
    const Written written = random_writing(random, dialect, order, style);
    sample.text += dialect.write(written) + (graphs > 1                      ? "\n\n"
                                             : dialect.name == "planar_code" ? ""
                                                                             : "\n");
    sample.graphs.push_back(canonical_form(written.graph).graph6());
    sample.is_usual = sample.is_usual && order > 5 && is_connected(written.graph);
  }
  if (dialect.name != "planar_code" && random() % 8 == 0)
    sample.text = "Here it is:\n\n```text\n" + sample.text + "```\nThanks.\n";
  return sample;
}

int rounds_for_each_dialect() {
  const char* more = std::getenv("SNAKEG_DIALECT_ROUNDS");
  return more != nullptr ? std::stoi(more) : kSanitized ? 6 : 100;
}

TEST(Dialects, AreReadRightlyOrRefused) {
  const int rounds = rounds_for_each_dialect();
  Random random = seeded(13);
  for (const Dialect& dialect : dialects()) {
    int usual = 0;
    int refused = 0;
    int misread = 0;
    std::string example;
    for (int round = 0; round < rounds && misread < 2; ++round) {
      const Sample sample = random_sample(random, dialect, round);
      const Outcome outcome = outcome_of(sample.text);
      usual += sample.is_usual ? 1 : 0;
      // What comes before a refusal must be right too.
      std::vector<std::string> expected = sample.graphs;
      if (!outcome.error.empty()) expected.resize(outcome.graphs.size());
      misread += outcome.graphs == expected ? 0 : 1;
      EXPECT_TRUE(outcome.graphs == expected)
          << "MISREAD " << dialect.name << ":\n"
          << sample.text << outcome.error << fmt::format("{}", outcome.formats);
      if (outcome.error.empty()) continue;
      if (sample.is_usual && ++refused) example = sample.text + outcome.error;
      expect_tried_advice(sample.text, outcome.error);
    }
    // Refusing everything would be no way to pass.
    if ((dialect.traits & Dialect::kAmbiguous) == 0) {
      EXPECT_LE(refused, 1 + usual / 10) << dialect.name << ":\n" << example;
    }
  }
}

TEST(Dialects, NeverGiveAnotherGraphForAStrayLineColumnOrToken) {
  Random random = seeded(26);
  int read = 0;
  int refused = 0;
  for (const Dialect& dialect : dialects()) {
    for (int round = 0, misread = 0; round < rounds_for_each_dialect() / 2 && misread < 3;
         ++round) {
      // Among names that are any words, a stray word is one more vertex and nothing can tell.
      const int style =
          static_cast<int>(random() % ((dialect.traits & Dialect::kNumbered) != 0 ? 2 : 4));
      Written written;
      do {
        written = random_writing(random, dialect, static_cast<int>(6 + random() % 7), style);
      } while (!is_biconnected(written.graph));
      const std::string text = with_stray(random, dialect.write(written), dialect);
      const Outcome outcome = outcome_of(text);
      ++(outcome.error.empty() ? read : refused);
      if (!outcome.error.empty() ||
          outcome.graphs == std::vector{canonical_form(written.graph).graph6()})
        continue;
      ++misread;
      ADD_FAILURE() << "MISREAD " << dialect.name << fmt::format(" as {}:\n", outcome.formats)
                    << text;
    }
  }
  // Many strays are titles, comments or weights, and must be passed over.
  EXPECT_GT(10 * read, refused);
}

}  // namespace
}  // namespace snakeg
