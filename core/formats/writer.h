#pragma once

#include "core/formats/reading.h"

namespace pasapas {

enum class Format : std::uint8_t { Line, Grid, PencilMarks, Sdk, Ss, Sdm, OpenSudoku, Hodoku, Sukaku };

inline constexpr std::array allFormats{Format::Line, Format::Grid,       Format::PencilMarks, Format::Sdk,   Format::Ss,
                                       Format::Sdm,  Format::OpenSudoku, Format::Hodoku,      Format::Sukaku};

std::string_view keyOf(Format format);
std::optional<Format> formatWithKey(std::string_view key);
/// The usual ending of a file's name, without its dot.
QString suffixOf(Format format);

/// Other programs' formats are for the classic board alone.
bool canHold(Format format, const Puzzle& puzzle);

/// A file is the opening, a record for each puzzle, and the closing. Each format keeps as much as it can hold.
QString openingOf(Format format);
QString recordOf(const Sheet& sheet, Format format);
QString closingOf(Format format);
/// A whole file with one puzzle.
QString writeSheet(const Sheet& sheet, Format format);

} // namespace pasapas
