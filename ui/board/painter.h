#pragma once

#include "ui/board/geometry.h"
#include "ui/board/scene.h"
#include "ui/common/theme.h"

class QPainter;

namespace pasapas {

/// Draws a board in the painter's font. It is the same for a screen, a picture and paper.
void paintBoard(QPainter& painter, const BoardGeometry& geometry, const Scene& scene, const Theme& theme);

} // namespace pasapas
