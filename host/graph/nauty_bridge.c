#include "graph/nauty_bridge.h"

#include <nausparse.h>
#include <setjmp.h>

const char* snakeg_nauty_version(void) { return NAUTYVERSION; }

/* nauty's hooks take no context. */
static _Thread_local const struct SnakegNautyRun* current;
static _Thread_local size_t unpolled_work;
static _Thread_local jmp_buf give_up;

/* NOLINTBEGIN(readability-non-const-parameter): nauty fixes the signatures. */
static void on_generator(int count, int* image, int* orbits, int orbit_count, int fixed,
                         int order) {
  (void)count, (void)orbits, (void)orbit_count, (void)fixed, (void)order;
  current->on_generator(current->context, image);
}

static void on_level(int* labels, int* cells, int level, int* orbits, statsblk* stats, int fixed,
                     int index, int cell_size, int cell_count, int children, int order) {
  (void)labels, (void)cells, (void)level, (void)orbits, (void)stats, (void)fixed;
  (void)cell_size, (void)cell_count, (void)children, (void)order;
  if (index > 1) current->on_factor(current->context, index);
}

/* nauty's own way to stop, nauty_kill_request, would stop the searches of all threads. It keeps all
 * its memory for the next call, so it is safe to jump out of a search. */
static void on_node(graph* rows, int* labels, int* cells, int level, int cell_count, int target,
                    int code, int words, int order) {
  (void)rows, (void)labels, (void)cells, (void)level, (void)cell_count, (void)target, (void)code;
  unpolled_work += (size_t)order * words;
  if (unpolled_work < 1 << 18) return;
  unpolled_work = 0;
  if (current->must_stop(current->context)) longjmp(give_up, 1);
}
/* NOLINTEND(readability-non-const-parameter) */

/* `numbers` has room for three ints for each vertex, and `rows` for two dense graphs. */
static void search(int* numbers, graph* rows, sparsegraph* canonical) {
  const int order = current->order;
  const int words = SETWORDSNEEDED(order);
  int* cells = numbers;
  int* orbits = cells + order;
  int* labels = current->labels != NULL ? current->labels : orbits + order;
  for (int v = 0; v < order; ++v) {
    labels[v] = v;
    cells[v] = v + 1 != current->split && v + 1 != order; /* 0 ends a colour. */
  }
  DEFAULTOPTIONS_GRAPH(dense_options);
  DEFAULTOPTIONS_SPARSEGRAPH(sparse_options);
  optionblk options = current->is_sparse ? sparse_options : dense_options;
  options.defaultptn = FALSE;
  options.getcanon = current->labels != NULL;
  if (current->on_generator != NULL) options.userautomproc = on_generator;
  if (current->on_factor != NULL) options.userlevelproc = on_level;
  if (current->must_stop != NULL) options.usernodeproc = on_node;
  statsblk stats;

  if (current->is_sparse) {
    SG_DECL(given);
    given.nv = order;
    given.v = current->starts;
    given.d = current->degrees;
    given.e = current->neighbours;
    given.nde = given.v[order - 1] + given.d[order - 1];
    sparsenauty(&given, labels, cells, orbits, &options, &stats, canonical);
    return;
  }
  for (int v = 0; v < order; ++v) {
    for (int i = 0; i < current->degrees[v]; ++i) {
      const int next = current->neighbours[current->starts[v] + i];
      ADDONEARC(rows, v, next, words);
    }
  }
  densenauty(rows, labels, cells, orbits, &options, &stats, words, order,
             rows + (size_t)words * order);
}

static int search_unless_stopped(int* numbers, graph* rows, sparsegraph* canonical) {
  if (setjmp(give_up) != 0) return 0;
  search(numbers, rows, canonical);
  return 1;
}

int snakeg_run_nauty(const struct SnakegNautyRun* run) {
  if (run->order == 0) return 1;
  const size_t order = run->order;
  int* numbers = malloc(3 * order * sizeof(int));
  graph* rows = calloc(run->is_sparse ? 1 : 2 * order * SETWORDSNEEDED(order), sizeof(graph));
  SG_DECL(canonical);
  current = run;
  unpolled_work = 0;
  const int status =
      numbers == NULL || rows == NULL ? -1 : search_unless_stopped(numbers, rows, &canonical);
  current = NULL;
  SG_FREE(canonical);
  free(rows);
  free(numbers);
  return status;
}

void snakeg_release_nauty(void) {
  nauty_freedyn();
  nautil_freedyn();
  naugraph_freedyn();
  nausparse_freedyn();
}
