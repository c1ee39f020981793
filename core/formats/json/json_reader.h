#pragma once

#include "core/formats/reading.h"

#include <QJsonValue>

#include <deque>
#include <stop_token>

namespace pasapas {

/// The records in a value of any shape that JsonText has parsed, in their order: another program's file, or rows, a
/// flat list, cells or a text, in any objects and arrays. A solution, a mask or a set of flags is never taken for a
/// puzzle, and rules beside a grid are read or refused. One that is `amongOthers` is part of a page or a program, and
/// need have nothing to do with puzzles.
std::deque<Reading> readJson(const QJsonValue& root, bool amongOthers = false, const std::stop_token& stop = {});

} // namespace pasapas
