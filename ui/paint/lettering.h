#pragma once

#include <QFont>
#include <QStaticText>

#include <map>

class QPainter;

namespace pasapas {

/// Writes short figures centred in boxes. A board full of notes has hundreds, so on a screen each is laid out once.
class Lettering {
public:
    /// Before each picture. What was laid out for the last is kept if the font is the same.
    void begin(QPainter& painter);

    void useFont(int pixels, bool bold, bool italic);
    QSizeF sizeOf(const QString& text);
    /// Centres the figures themselves, not the line that they stand on.
    void write(const QRectF& rect, const QString& text, const QColor& colour);

private:
    struct Face {
        QFont font;
        double ascent = 0;
        double capHeight = 0;
        std::map<QString, QStaticText> texts{};
    };

    const QStaticText& laidOut(const QString& text);

    QPainter* painter_ = nullptr;
    QFont font_;
    std::map<std::tuple<int, bool, bool>, Face> faces_;
    Face* face_ = nullptr;
};

} // namespace pasapas
