#include "ui/board/page_layout.h"

#include "ui/board/board_widget.h"

namespace pasapas {
namespace {

constexpr int pageMargin = 12;
constexpr int underBoard = 4;
constexpr int columnGap = 26;
constexpr int leastGutter = 24;
constexpr int leastColumn = 380;

} // namespace

PageLayout::PageLayout(QWidget* page, BoardWidget* board, QLayout* below, QLayout* beside)
    : QLayout(page), board_(board)
{
    addWidget(board);
    for (QLayout* part : {below, beside}) {
        addChildLayout(part);
        items_.append(part);
    }
}

QSize PageLayout::minimumSize() const
{
    if (count() < 3)
        return {};
    const QSize controls = items_[1]->minimumSize();
    const int left = std::max(board_->minimumWidth(), controls.width() + leastGutter);
    return {2 * pageMargin + left + columnGap + std::max(leastColumn, items_[2]->minimumSize().width()),
            2 * pageMargin + board_->minimumHeight() + controls.height()};
}

void PageLayout::setGeometry(const QRect& rect)
{
    QLayout::setGeometry(rect);
    if (count() < 3)
        return;
    const QRect room = rect.adjusted(pageMargin, 2, -pageMargin, -pageMargin);
    const QSize controls(items_[1]->minimumSize().width(), items_[1]->sizeHint().height());
    const int column = std::max({leastColumn, items_[2]->minimumSize().width(), room.width() * 2 / 5});
    // The same room under the board on every page, so that it stays put when the page changes.
    const int under = std::max(controls.height(), board_->fontMetrics().height() * 4 + 28);
    const int side = std::min(room.height() - under - underBoard, room.width() - columnGap - column);
    const QRect grid = BoardGeometry(*board_->scene().rules, QRectF(0, 0, side, side), board_->devicePixelRatioF())
                           .grid()
                           .toAlignedRect();
    const int controlsWidth = std::max(grid.width(), controls.width());
    const int left = grid.left() + controlsWidth;
    const int width = std::min(room.width() - left - columnGap, std::max(column, side * 13 / 10));
    const int x = room.left() + (room.width() - left - columnGap - width) / 2;

    board_->setGeometry(x + (controlsWidth - grid.width()) / 2, room.top(), side, side);
    items_[1]->setGeometry({x + grid.left(), room.top() + side + underBoard, controlsWidth, controls.height()});
    const int top = room.top() + pageMargin;
    items_[2]->setGeometry({x + left + columnGap, top, width, room.bottom() - top + 1});
}

} // namespace pasapas
