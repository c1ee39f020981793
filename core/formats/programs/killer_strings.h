#pragma once

#include "core/formats/line_source.h"
#include "core/formats/reading.h"

namespace pasapas {

/// The forums' `3x3::k:` strings, with a number for each cell.
std::optional<Reading> readKillerString(const TextLine& line);
/// `SumoCueV1` strings: killer, diagonal and jigsaw.
std::optional<Reading> readSumoCue(const TextLine& line);

} // namespace pasapas
