#pragma once

#include "ui/paint/geometry.h"
#include "ui/paint/scene.h"
#include "ui/paint/theme.h"

class QPainter;

namespace pasapas {

class Lettering;

/// Draws a board in the painter's font. It is the same for a screen, a picture and paper.
void paintBoard(QPainter& painter, const BoardGeometry& geometry, const Scene& scene, const Theme& theme,
                Lettering* kept = nullptr);

} // namespace pasapas
