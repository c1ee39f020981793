#pragma once

#include "core/explain/algorithm.h"

#include <QWidget>

namespace pasapas {

/// The pseudocode, with the running line lit. Its type shrinks to the room that it gets.
class CodeView final : public QWidget {
    Q_OBJECT

public:
    CodeView();

    void display(std::vector<Algorithm::Line> lines, std::vector<Algorithm::Part> run);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height() * 4 / 5}; }

private:
    void paintEvent(QPaintEvent* event) override;
    double startOf(const Algorithm::Line& line) const;

    std::vector<Algorithm::Line> lines_;
    std::vector<Algorithm::Part> run_;
};

} // namespace pasapas
