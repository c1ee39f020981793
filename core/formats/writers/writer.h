#pragma once

#include "core/formats/formats.h"

namespace pasapas {

/// In the order of the table.
std::vector<Format> writtenFormats();

std::string_view keyOf(Format format);
std::optional<Format> formatWithKey(std::string_view key);

/// Other programs' formats are for the classic board alone.
bool canHold(Format format, const Puzzle& puzzle);
/// What the sheet has and the format leaves out.
ContentSet lossesOf(const Sheet& sheet, Format format);
/// A sentence for each.
QStringList describeLosses(ContentSet losses);

/// A file is the opening, a record for each puzzle, and the closing. Each format keeps as much as it can hold.
QString openingOf(Format format);
QString recordOf(const Sheet& sheet, Format format);
QString closingOf(Format format);
/// A whole file with one puzzle.
QString writeSheet(const Sheet& sheet, Format format);

} // namespace pasapas
