#pragma once

#include "core/smt/smt.h"

#include <chrono>
#include <stop_token>

namespace pasapas {

inline constexpr std::chrono::seconds z3Limit{60};

/// Gives a script to Z3 and waits for what it prints. Z3 ends at the limit, on a stop, or with this program.
QString askZ3(const QString& program, const QString& script, const std::stop_token& stop,
              std::chrono::seconds limit = z3Limit);

} // namespace pasapas
