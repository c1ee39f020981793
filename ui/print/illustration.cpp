#include "ui/print/illustration.h"

#include "ui/paint/set_diagram.h"
#include "ui/print/paper.h"

namespace pasapas {

Illustration Illustration::of(const Picture& picture, int digitCount)
{
    return {[=](const QFont& font, double width) { return SetDiagram::heightFor(picture, digitCount, font, width); },
            [=](QPainter& painter, const QFont& font, const QRectF& area) {
                SetDiagram(picture, digitCount, font, area).paint(painter, Theme::paper());
            }};
}

Illustration Illustration::of(const TreeShot& shot, double size)
{
    const auto drawing = [shot, size](const QFont& font) {
        return TreeDrawing(shot, Paper::font(qRound(font.pixelSize() * size)));
    };
    return {[drawing](const QFont& font, double width) {
                const QSizeF whole = drawing(font).wholeSize();
                return std::min(whole.height() * std::clamp(width / whole.width(), 0.7, 1.0), width * 0.8);
            },
            [drawing, mayFold = !shot.blank](QPainter& painter, const QFont& font, const QRectF& area) {
                drawing(font).paintWhole(painter, Theme::paper(), area, mayFold);
            }};
}

Illustration Illustration::of(const std::vector<Text>& paragraphs)
{
    return {
        [paragraphs](const QFont& font, double width) { return Paper::heightOf(paragraphs, width, font.pixelSize()); },
        [paragraphs](QPainter& painter, const QFont& font, const QRectF& area) {
            int pixels = font.pixelSize();
            while (pixels > Paper::textSize / 2 && Paper::heightOf(paragraphs, area.width(), pixels) > area.height())
                pixels -= 2;
            Paper::write(painter, area.topLeft(), paragraphs, area.width(), pixels);
        }};
}

} // namespace pasapas
