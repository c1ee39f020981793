#pragma once

#include "core/formats/reading.h"

#include <QJsonObject>

namespace pasapas {

/// The boards of a LibreSudoku backup, each with the player's progress. Empty if the object is not one.
std::vector<Reading> readLibreSudoku(const QJsonObject& object);

} // namespace pasapas
