#pragma once

#include "ui/paint/set_type.h"

namespace pasapas {

/// A picture's sets written out, "B₅ = {2, 4, 7}", with the results under a rule. It is laid out from the origin.
class SetLines {
public:
    enum class Captions : std::uint8_t { All, OfResults, None };

    /// The sets above the rule stand in so many columns. The first two arguments must outlive it.
    SetLines(const Picture& picture, const SetType& type, int digitCount, int columns, Captions captions);

    QSizeF size() const { return size_; }
    QRectF rowRect(std::size_t row) const { return lines_[row].rect; }
    /// Null if the row does not have it.
    QRectF digitRect(std::size_t row, Digit digit) const { return lines_[row].digits[digit.index()]; }
    void paint(QPainter& painter, const Theme& theme) const;

private:
    struct Run {
        double left = 0;
        std::vector<SetTerm> terms;
    };
    struct Line {
        QRectF rect; ///< Of the formula, and then of its caption too.
        std::vector<Run> runs;
        std::array<QRectF, maxDigits> digits{};
        QLineF blank;                    ///< To write on.
        std::optional<double> caption{}; ///< Its left edge.
    };

    static std::vector<SetTerm> nameOf(const SetRow& row);
    Line lineOf(const SetRow& row, QPointF corner, double nameWidth) const;
    /// Some rows, one above the other with their equals signs in line. Returns what they cover.
    QRectF addColumn(std::span<const SetRow> rows, QPointF corner, bool captioned);

    const Picture* picture_;
    const SetType* type_;
    int digitCount_;
    std::vector<Line> lines_;
    std::optional<double> rule_;
    QSizeF size_;
};

} // namespace pasapas
