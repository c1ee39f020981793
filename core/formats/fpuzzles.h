#pragma once

#include "core/formats/reading.h"

#include <QJsonObject>

namespace pasapas {

/// f-puzzles' JSON, as far as its grid goes: each rule key is refused by name. Empty if the object is not one.
std::vector<Reading> readFPuzzles(const QJsonObject& object);

} // namespace pasapas
