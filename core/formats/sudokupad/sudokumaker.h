#pragma once

#include "core/formats/reading.h"

#include <QJsonObject>

namespace pasapas {

/// Empty if the object is something else. A setter's script is a rule that is not read, and never runs.
std::vector<Reading> readSudokuMaker(const QJsonObject& object);

} // namespace pasapas
