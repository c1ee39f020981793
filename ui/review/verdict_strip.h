#pragma once

#include "core/game/review.h"

#include <QWidget>

namespace pasapas {

/// A game's digits in a row. Each is a bar in its verdict's colour, taller the more it needed, with a dot under a long
/// pause and a number over a moment.
class VerdictStrip final : public QWidget {
    Q_OBJECT

public:
    VerdictStrip();

    /// The review must outlive it, or the next call.
    void display(const Review* review, std::optional<std::size_t> chosen);
    QSize sizeHint() const override { return {0, fontMetrics().height() * 4}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void chosen(std::size_t digit);

private:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { mousePressEvent(event); }
    double margin() const { return fontMetrics().height() / 2.0; }
    double stride() const;
    double middleOf(std::size_t digit) const;
    /// For the number of each moment.
    std::vector<QRectF> flags() const;

    const Review* review_ = nullptr;
    std::optional<std::size_t> chosen_;
};

} // namespace pasapas
