#include "ui/print/illustration.h"

#include "ui/paint/set_diagram.h"

namespace pasapas {

Illustration Illustration::of(const Picture& picture, int digitCount)
{
    return {[=](const QFont& font, double width) { return SetDiagram::heightFor(picture, digitCount, font, width); },
            [=](QPainter& painter, const QFont& font, const QRectF& area) {
                SetDiagram(picture, digitCount, font, area).paint(painter, Theme::paper());
            }};
}

} // namespace pasapas
