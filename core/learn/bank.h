#pragma once

#include "core/learn/exercise.h"

namespace pasapas {

/// The positions of resources/positions.tsv that have that name, which is a technique's key or a lesson's. The simplest
/// come first.
std::vector<Exercise> bankOf(std::string_view name);

/// A position in which the technique is the easiest move: a new one if a brief search finds it, and otherwise one from
/// the bank, in disguise. A variant has no disguise, so the `last` one set is passed over.
Exercise nextExercise(Technique technique, Random& random, const std::optional<Exercise>& last = {},
                      const std::stop_token& stop = {});

} // namespace pasapas
