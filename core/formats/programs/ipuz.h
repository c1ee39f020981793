#pragma once

#include "core/formats/reading.h"

#include <QJsonObject>

namespace pasapas {

/// An ipuz sudoku: classic, diagonal, jigsaw, killer or Latin square. Empty if the object is not ipuz.
std::vector<Reading> readIpuz(const QJsonObject& object);

} // namespace pasapas
