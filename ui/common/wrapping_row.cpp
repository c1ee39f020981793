#include "ui/common/wrapping_row.h"

#include <QWidget>

namespace pasapas {
namespace {

/// The least width at which no row within the item wraps.
int unwrappedWidth(QLayoutItem* item);

int unwrappedWidthOfBox(const QBoxLayout& box)
{
    const bool across = box.direction() == QBoxLayout::LeftToRight;
    int width = 0;
    int gap = 0;
    for (int index = 0; index < box.count(); ++index) {
        QLayoutItem* item = box.itemAt(index);
        const int own = unwrappedWidth(item);
        width = across ? width + own + (item->isEmpty() ? 0 : gap) : std::max(width, own);
        if (!item->isEmpty())
            gap = std::max(0, box.spacing());
    }
    return width + box.contentsMargins().left() + box.contentsMargins().right();
}

int unwrappedWidth(QLayoutItem* item)
{
    const QWidget* widget = item->widget();
    if (widget != nullptr && item->isEmpty())
        return 0;
    if (const auto* box = qobject_cast<const QBoxLayout*>(widget != nullptr ? widget->layout() : item->layout()))
        return unwrappedWidthOfBox(*box) +
               (widget != nullptr ? widget->contentsMargins().left() + widget->contentsMargins().right() : 0);
    return item->minimumSize().width();
}

} // namespace

QSize WrappingRow::minimumSize() const
{
    QSize size = withLines(QHBoxLayout::minimumSize());
    if (parentWidget() != nullptr && parentWidget()->window()->windowType() == Qt::Dialog)
        return size;
    int widest = 0;
    for (int index = 0; index < count(); ++index)
        widest = std::max(widest, itemAt(index)->minimumSize().width());
    size.setWidth(widest + contentsMargins().left() + contentsMargins().right());
    return size;
}

void WrappingRow::setGeometry(const QRect& rect)
{
    int height = 0;
    if (rect.width() >= unwrappedWidth(this)) {
        QHBoxLayout::setGeometry(rect);
    } else {
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): only to record the rectangle.
        QLayout::setGeometry(rect);
        height = placeLines(contentsRect()) + contentsMargins().top() + contentsMargins().bottom();
    }
    if (std::exchange(wrappedHeight_, height) == height)
        return;
    invalidate();
    // A layout that is being activated takes no notice, so it is told again afterwards.
    QMetaObject::invokeMethod(
        this, [this] { invalidate(); }, Qt::QueuedConnection);
}

int WrappingRow::placeLines(const QRect& room)
{
    const int gap = std::max(0, spacing());
    QRect rest = room;
    QList<int> line;
    int taken = -gap;
    for (int index = 0; index < count(); ++index) {
        QLayoutItem* item = itemAt(index);
        if (item->isEmpty())
            continue;
        const int width = gap + std::min(unwrappedWidth(item), room.width());
        if (taken + width > room.width()) {
            rest.translate(0, placeLine(std::exchange(line, {}), rest, room.width() - taken) + gap);
            taken = -gap;
        }
        line.append(index);
        taken += width;
    }
    return rest.top() - room.top() + placeLine(line, rest, room.width() - taken);
}

int WrappingRow::placeLine(const QList<int>& indexes, const QRect& room, int spare)
{
    // As in one line, the spare width goes to whatever stretches, and is shared if nothing does.
    bool anyStretches = false;
    for (int index = 0; index < count(); ++index)
        anyStretches = anyStretches || stretch(index) > 0;
    const auto grows = [&](int index) { return !anyStretches || stretch(index) > 0; };
    const int share = spare / std::max(1, static_cast<int>(std::ranges::count_if(indexes, grows)));
    const auto widthOf = [&](int index) {
        return std::min(unwrappedWidth(itemAt(index)), room.width()) + (grows(index) ? share : 0);
    };

    int height = 0;
    for (const int index : indexes) {
        const QLayoutItem* item = itemAt(index);
        height = std::max(height,
                          item->hasHeightForWidth() ? item->heightForWidth(widthOf(index)) : item->sizeHint().height());
    }
    int left = room.left();
    for (const int index : indexes) {
        const int width = widthOf(index);
        itemAt(index)->setGeometry({left, room.top(), width, height});
        left += width + std::max(0, spacing());
    }
    return height;
}

} // namespace pasapas
