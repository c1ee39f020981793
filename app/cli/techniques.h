#pragma once

#include "app/cli/command.h"
#include "core/logic/walk.h"

#include <set>

namespace pasapas::cli {

/// Throws a UsageError that lists the techniques if it is none of them.
Technique techniqueArgument(const QString& key);

/// What --use asks for, if it is given.
std::optional<Method> methodUsed(const Arguments& arguments);

/// Those named, and those whose steps go by the same name.
std::set<Technique> techniquesMeant(const std::vector<Technique>& named);

} // namespace pasapas::cli
