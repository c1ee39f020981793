#pragma once

#include "core/explain/picture.h"
#include "ui/paint/tree_drawing.h"

#include <QRectF>

#include <functional>

class QFont;
class QPainter;

namespace pasapas {

/// A drawing for paper that is no board. It owns what it draws.
struct Illustration {
    static Illustration of(const Picture& picture, int digitCount);
    /// At most `size` times as large as the font makes it.
    static Illustration of(const TreeShot& shot, double size = 1);
    static Illustration of(const std::vector<Text>& paragraphs);

    /// The height that it would like. It may be given less.
    std::function<double(const QFont& font, double width)> heightFor;
    std::function<void(QPainter& painter, const QFont& font, const QRectF& area)> paint;
};

} // namespace pasapas
