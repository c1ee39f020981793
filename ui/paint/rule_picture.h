#pragma once

#include "core/board/constraint.h"

#include <QPixmap>

namespace pasapas {

/// A few cells that show a kind of constraint at work, in the theme in use.
QPixmap rulePicture(const ConstraintKind& kind, int side, double pixelRatio, bool digits = true);

} // namespace pasapas
