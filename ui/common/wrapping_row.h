#pragma once

#include <QBoxLayout>

namespace pasapas {

/// A row that goes on to further lines when it is too narrow for its widgets. In a dialog it asks for room instead.
class WrappingRow : public QHBoxLayout {
public:
    QSize sizeHint() const override { return withLines(QHBoxLayout::sizeHint()); }
    QSize minimumSize() const override;
    QSize maximumSize() const override { return withLines(QHBoxLayout::maximumSize()); }
    bool hasHeightForWidth() const override { return wrappedHeight_ == 0 && QHBoxLayout::hasHeightForWidth(); }
    void setGeometry(const QRect& rect) override;

private:
    QSize withLines(QSize size) const { return size.expandedTo({0, wrappedHeight_}); }
    /// Returns the height taken.
    int placeLines(const QRect& room);
    int placeLine(const QList<int>& indexes, const QRect& room, int spare);

    /// What the lines took when they were last laid out, or 0 for one line. Asking for it afterwards spares every
    /// layout above from working out heights for widths in the usual case.
    int wrappedHeight_ = 0;
};

} // namespace pasapas
