#pragma once

#include <QString>

namespace pasapas {

/// Has a screen reader say something now, if one is listening. Qt 6.4 has no event for that, so it becomes the
/// description of whatever has the focus, and readers speak such a change.
void announce(const QString& words);

} // namespace pasapas
