#pragma once

#include "core/logic/technique.h"

#include <QString>

namespace pasapas::cli {

/// The deduction with that key. Throws a UsageError that lists the keys if there is none.
Technique techniqueArgument(const QString& key);

} // namespace pasapas::cli
