#include "ui/paint/painter.h"

#include "ui/paint/background_painter.h"
#include "ui/paint/decoration_painter.h"
#include "ui/paint/digit_painter.h"
#include "ui/paint/grid_painter.h"
#include "ui/paint/highlight_painter.h"
#include "ui/paint/note_painter.h"
#include "ui/paint/pen_painter.h"
#include "ui/paint/tag_painter.h"

#include <QPainter>

namespace pasapas {
namespace {

/// From the bottom layer to the top one.
void paintLayers(const LayerPainter& layer, const Annex& annex, bool coordinates)
{
    BackgroundPainter background(layer);
    DecorationPainter decorations(layer);
    HighlightPainter highlights(layer);
    NotePainter notes(layer);
    PenPainter pen(layer);
    std::vector<QRectF> taken;
    if (annex.drawings.empty() && annex.covered.empty()) {
        background.paint();
        background.paintTraced();
        pen.paintShading();
        decorations.paintUnder();
        highlights.paintHouseLines();
        GridPainter(layer).paintLines();
    } else {
        background.paintPaper();
        taken = decorations.paintSetters(false);
        decorations.paintUnder();
        GridPainter(layer).paintLines();
        std::ranges::copy(decorations.paintSetters(true), std::back_inserter(taken));
        background.paintFog();
        GridPainter(layer).paintLinesInFog();
        background.paintOverDrawings();
        pen.paintShading();
        highlights.paintHouseLines();
    }
    pen.paintLines();
    highlights.paintSigns();
    DigitPainter(layer).paint();
    pen.paintLetters();
    std::ranges::copy(highlights.paintFrames(), std::back_inserter(taken));
    // A board without coordinates is a small one, on paper or in a list, and its totals take the room of the notes.
    const bool roomy = !coordinates && notes.empty();
    std::ranges::copy(decorations.paintOver(roomy, [&background](Cell cell) { return background.colourOf(cell); }),
                      std::back_inserter(taken));
    notes.paint();
    TagPainter(layer, notes, std::move(taken)).paint();
}

} // namespace

void paintBoard(QPainter& painter, const BoardGeometry& geometry, const Scene& scene, const Theme& theme,
                Lettering* kept)
{
    // As when the window system has no memory for the picture.
    if (!painter.isActive())
        return;
    Lettering fresh;
    Lettering& lettering = kept != nullptr ? *kept : fresh;
    lettering.begin(painter);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const LayerPainter layer(painter, geometry, scene, theme, lettering);
    const bool coordinates = geometry.gutter() > 0;
    if (coordinates)
        GridPainter(layer).paintCoordinates();
    if (scene.covered) {
        painter.fillRect(geometry.grid(), theme.shade);
        GridPainter(layer).paintLines();
    } else {
        paintLayers(layer, (scene.draft ? *scene.draft : scene.rules->plan()).annex, coordinates);
    }
    painter.restore();
}

} // namespace pasapas
