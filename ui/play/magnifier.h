#pragma once

#include "ui/board/board_widget.h"

namespace pasapas {

/// The selected cell and its neighbours enlarged, for boards whose notes are too small to read.
class Magnifier final : public QWidget {
    Q_OBJECT

public:
    explicit Magnifier(const BoardWidget& board);

    /// Shows itself on a board beyond 9×9 that has notes, while a cell is selected.
    void refresh();
    QSize sizeHint() const override { return {0, fontMetrics().height() * 9}; }
    QSize minimumSizeHint() const override { return {0, fontMetrics().height() * 6}; }

private:
    void paintEvent(QPaintEvent* event) override;

    const BoardWidget& board_;
    Lettering lettering_;
};

} // namespace pasapas
