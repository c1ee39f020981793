#pragma once

#include "core/board/plan.h"

// A setter's line is drawn in strokes, which leave out the cells of a straight run, and may meet, branch or repeat.

namespace pasapas {

using Stroke = std::vector<Cell>;

/// Each stroke of a path, cell by cell. One that follows edges, leaves the board or leaps is left out.
std::vector<Stroke> strokesOf(const Decoration& path, const Plan& plan);
/// Less those that are a part of another, in either direction.
std::vector<Stroke> withoutRepeats(std::vector<Stroke> strokes);
/// Two are made one wherever their ends meet and no third stroke does.
std::vector<Stroke> joined(std::vector<Stroke> strokes);
/// Taken apart, and put together again so that each goes straight on where they cross.
std::vector<Stroke> untangled(const std::vector<Stroke>& strokes, const Plan& plan);
/// The cells that more than one has.
CellSet junctionsOf(const std::vector<Stroke>& strokes);
/// The cells of each group of strokes that touch.
std::vector<CellSet> wholesOf(const std::vector<Stroke>& strokes);
/// Cut at each of those cells.
std::vector<Stroke> cutAt(const std::vector<Stroke>& strokes, const CellSet& cells);
/// Every way from one of the roots to a tip, where a stroke may branch off another. With `turning`, it may have been
/// drawn towards it.
std::vector<Stroke> grownFrom(const CellSet& roots, std::vector<Stroke> strokes, bool turning);

} // namespace pasapas
