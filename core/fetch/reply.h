#pragma once

#include "core/formats/reading.h"

namespace pasapas {

/// The one puzzle that SudokuPad sent, or why we refuse it. Nothing if the reply is anything else.
std::optional<Reading> readReply(const QByteArray& reply);

} // namespace pasapas
