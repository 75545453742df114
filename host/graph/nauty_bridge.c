#include "graph/nauty_bridge.h"

#include <gtools.h>
#include <gutils.h>
#include <setjmp.h>

/* nauty keeps vertex 0 in the highest bit. */
static uint64_t mirrored(uint64_t row) {
  row = __builtin_bswap64(row);
  row = (row & 0x0f0f0f0f0f0f0f0fU) << 4 | (row >> 4 & 0x0f0f0f0f0f0f0f0fU);
  row = (row & 0x3333333333333333U) << 2 | (row >> 2 & 0x3333333333333333U);
  return (row & 0x5555555555555555U) << 1 | (row >> 1 & 0x5555555555555555U);
}

static graph* for_nauty(const uint64_t* rows, int order, graph* given) {
  for (int v = 0; v < order; ++v) given[v] = mirrored(rows[v]);
  return given;
}

const char* snakeg_nauty_version(void) { return NAUTYVERSION; }

void snakeg_canonize(uint64_t* rows, int order) {
  if (order == 0) return;
  graph given[MAXN];
  graph canonical[MAXN];
  fcanonise(for_nauty(rows, order, given), 1, order, canonical, NULL, FALSE);
  for (int v = 0; v < order; ++v) rows[v] = mirrored(canonical[v]);
}

static _Thread_local void (*report)(void*, const int*);
static _Thread_local void* report_context;

/* NOLINTNEXTLINE(readability-non-const-parameter): nauty fixes the signature. */
static void on_generator(int count, int* image, int* orbits, int orbit_count, int fixed,
                         int order) {
  (void)count, (void)orbits, (void)orbit_count, (void)fixed, (void)order;
  report(report_context, image);
}

static void run_nauty(const uint64_t* rows, int order, int split, optionblk* options, int* labels,
                      graph* canonical) {
  if (order == 0) return;
  graph given[MAXN];
  int cells[MAXN];
  int orbits[MAXN];
  statsblk stats;
  options->defaultptn = FALSE;
  for (int v = 0; v < order; ++v) {
    labels[v] = v;
    cells[v] = v + 1 != split && v + 1 != order; /* 0 ends a colour. */
  }
  densenauty(for_nauty(rows, order, given), labels, cells, orbits, options, &stats, 1, order,
             canonical);
}

void snakeg_automorphisms(const uint64_t* rows, int order,
                          void (*found)(void* context, const int* image), void* context) {
  int labels[MAXN];
  DEFAULTOPTIONS_GRAPH(options);
  options.userautomproc = on_generator;
  report = found;
  report_context = context;
  run_nauty(rows, order, 0, &options, labels, NULL);
}

static _Thread_local struct SnakegPoll current_poll;
static _Thread_local unsigned nodes_seen;
static _Thread_local jmp_buf give_up;

/* nauty's own way to stop, nauty_kill_request, would stop the searches of all threads. With a fixed
 * MAXN a search allocates nothing, so it is safe to jump out of it. */
/* NOLINTBEGIN(readability-non-const-parameter): nauty fixes the signature. */
static void on_node(graph* rows, int* labels, int* cells, int level, int cell_count, int target,
                    int code, int words, int order) {
  (void)rows, (void)labels, (void)cells, (void)level, (void)cell_count, (void)target;
  (void)code, (void)words, (void)order;
  if (++nodes_seen % 4096 == 0 && current_poll.must_stop(current_poll.context)) longjmp(give_up, 1);
}
/* NOLINTEND(readability-non-const-parameter) */

static int run_nauty_polling(const uint64_t* rows, int order, int split, optionblk* options,
                             graph* canonical, struct SnakegPoll poll) {
  int labels[MAXN];
  options->usernodeproc = on_node;
  current_poll = poll;
  nodes_seen = 0;
  if (setjmp(give_up) != 0) return 0;
  run_nauty(rows, order, split, options, labels, canonical);
  return 1;
}

int snakeg_canonize_polling(uint64_t* rows, int order, int split, struct SnakegPoll poll) {
  graph canonical[MAXN];
  DEFAULTOPTIONS_GRAPH(options);
  options.getcanon = TRUE;
  if (!run_nauty_polling(rows, order, split, &options, canonical, poll)) return 0;
  for (int v = 0; v < order; ++v) rows[v] = mirrored(canonical[v]);
  return 1;
}

static _Thread_local int* next_factor;

/* NOLINTBEGIN(readability-non-const-parameter): nauty fixes the signature. */
static void on_level(int* labels, int* cells, int level, int* orbits, statsblk* stats, int fixed,
                     int index, int cell_size, int cell_count, int children, int order) {
  (void)labels, (void)cells, (void)level, (void)orbits, (void)stats, (void)fixed;
  (void)cell_size, (void)cell_count, (void)children, (void)order;
  if (index > 1) *next_factor++ = index;
}
/* NOLINTEND(readability-non-const-parameter) */

int snakeg_group_factors(const uint64_t* rows, int order, int* factors, struct SnakegPoll poll) {
  DEFAULTOPTIONS_GRAPH(options);
  options.userlevelproc = on_level;
  next_factor = factors;
  return run_nauty_polling(rows, order, 0, &options, NULL, poll);
}

void snakeg_canonical_labels(const uint64_t* rows, int order, int* labels) {
  graph canonical[MAXN];
  DEFAULTOPTIONS_GRAPH(options);
  options.getcanon = TRUE;
  run_nauty(rows, order, 0, &options, labels, canonical);
}

int snakeg_girth(const uint64_t* rows, int order) {
  graph given[MAXN];
  return order == 0 ? 0 : girth(for_nauty(rows, order, given), 1, order);
}
