#pragma once

#include "core/formats/reading.h"

#include <QJsonValue>

namespace pasapas {

/// The puzzles in JSON of any shape: another program's file, or rows, a flat list or a text, in any objects and arrays.
/// A solution is never taken for a puzzle, and rules beside a grid are read or refused.
std::vector<Reading> readJson(const QJsonValue& root);

} // namespace pasapas
