#pragma once

#include "core/formats/reading.h"

namespace pasapas {

/// A record in each of the formats that are plain text.
QString writeLine(const Sheet& sheet);
QString writeGrid(const Sheet& sheet);
QString writePencilMarks(const Sheet& sheet);
QString writeSdk(const Sheet& sheet);
QString writeSimpleSudoku(const Sheet& sheet);
QString writeSdm(const Sheet& sheet);
QString writeHodoku(const Sheet& sheet);
QString writeSukaku(const Sheet& sheet);

} // namespace pasapas
