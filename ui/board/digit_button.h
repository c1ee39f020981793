#pragma once

#include "core/board/digit.h"

#include <QToolButton>

namespace pasapas {

/// A large digit and, if it is told, how many of it are left to place.
class DigitButton final : public QToolButton {
    Q_OBJECT

public:
    /// Its name is the prefix and the digit.
    DigitButton(const char* prefix, Digit digit);

    Digit digit() const { return digit_; }
    std::optional<int> left() const { return left_; }
    /// A finished one has a tick for its count.
    void setLeft(std::optional<int> left, bool finished, bool faint);
    bool finished() const { return finished_; }

    QSize sizeHint() const override { return {fontMetrics().height() * 2, fontMetrics().height() * 3}; }
    QSize minimumSizeHint() const override { return {fontMetrics().height(), fontMetrics().height() * 2}; }

signals:
    void rightClicked();

protected:
    /// Its owner decides whether it is checked.
    void nextCheckState() override {}
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Digit digit_;
    std::optional<int> left_;
    bool finished_ = false;
    bool faint_ = false;
};

} // namespace pasapas
