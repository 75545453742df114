/* The few calls into nauty. They are made from C, since nauty's headers are not C++. A row has
 * bit v for vertex v. */
#pragma once

#include <stdint.h> /* NOLINT(modernize-deprecated-headers): C includes this too. */

#ifdef __cplusplus
extern "C" {
#endif

const char* snakeg_nauty_version(void); /* NOLINT(modernize-redundant-void-arg) */

/* Relabels the rows as labelg does. */
void snakeg_canonize(uint64_t* rows, int order);

/* Calls `found` with each permutation of a set that generates the automorphism group. */
void snakeg_automorphisms(const uint64_t* rows, int order,
                          void (*found)(void* context, const int* image), void* context);

/* Asked every few milliseconds whether nauty must give up. A function that takes one returns 0 if
 * nauty gave up, and else 1. */
struct SnakegPoll {
  int (*must_stop)(const void* context);
  const void* context;
};

/* With a `split` of 0, the same labelling as that of snakeg_canonize. Otherwise the vertices before
 * `split` have a colour of their own, and stay before it. */
int snakeg_canonize_polling(uint64_t* rows, int order, int split, struct SnakegPoll poll);

/* Puts into `factors` some numbers, fewer than the order, whose product is the size of the
 * automorphism group. */
int snakeg_group_factors(const uint64_t* rows, int order, int* factors, struct SnakegPoll poll);

/* Leaves in `labels` the vertex that takes each place in a canonical labelling. */
void snakeg_canonical_labels(const uint64_t* rows, int order, int* labels);

int snakeg_girth(const uint64_t* rows, int order);

#ifdef __cplusplus
}
#endif
