#include "geng_bridge.h"

#include <stdio.h>

/* geng's tests call the hook again, for a graph that comes from it. */
static _Thread_local int in_hook;

/* NOLINTBEGIN(readability-non-const-parameter): geng fixes the signatures. */
static int preprune(uint64_t* rows, int size, int order) {
  (void)order;
  if (in_hook) return 0;
  in_hook = 1;
  const int rejects = snakeg_geng_preprune(rows, size);
  in_hook = 0;
  return rejects;
}

static int prune(uint64_t* rows, int size, int order) {
  (void)order;
  return snakeg_geng_prune(rows, size);
}

static void output(FILE* file, uint64_t* rows, int order) {
  (void)file, (void)order;
  snakeg_geng_output(rows);
}
/* NOLINTEND(readability-non-const-parameter) */

/* The tests are private to geng.c, so it is compiled as a part of this file. */
#define MAXN WORDSIZE
#define GENG_MAIN snakeg_geng
#define PREPRUNE preprune
#define PRUNE prune
#define OUTPROC output
#include <geng.c>

int snakeg_geng_keep_orbits(const uint64_t* rows, int size, uint16_t* neighbourhoods, int count) {
  const int newest = size - 1;
  graph older[MAXN];
  int degrees[MAXN];
  xword neighbours = 0;
  for (int v = 0; v < newest; ++v) {
    older[v] = rows[v] & ~bit[newest];
    degrees[v] = POPCOUNT(older[v]);
    neighbours |= (xword)(older[v] != rows[v]) << v;
  }
  /* geng finds the orbits on its list of all neighbourhoods, which it has only if no cycles are
     barred. A short list in its place serves in every case, and saves most of that work. */
  xword sets[1 << SNAKEG_MOST_OLDER_VERTICES];
  xword places[1 << SNAKEG_MOST_OLDER_VERTICES];
  xword orbits[1 << SNAKEG_MOST_OLDER_VERTICES];
  leveldata* level = &data[size];
  xword* const own_sets = level->xset;
  xword* const own_places = level->xinv;
  xword* const own_orbits = level->xorb;
  level->lo = 0;
  level->hi = count;
  level->xset = sets;
  level->xinv = places;
  level->xorb = orbits;
  for (int i = 0; i < count; ++i) {
    level->xset[i] = neighbourhoods[i];
    level->xinv[neighbourhoods[i]] = i;
  }
  graph same[MAXN];
  boolean rigid = FALSE;
  const boolean is_kept = accept1(older, newest, neighbours, same, degrees, &rigid);
  level->xset = own_sets;
  level->xinv = own_places;
  level->xorb = own_orbits;
  if (!is_kept) return -1;
  if (rigid) return count;
  int kept = 0;
  for (int i = 0; i < count; ++i) {
    neighbourhoods[kept] = neighbourhoods[i];
    kept += orbits[i] == (xword)i;
  }
  return kept;
}

int snakeg_geng_keep_last(const uint64_t* rows, int size, uint16_t* neighbourhoods, int count) {
  graph older[MAXN];
  int degrees[MAXN];
  unsigned of_degree[MAXN] = {0};
  for (int v = 0; v < size; ++v) {
    older[v] = rows[v];
    degrees[v] = POPCOUNT(rows[v]);
    of_degree[degrees[v]] |= 1U << v;
  }
  int kept = 0;
  for (int i = 0; i < count; ++i) {
    const unsigned neighbours = neighbourhoods[i];
    const int degree = __builtin_popcount(neighbours);
    const unsigned rivals =
        (of_degree[degree] & ~neighbours) | (of_degree[degree - 1] & neighbours);
    graph whole[MAXN];
    neighbourhoods[kept] = neighbours;
    kept += rivals == 0 || accept2(older, size, neighbours, whole, degrees, FALSE);
  }
  return kept;
}
