#pragma once

#include "core/logic/finder.h"

namespace pasapas {

/// 3D Medusa: colouring that passes from digit to digit, through the cells with two candidates.
void findMedusas(const Position& position, StepSink& found);

/// Grows a tree of links from a candidate, nearest first. They must join candidates of which just one is true.
std::vector<Link> treeOf(Candidate root, const std::vector<Link>& links);
/// All that follows from colouring such a tree. It may be nothing.
Step medusaStep(const Position& position, std::vector<Link> tree);

} // namespace pasapas
