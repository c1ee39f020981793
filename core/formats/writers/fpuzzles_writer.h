#pragma once

#include "core/formats/reading.h"

#include <QJsonObject>

namespace pasapas {

/// The givens, every rule, and the setter's words and drawings. A magic square has no such form.
QJsonObject fPuzzlesOf(const Sheet& sheet);

} // namespace pasapas
