/* The few calls into nauty. They are made from C, since nauty's headers are not C++. */
#pragma once

#include <stddef.h> /* NOLINT(modernize-deprecated-headers): C includes this too. */

#ifdef __cplusplus
extern "C" {
#endif

const char* snakeg_nauty_version(void); /* NOLINT(modernize-redundant-void-arg) */

/* One run of nauty. Each of the three functions may be null, and gets `context`. */
struct SnakegNautyRun {
  /* The neighbours of v are the degrees[v] numbers from neighbours[starts[v]] on. */
  int order;
  size_t* starts;
  int* degrees;
  int* neighbours;
  /* Unless this is 0, the vertices before it have a colour of their own, and stay before it. */
  int split;
  /* Whether to run nauty's version for sparse graphs, whose canonical labelling is another. */
  int is_sparse;
  /* Unless this is null, it gets the vertex that takes each place in a canonical labelling. */
  int* labels;

  void* context;
  /* Gets each permutation of a set that generates the automorphism group. */
  void (*on_generator)(void* context, const int* image);
  /* Gets numbers whose product is the size of that group. */
  void (*on_factor)(void* context, int factor);
  /* Is asked now and then whether nauty must give up. */
  int (*must_stop)(void* context);
};

/* Returns 1, or 0 if nauty gave up, or -1 if there is no memory. */
int snakeg_run_nauty(const struct SnakegNautyRun* run);

/* Frees what nauty keeps for this thread. */
void snakeg_release_nauty(void); /* NOLINT(modernize-redundant-void-arg) */

#ifdef __cplusplus
}
#endif
