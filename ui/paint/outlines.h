#pragma once

#include "ui/paint/geometry.h"

#include <QLineF>

namespace pasapas {

/// The sides of some cells that no other of them shares, moved inwards by `inset`. Each runs right or down.
std::vector<QLineF> outlineOf(const Rules& rules, const BoardGeometry& geometry, const CellSet& cells,
                              double inset = 0);

} // namespace pasapas
