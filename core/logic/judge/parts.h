#pragma once

#include "core/logic/judge/judge.h"

// What the files of the judge share.
namespace pasapas {

Judgement judgeChain(const Position& position, const ClaimedChain& chain);
Judgement judgeDrawing(const Position& position, const std::vector<DrawnLink>& links);
Judgement judgeColouring(const Position& position, const ClaimedColours& colours);
Judgement judgePattern(const Position& position, const CellSet& cells, const Budget& budget);

/// The strong link between two nodes, through a house or through a set of cells, or why there is none.
std::variant<Link, Misstep> strongLinkOf(const Position& position, const Node& from, Node to, const CellSet& set);
/// All that a sound chain proves, under the plainest name that fits it.
Step namedChainStep(const Position& position, const std::vector<Link>& links);

} // namespace pasapas
