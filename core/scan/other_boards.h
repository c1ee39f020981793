#pragma once

#include "core/scan/scan.h"

namespace pasapas {

/// Whether what was read as a classic 9×9 is some other board: a jigsaw, a smaller grid, or one with more rules.
bool showsOtherBoard(const Scan& scan);

} // namespace pasapas
