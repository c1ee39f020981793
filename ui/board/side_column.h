#pragma once

#include <QScrollArea>

namespace pasapas {

/// The cards beside the board. They shrink as far as they can, and only then does the column scroll.
class SideColumn : public QScrollArea {
public:
    explicit SideColumn(QLayout* cards);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit();
};

} // namespace pasapas
