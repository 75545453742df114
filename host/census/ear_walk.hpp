// The walk through a class whose graphs are a few long paths, such as the cycle on 64 vertices.
//
// geng adds one vertex at a time, and would try a vast number of forests on the way to them. Here a
// graph grows from a cycle by ears: paths between two of its vertices, through new ones. Every
// 2-connected graph arises in that way (Whitney), and removing an ear keeps the bounds on girth,
// largest degree and bipartiteness, so the walk meets only graphs within those bounds.
//
// Each graph is made once, by McKay's canonical augmentation ("Isomorph-free exhaustive
// generation", 1998): it has one parent up to isomorphism, and is kept only if it grew from that.
#pragma once

#include "census/geng_run.hpp"
#include "graph/graph_class.hpp"

namespace snakeg {

/// Whether this walk is quicker than geng's.
bool suits_ear_walk(int order, const GraphClass& within);

/// The nodes are the cycle and the graphs with one ear. The least degree must be 2.
void walk_by_ears(int order, const GraphClass& within, WalkVisitor& visitor);

}  // namespace snakeg
