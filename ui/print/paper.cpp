#include "ui/print/paper.h"

#include "ui/paint/markup.h"
#include "ui/paint/painter.h"

#include <QGuiApplication>
#include <QPainter>
#include <QTextDocument>

namespace pasapas {
namespace {

constexpr double paperMargin = 170;

void typesetOnPaper(QTextDocument& document, const std::vector<Text>& paragraphs, double width, int pixels)
{
    document.setDefaultFont(Paper::font(pixels));
    document.setDocumentMargin(0);
    document.setUseDesignMetrics(true);
    document.setHtml(htmlOf(paragraphs, Theme::paper(), pixels / 3));
    document.setTextWidth(width);
}

} // namespace

Paper::Paper(const QRectF& whole)
    : body_(whole.adjusted(paperMargin, paperMargin, -paperMargin, -paperMargin - captionHeight / 2))
{
}

QRectF Paper::beginPage(const QString& heading, bool nameLine)
{
    pages_.emplace_back();
    add([body = body_, heading, number = pageCount()](QPainter& painter) {
        const QRectF foot(body.left(), body.bottom() + captionHeight / 2, body.width(), captionHeight / 2);
        label(painter, foot, QStringLiteral("Pas a Pas"), font(30), Qt::AlignLeft);
        label(painter, foot, QString::number(number), font(30), Qt::AlignRight);
        if (!heading.isEmpty())
            label(painter, {body.topLeft(), QSizeF(body.width(), captionHeight)}, heading, font(56, true),
                  Qt::AlignLeft);
    });
    const QRectF room = heading.isEmpty() ? body_ : body_.adjusted(0, captionHeight * 1.5, 0, 0);
    return nameLine ? addNameLine(room) : room;
}

QRectF Paper::addNameLine(const QRectF& room)
{
    add([room](QPainter& painter) {
        const QRectF name(room.topLeft(), QSizeF(room.width() * 0.66, captionHeight));
        const QRectF date(QPointF(name.right() + gutter, room.top()), QPointF(room.right(), name.bottom()));
        for (const auto& [field, words] : {std::pair(name, tr("Name:")), std::pair(date, tr("Date:"))}) {
            label(painter, field, words, font(textSize), Qt::AlignLeft | Qt::AlignBottom);
            const double start = QFontMetricsF(font(textSize)).horizontalAdvance(words) + textSize / 2.0;
            painter.setPen(QPen(Theme::paper().muted, 2));
            painter.drawLine(field.bottomLeft() + QPointF(start, 0), field.bottomRight());
        }
    });
    return room.adjusted(0, captionHeight * 1.8, 0, 0);
}

void Paper::paintPage(QPainter& painter, int number) const
{
    for (const Paint& paint : pages_.at(number - 1))
        paint(painter);
}

QFont Paper::font(int pixels, bool bold)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(pixels);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

void Paper::label(QPainter& painter, const QRectF& rect, const QString& text, QFont type, Qt::Alignment alignment)
{
    for (const int least = type.pixelSize() * 2 / 3;
         type.pixelSize() > least && QFontMetricsF(type).horizontalAdvance(text) > rect.width();)
        type.setPixelSize(type.pixelSize() - 1);
    painter.setFont(type);
    painter.setPen(Theme::paper().ink);
    painter.drawText(rect, static_cast<int>(alignment) | Qt::TextDontClip,
                     QFontMetricsF(type).elidedText(text, Qt::ElideMiddle, rect.width()));
}

void Paper::board(QPainter& painter, const QRectF& square, const Scene& scene, bool coordinates)
{
    painter.setFont(font(textSize));
    using enum BoardGeometry::Labels;
    const auto labels = !coordinates ? None : scene.largeLabels ? Large : Usual;
    paintBoard(painter, BoardGeometry(*scene.rules, square, 1, labels), scene, Theme::paper());
}

double Paper::heightOf(const std::vector<Text>& paragraphs, double width, int pixels)
{
    QTextDocument document;
    typesetOnPaper(document, paragraphs, width, pixels);
    return document.size().height();
}

QPointF Paper::write(QPainter& painter, QPointF at, const std::vector<Text>& paragraphs, double width, int pixels)
{
    QTextDocument document;
    typesetOnPaper(document, paragraphs, width, pixels);
    painter.save();
    painter.translate(at);
    document.drawContents(&painter);
    painter.restore();
    return at + QPointF(0, document.size().height());
}

} // namespace pasapas
