#include "ui/paint/set_diagram.h"
#include "ui/print/layouts.h"

namespace pasapas {
namespace {

double pictureHeight(const WorkedStep& step, double width)
{
    return SetDiagram::heightFor(step.told.picture, step.scene.rules->digits().size(), Paper::font(Paper::textSize - 4), width);
}

/// Of all that stands beside the board.
double columnHeight(const WorkedStep& step, double width, int pixels)
{
    return Paper::captionHeight + Paper::heightOf(step.told.paragraphs(), width, pixels) + pictureHeight(step, width) +
           Paper::heightOf({step.routine}, width, pixels) + Paper::textSize;
}

void paintColumn(QPainter& painter, const WorkedStep& step, int number, QPointF at, double width, int pixels)
{
    const QPointF gap(0, Paper::textSize / 2.0);
    Paper::label(painter, {at, QSizeF(width, Paper::captionHeight)},
                 QStringLiteral("%1. %2").arg(QString::number(number), step.told.title), Paper::font(46, true),
                 Qt::AlignLeft);
    at = Paper::write(painter, at + QPointF(0, Paper::captionHeight), step.told.paragraphs(), width, pixels) + gap;
    if (const double height = pictureHeight(step, width); height > 0) {
        SetDiagram(step.told.picture, step.scene.rules->digits().size(), Paper::font(Paper::textSize - 4),
                   {at, QSizeF(width, height)})
            .paint(painter, Theme::paper());
        at += QPointF(0, height) + gap;
    }
    Paper::write(painter, at, {step.routine}, width, pixels);
}

} // namespace

void layOutSteps(Paper& paper, const std::vector<WorkedStep>& steps, const QString& heading, const QString& methods,
                 const std::stop_token& stop)
{
    constexpr double caption = Paper::captionHeight;
    QRectF room = paper.beginPage(heading);
    paper.add([=](QPainter& painter) {
        Paper::label(painter, {room.topLeft() - QPointF(0, caption / 2), QSizeF(room.width(), caption)}, methods,
                     Paper::font(Paper::textSize), Qt::AlignLeft);
    });
    room.setTop(room.top() + caption / 2);
    const double side = room.width() * 0.42;
    const double width = room.width() - side - Paper::gutter * 0.7;
    int number = 0;
    for (const WorkedStep& step : steps) {
        if (stop.stop_requested())
            return;
        int pixels = Paper::textSize;
        double height = columnHeight(step, width, pixels);
        // A very long net is set smaller rather than run off its page.
        while (height > paper.body().height() && pixels - 4 > Paper::textSize / 3) {
            pixels -= 4;
            height = columnHeight(step, width, pixels);
        }
        height = std::max(height, side);
        if (height > room.height())
            room = paper.beginPage({});
        ++number;
        paper.add([=, &step](QPainter& painter) {
            Paper::board(painter, {room.topLeft(), QSizeF(side, side)}, step.scene, true);
            paintColumn(painter, step, number, {room.right() - width, room.top() + 20}, width, pixels);
        });
        room.setTop(room.top() + height + Paper::gutter * 0.6);
    }
}

} // namespace pasapas
