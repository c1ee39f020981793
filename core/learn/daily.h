#pragma once

#include "core/setter/generator.h"

#include <QDate>

namespace pasapas {

/// The same on every machine. Nothing if it is stopped.
std::optional<Puzzle> dailyPuzzle(QDate date, Grade grade, const std::stop_token& stop = {});

} // namespace pasapas
