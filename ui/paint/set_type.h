#pragma once

#include "core/explain/picture.h"
#include "ui/paint/theme.h"

#include <QFont>
#include <QLineF>
#include <QRectF>

class QPainter;

namespace pasapas {

/// The type in which sets are written: their names, signs and digits, which the lines and the circles share.
class SetType {
public:
    explicit SetType(const QFont& font);

    /// The size of the type, of which every length in a diagram is a multiple.
    double em() const { return em_; }
    const QFont& captionFont() const { return caption_; }

    double widthOf(const std::vector<SetTerm>& terms) const;
    /// `left` is halfway up the figures.
    void write(QPainter& painter, const Theme& theme, QPointF left, const std::vector<SetTerm>& terms) const;

    /// The room that a digit takes, with its frame if it is picked out.
    QSizeF sizeOf(Digit digit, bool picked) const;
    /// As a member of that row, which may pick it out or strike it. It is scaled to the height of the box.
    void write(QPainter& painter, const Theme& theme, const QRectF& box, Digit digit, const SetRow& row) const;

private:
    const QFont& fontOf(const SetTerm& term) const;

    double em_;
    QFont plain_;
    QFont bold_;
    QFont letter_;
    QFont index_;
    QFont caption_;
};

} // namespace pasapas
