#pragma once

#include "core/formats/reading.h"

#include <QJsonObject>

namespace pasapas {

/// GNOME Sudoku's savefile. Empty if the object is not one.
std::vector<Reading> readGnomeSudoku(const QJsonObject& object);

} // namespace pasapas
