/* nauty's geng, and the two tests by which it keeps one graph of each isomorphism class. A row of a
   graph has vertex 0 in its highest bit, as in nauty. The neighbourhood of a new vertex has vertex
   0 in its lowest bit, as in geng. */
#pragma once

#include <stdint.h> /* NOLINT(modernize-deprecated-headers): this header is C too. */

#ifdef __cplusplus
extern "C" {
#endif

/* geng's main function, and the hooks that it calls. */
int snakeg_geng(int argc, char** argv);
int snakeg_geng_preprune(const uint64_t* rows, int size);
int snakeg_geng_prune(const uint64_t* rows, int size);
void snakeg_geng_output(const uint64_t* rows);

/* The rest is for the hook `preprune`, if it rejects all graphs of its size, and builds on them by
   itself. Both tests shorten a list of neighbourhoods in place, and give its new length. */

/* The largest `size` that they take. */
#define SNAKEG_MOST_OLDER_VERTICES 13

/* Gives -1 if geng would not keep this graph with its last vertex as the newest. Otherwise it keeps
   the first neighbourhood of each orbit. Automorphisms must map the list to itself. */
int snakeg_geng_keep_orbits(const uint64_t* rows, int size, uint16_t* neighbourhoods, int count);
/* Keeps the neighbourhoods for a last vertex that geng would keep. Each must give it the largest
   degree. */
int snakeg_geng_keep_last(const uint64_t* rows, int size, uint16_t* neighbourhoods, int count);

#ifdef __cplusplus
}
#endif
