#pragma once

#include "app/cli/command.h"
#include "core/logic/walk.h"

namespace pasapas::cli {

/// Throws a UsageError that lists the techniques if it is none of them.
Technique techniqueArgument(const QString& key);

/// What --use asks for, if it is given.
std::optional<Method> methodUsed(const Arguments& arguments);

} // namespace pasapas::cli
