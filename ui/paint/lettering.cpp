#include "ui/paint/lettering.h"

#include <QPaintEngine>
#include <QPainter>

namespace pasapas {

void Lettering::begin(QPainter& painter)
{
    // Resizing a window goes through many sizes.
    constexpr std::size_t mostFaces = 64;
    if (std::exchange(font_, painter.font()) != painter.font() || faces_.size() > mostFaces)
        faces_.clear();
    painter_ = &painter;
    face_ = nullptr;
}

void Lettering::useFont(int pixels, bool bold, bool italic)
{
    const auto [entry, added] = faces_.try_emplace({pixels, bold, italic}, Face{font_});
    Face& face = entry->second;
    if (added) {
        face.font.setPixelSize(pixels);
        face.font.setBold(bold);
        face.font.setItalic(italic);
        const QFontMetricsF metrics(face.font, painter_->device());
        face.ascent = metrics.ascent();
        face.capHeight = metrics.capHeight();
    }
    if (std::exchange(face_, &face) != &face)
        painter_->setFont(face.font);
}

const QStaticText& Lettering::laidOut(const QString& text)
{
    const auto [entry, added] = face_->texts.try_emplace(text, text);
    if (added) {
        entry->second.setTextFormat(Qt::PlainText);
        entry->second.prepare(painter_->combinedTransform(), painter_->font());
    }
    return entry->second;
}

QSizeF Lettering::sizeOf(const QString& text)
{
    return {laidOut(text).size().width(), face_->capHeight};
}

void Lettering::write(const QRectF& rect, const QString& text, const QColor& colour)
{
    const QPointF baseline = rect.center() + QPointF(-sizeOf(text).width(), face_->capHeight) / 2;
    if (painter_->pen() != QPen(colour))
        painter_->setPen(colour);
    if (painter_->paintEngine()->type() == QPaintEngine::Raster)
        painter_->drawStaticText(baseline - QPointF(0, face_->ascent), laidOut(text));
    else
        painter_->drawText(baseline, text);
}

} // namespace pasapas
