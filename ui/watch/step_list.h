#pragma once

#include "ui/common/settings.h"
#include "ui/transport/playhead.h"

#include <QAbstractScrollArea>

namespace pasapas {

/// Every step, to click on. Qt's item views keep something for each row, which two million rows cannot afford.
class StepList : public QAbstractScrollArea {
    Q_OBJECT

public:
    StepList(Playhead& playhead, const Settings& settings);

    /// Where a step's row is in the viewport.
    QRect rowRect(int number) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int rowHeight() const { return fontMetrics().height() * 8 / 5; }
    int rowsInView() const { return std::max(1, viewport()->height() / rowHeight()); }
    void follow();
    void paintRow(QPainter& painter, int number) const;

    Playhead& playhead_;
    const Settings& settings_;
};

} // namespace pasapas
