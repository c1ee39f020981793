#pragma once

#include "core/formats/reading.h"

#include <QJsonObject>

namespace pasapas {

/// SudokuPad's own format, which is a drawing and a text. Empty if the object is something else.
std::vector<Reading> readSudokuPad(const QJsonObject& object);
/// The same for an object from anywhere, which must have some key that only SudokuPad writes.
std::vector<Reading> readSudokuPadFile(const QJsonObject& object);

} // namespace pasapas
