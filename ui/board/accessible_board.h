#pragma once

namespace pasapas {

/// Makes every BoardWidget a table for screen readers. It must come before the first is made.
void installAccessibleBoard();

} // namespace pasapas
