#pragma once

#include "core/board/decoration.h"

#include <QString>

namespace pasapas {

/// Gives a path the points and breaks of SVG's path data, in its own units, with its curves in short straight steps.
/// As in SVG, it ends at the first thing that makes no sense.
void traceSvgPath(const QString& data, Decoration& path);

} // namespace pasapas
