#pragma once

#include <QLayout>

namespace pasapas {

class BoardWidget;
class SideColumn;

/// Gives the board all the height that its controls leave, and the column beside it the rest of the width.
class PageLayout : public QLayout {
    Q_DISABLE_COPY_MOVE(PageLayout)

public:
    PageLayout(QWidget* page, BoardWidget* board, QLayout* below, QLayout* beside);
    ~PageLayout() override { qDeleteAll(std::exchange(items_, {})); }

    void addItem(QLayoutItem* item) override { items_.append(item); }
    int count() const override { return static_cast<int>(items_.size()); }
    QLayoutItem* itemAt(int index) const override { return items_.value(index); }
    QLayoutItem* takeAt(int index) override { return index < count() ? items_.takeAt(index) : nullptr; }

    QSize sizeHint() const override { return minimumSize(); }
    QSize minimumSize() const override;
    void setGeometry(const QRect& rect) override;

private:
    BoardWidget* board_;
    QLayout* below_;
    SideColumn* column_;
    QList<QLayoutItem*> items_;
};

} // namespace pasapas
