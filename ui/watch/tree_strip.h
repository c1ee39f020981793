#pragma once

#include "ui/paint/tree_drawing.h"

#include <QWidget>

namespace pasapas {

/// Whole search trees side by side, each over its caption.
class TreeStrip final : public QWidget {
public:
    using Figure = std::pair<TreeShot, QString>;

    TreeStrip();

    /// It keeps room for `count` of them, so that none moves as the others come.
    void display(std::vector<Figure> figures, int count);
    const std::vector<Figure>& figures() const { return figures_; }
    QSize minimumSizeHint() const override { return {0, fontMetrics().height() * 7}; }

private:
    void paintEvent(QPaintEvent* event) override;

    std::vector<Figure> figures_;
    int count_ = 1;
};

} // namespace pasapas
