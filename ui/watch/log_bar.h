#pragma once

#include <QWidget>

namespace pasapas {

/// One row of a chart on a logarithmic scale, with a line at each power of ten: a bar, or the scale's own labels.
class LogBar final : public QWidget {
public:
    /// The scale goes from 1 to ten to the power of `decades`. With no value it is the labels.
    void display(std::optional<int> value, int decades);
    /// How far along the scale the bar ends, from 0 to 1.
    double share() const;
    QSize sizeHint() const override { return {fontMetrics().height() * 14, fontMetrics().height() * 5 / 4}; }
    QSize minimumSizeHint() const override { return {fontMetrics().height() * 2, sizeHint().height()}; }

private:
    void paintEvent(QPaintEvent* event) override;

    std::optional<int> value_;
    int decades_ = 1;
};

} // namespace pasapas
