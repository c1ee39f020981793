#pragma once

#include "core/logic/proof.h"
#include "core/logic/search_control.h"

namespace pasapas {

/// The whole solve that is least to read, with no lucky guess and no removal that is never used. Where there are
/// several solutions it goes as far as logic does, and where there is none it is empty.
Proof findShortestSolve(const Position& start, const SearchControl& control = {});

} // namespace pasapas
