#pragma once

#include "core/logic/step.h"

namespace pasapas {

/// The link through a cell, or an almost locked set, from one of its digits to another.
Link linkThrough(const Position& position, const CellSet& cells, Digit from, Digit to);

// These list each link in one direction only.

/// For each cell of two candidates among those.
std::vector<Link> cellLinks(const Position& position, const CellSet& among);
/// For each house with two places for the digit.
std::vector<Link> pairLinks(const Position& position, Digit digit);
/// For each house whose three or more places for the digit fall into two nodes, each within another house.
std::vector<Link> groupLinks(const Position& position, Digit digit, bool boxesOnly = false);

/// Those through cells, through houses and, if `grouped`, between groups.
std::vector<Link> strongLinks(const Position& position, bool grouped);

/// Whether two nodes cannot both be true, as they share a cell or see each other.
bool excludes(const Rules& rules, const Node& a, const Node& b);
/// The relation or the sum that keeps two of its candidates from both being true, where sight does not.
std::optional<Premise> ruleBetween(const Position& position, const Node& a, const Node& b);
/// Either of those.
bool linksWeakly(const Position& position, const Node& a, const Node& b);

/// Where both ends of a chain are sets of cells, it runs just as well from each other digit that they share. These are
/// its two ends for each such digit.
std::vector<std::pair<Node, Node>> otherEnds(const Position& position, const std::vector<Link>& links);

void citeLink(Step& step, const Link& link);
/// Gives a step a chain for its evidence, and the premises of its links.
void citeChain(Step& step, const Position& position, Chain chain);
/// All that a chain proves. It may be nothing. With `mayLoop`, a chain that closes proves more.
Step chainStep(const Position& position, std::vector<Link> links, bool mayLoop = false);

} // namespace pasapas
