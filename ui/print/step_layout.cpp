#include "ui/print/layouts.h"

namespace pasapas {
namespace {

constexpr double stepGap = Paper::textSize / 2.0;

/// Of all that stands beside the board.
double columnHeight(const WorkedStep& step, double width, int pixels)
{
    double height = Paper::captionHeight + Paper::heightOf(step.told.paragraphs(), width, pixels) + 2 * stepGap;
    for (const Illustration& drawing : step.drawings)
        height += drawing.heightFor(Paper::font(Paper::textSize), width) + stepGap;
    return height + (step.routine.empty() ? 0 : Paper::heightOf({step.routine}, width, pixels));
}

void paintColumn(QPainter& painter, const WorkedStep& step, QPointF at, double width, int pixels)
{
    const QString number = step.number > 0 ? QStringLiteral("%L1. ").arg(step.number) : QString();
    Paper::label(painter, {at, QSizeF(width, Paper::captionHeight)}, number + step.told.title, Paper::font(46, true),
                 Qt::AlignLeft);
    at = Paper::write(painter, at + QPointF(0, Paper::captionHeight), step.told.paragraphs(), width, pixels);
    at.ry() += stepGap;
    for (const Illustration& drawing : step.drawings) {
        const QFont type = Paper::font(Paper::textSize);
        const double height = drawing.heightFor(type, width);
        drawing.paint(painter, type, {at, QSizeF(width, height)});
        at.ry() += height + stepGap;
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
        paper.add([=, &step](QPainter& painter) {
            Paper::board(painter, {room.topLeft(), QSizeF(side, side)}, step.scene, true);
            paintColumn(painter, step, {room.right() - width, room.top() + 20}, width, pixels);
        });
        room.setTop(room.top() + height + Paper::gutter * 0.6);
    }
}

} // namespace pasapas
