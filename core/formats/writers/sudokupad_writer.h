#pragma once

#include "core/formats/reading.h"

#include <QJsonObject>

namespace pasapas {

/// In SudokuPad's own format, for a puzzle that f-puzzles could not draw.
QJsonObject sudokuPadOf(const Sheet& sheet);

} // namespace pasapas
