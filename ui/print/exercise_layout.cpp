#include "ui/paint/theme.h"
#include "ui/print/layouts.h"

#include <QPainter>

namespace pasapas {
namespace {

/// Large enough to write beside by hand.
constexpr int exerciseType = 50;

void paintExercise(QPainter& painter, const ExerciseSheet& sheet, QRectF room)
{
    constexpr double caption = Paper::captionHeight;
    Paper::label(painter, {room.topLeft(), QSizeF(room.width(), caption)}, sheet.caption, Paper::font(44, true),
                 Qt::AlignLeft);
    room.setTop(room.top() + (sheet.caption.isEmpty() ? 0 : caption));
    const double side = std::min(room.width() * 0.56, room.height() * 0.36);
    Paper::board(painter, {room.topLeft(), QSizeF(side, side)}, sheet.scene, true);
    const double beside = side + Paper::gutter;
    Paper::write(painter, room.topLeft() + QPointF(beside, caption), sheet.task, room.width() - beside,
                 Paper::textSize + 4);
    room.setTop(room.top() + side + Paper::gutter / 2);

    const double height = room.height() / static_cast<double>(sheet.parts.size());
    for (const ExerciseSheet::Part& part : sheet.parts) {
        const QRectF band(room.topLeft(), QSizeF(room.width(), height));
        painter.fillRect(QRectF(band.topLeft(), QSizeF(band.width(), 2)), Theme::paper().gridLine);
        Paper::label(painter, {band.topLeft(), QSizeF(band.width(), caption)}, part.heading, Paper::font(44, true),
                     Qt::AlignLeft | Qt::AlignBottom);
        part.drawing.paint(painter, Paper::font(exerciseType), band.adjusted(0, caption + 10, 0, -20));
        room.setTop(band.bottom());
    }
}

} // namespace

void layOutExercises(Paper& paper, const std::vector<ExerciseSheet>& sheets, const QString& heading, bool nameLine)
{
    for (const ExerciseSheet& sheet : sheets) {
        const QRectF room = paper.beginPage(heading, nameLine);
        paper.add([&sheet, room](QPainter& painter) { paintExercise(painter, sheet, room); });
    }
}

} // namespace pasapas
