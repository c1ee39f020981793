#pragma once

#include "core/formats/roles.h"

#include <QJsonValue>

namespace pasapas {

/// Which of a cell's coordinates a plain key names: 0 for its row, 1 for its column, or -1.
int axisNamed(const QString& key);

/// Whether a key could list the cells that are given, or those that are not.
bool mayListCells(const QString& key);
/// Parts a grid into givens and other digits by the cells that a value lists: by number, as pairs, as objects or as
/// keys. The grid is refused unless just one way to count them fits it. False if the value lists no cells.
bool partByList(NamedGrid& grid, const QString& key, const QJsonValue& list);

} // namespace pasapas
