#pragma once

#include "ui/paint/scene.h"

#include <QCoreApplication>
#include <QFont>
#include <QRectF>

#include <functional>

class QPainter;

namespace pasapas {

/// Pages that are all laid out before any is painted, so that they can be painted in any order.
class Paper {
    Q_DECLARE_TR_FUNCTIONS(Paper)

public:
    /// Lengths are in three-hundredths of an inch, whatever the device's resolution.
    static constexpr int unitsPerInch = 300;
    static constexpr double captionHeight = 80;
    static constexpr double gutter = 80;
    static constexpr int textSize = 38;

    using Paint = std::function<void(QPainter&)>;

    /// `whole` reaches to the edges of the sheet.
    explicit Paper(const QRectF& whole);

    /// The room on a page with no heading.
    const QRectF& body() const { return body_; }
    /// Returns the room under the heading, and under the line for a name if it has one.
    QRectF beginPage(const QString& heading, bool nameLine = false);
    /// To the page begun last.
    void add(Paint paint) { pages_.back().push_back(std::move(paint)); }

    int pageCount() const { return static_cast<int>(pages_.size()); }
    /// Counting from 1.
    void paintPage(QPainter& painter, int number) const;

    static QFont font(int pixels, bool bold = false);
    /// One line, made smaller and then shortened until it fits.
    static void label(QPainter& painter, const QRectF& rect, const QString& text, QFont type, Qt::Alignment alignment);
    static void board(QPainter& painter, const QRectF& square, const Scene& scene, bool coordinates);
    static double heightOf(const std::vector<Text>& paragraphs, double width, int pixels);
    /// Returns the point under them.
    static QPointF write(QPainter& painter, QPointF at, const std::vector<Text>& paragraphs, double width, int pixels);

private:
    QRectF addNameLine(const QRectF& room);

    QRectF body_;
    std::vector<std::vector<Paint>> pages_;
};

} // namespace pasapas
