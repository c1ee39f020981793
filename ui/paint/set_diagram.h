#pragma once

#include "core/explain/explanation.h"
#include "ui/paint/theme.h"

#include <QFont>
#include <QRectF>

class QPainter;

namespace pasapas {

/// A step's picture laid out in an area: sets of digits, one above the other, each digit in a column of its own.
class SetDiagram {
public:
    SetDiagram(const std::vector<SetRow>& rows, int digitCount, const QFont& font, const QRectF& area);

    QRectF rowRect(int row) const;
    QRectF chipRect(int row, Digit digit) const;
    void paint(QPainter& painter, const Theme& theme) const;

private:
    void paintChip(QPainter& painter, const Theme& theme, int row, Digit digit) const;

    const std::vector<SetRow>& rows_;
    int digitCount_;
    QFont font_;
    QRectF area_;
    double unit_;
    double pitch_ = 0;
    double left_ = 0;
};

} // namespace pasapas
