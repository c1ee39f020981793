#pragma once

#include "core/formats/line_source.h"
#include "core/formats/reading.h"

namespace pasapas {

/// The record of a line that is in some program's own form: a link, an id, a library line. Nothing if it is in none.
std::optional<Reading> readKnownLine(const TextLine& line);

} // namespace pasapas
