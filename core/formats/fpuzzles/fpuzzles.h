#pragma once

#include "core/formats/reading.h"

#include <QJsonObject>

namespace pasapas {

/// f-puzzles' JSON. A key that we do not know becomes an unread rule of the plan. Empty if the object is not one.
std::vector<Reading> readFPuzzles(const QJsonObject& source);

} // namespace pasapas
