#pragma once

#include <QWidget>

#include <chrono>

namespace pasapas {

/// A bar for each of the latest games of a grade, the best one picked out.
class TimeChart : public QWidget {
    Q_OBJECT

public:
    TimeChart();

    void display(std::vector<std::chrono::seconds> times);

private:
    void paintEvent(QPaintEvent* event) override;

    std::vector<std::chrono::seconds> times_;
};

} // namespace pasapas
