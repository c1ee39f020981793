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
    Illustration::of(sheet.task)
        .paint(painter, Paper::font(Paper::textSize + 4),
               {room.topLeft() + QPointF(beside, caption), QSizeF(room.width() - beside, side - caption)});
    room.setTop(room.top() + side + Paper::gutter / 2);

    int shares = 0;
    for (const ExerciseSheet::Part& part : sheet.parts)
        shares += part.share;
    const double height = room.height() / shares;
    for (const ExerciseSheet::Part& part : sheet.parts) {
        const QRectF band(room.topLeft(), QSizeF(room.width(), height * part.share));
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
