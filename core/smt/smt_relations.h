#pragma once

#include "core/board/rules.h"

#include <QString>

namespace pasapas {

/// A relation as a formula of SMT-LIB, over the names of its cells.
QString formulaOf(const Rules& rules, const Relation& relation);

} // namespace pasapas
