#include "ui/board/page_layout.h"

#include "ui/board/board_widget.h"
#include "ui/board/side_column.h"
#include "ui/common/scale.h"
#include "ui/common/wrapping_row.h"

namespace pasapas {
namespace {

// At the normal size.
constexpr int pageMargin = 12;
constexpr int underBoard = 4;
constexpr int columnGap = 26;
constexpr int leastBoard = 200;
constexpr int leastColumn = 380;

} // namespace

PageLayout::PageLayout(QWidget* page, BoardWidget* board, QLayout* below, QLayout* beside)
    : QLayout(page), board_(board), below_(below), column_(new SideColumn(beside))
{
    addWidget(board);
    addChildLayout(below);
    items_.append(below);
    addWidget(column_);
}

QSize PageLayout::minimumSize() const
{
    return {scaled(2 * pageMargin + leastBoard + columnGap + leastColumn), scaled(2 * pageMargin + leastBoard)};
}

void PageLayout::setGeometry(const QRect& rect)
{
    QLayout::setGeometry(rect);
    if (count() < 3)
        return;
    const int margin = scaled(pageMargin);
    const int gap = scaled(columnGap);
    const QRect room = rect.adjusted(margin, scaled(2), -margin, -margin);
    const int shared = room.width() - gap;
    // The board gives way to keep the column's rows in one line, but not without end.
    const int column =
        std::max({scaled(leastColumn), room.width() * 2 / 5, std::min(column_->wantedWidth(), shared * 11 / 20)});
    const int controlsHeight = below_->sizeHint().height();
    // The same room under the board on every page, so that it stays put when the page changes.
    const int under = std::max(controlsHeight, board_->fontMetrics().height() * 4 + scaled(28)) + scaled(underBoard);
    const int side = std::max(scaled(leastBoard), std::min(room.height() - under, shared - column));
    const QRect grid = BoardGeometry(*board_->scene().rules, QRectF(0, 0, side, side), board_->devicePixelRatioF())
                           .grid()
                           .toAlignedRect();
    // The controls may take from the column as far as its least width, since their wrapping costs the board height.
    const int controlsWidth =
        std::max(grid.width(), std::min(unwrappedWidth(below_), shared - scaled(leastColumn) - side / 20));
    const int outsideClues = board_->scene().rules->margins().second ? side - grid.right() : 0;
    const int left = grid.left() + std::max(controlsWidth, (controlsWidth + grid.width()) / 2 + outsideClues);
    const int width = std::min(shared - left, std::max(column, side * 13 / 10));
    const int x = room.left() + (shared - left - width) / 2;

    board_->setGeometry(x + (controlsWidth - grid.width()) / 2, room.top(), side, side);
    below_->setGeometry({x + grid.left(), room.top() + side + scaled(underBoard), controlsWidth, controlsHeight});
    const int top = room.top() + margin;
    column_->setGeometry(x + left + gap, top, width, room.bottom() - top + 1);
}

} // namespace pasapas
