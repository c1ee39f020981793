#pragma once

#include "core/formats/programs/xml_document.h"

namespace pasapas {

/// The game in a KSudoku save, with its moves replayed. Nothing once it has been read.
std::optional<Reading> readKSudoku(XmlDocument& xml);

} // namespace pasapas
