#pragma once

#include "core/explain/algorithm.h"

#include <QWidget>

class QPainter;

namespace pasapas {

/// The cells at which the search has branched, each with its options: failed, in the cell now, and still to try. If
/// they do not all fit, it shows the innermost.
class StackView final : public QWidget {
    Q_OBJECT

public:
    StackView();

    void display(Algorithm::Moment moment, RulesPtr rules, Notation notation);
    QSize minimumSizeHint() const override;

private:
    enum class Option : std::uint8_t { Failed, Passed, Held, Left };

    void paintEvent(QPaintEvent* event) override;
    void paintFork(QPainter& painter, int index, const QRectF& row) const;
    Option standingOf(int index, Digit digit) const;
    QString remarkOn(int index) const;

    Algorithm::Moment moment_;
    RulesPtr rules_ = Rules::classic();
    Notation notation_{};
};

} // namespace pasapas
