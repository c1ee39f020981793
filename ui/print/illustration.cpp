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

Illustration Illustration::of(const TreeShot& shot)
{
    return {[shot](const QFont& font, double width) {
                const QSizeF whole = TreeDrawing(shot, font).wholeSize();
                return std::min(whole.height() * std::clamp(width / whole.width(), 0.7, 1.0), width * 0.8);
            },
            [shot](QPainter& painter, const QFont& font, const QRectF& area) {
                TreeDrawing(shot, font).paintWhole(painter, Theme::paper(), area, !shot.blank);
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
