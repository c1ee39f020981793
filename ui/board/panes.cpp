#include "ui/board/panes.h"

#include "ui/common/scale.h"
#include "ui/common/settings.h"
#include "ui/common/zoom.h"

#include <QEvent>

namespace pasapas {
namespace {

// At the normal size.
constexpr QSize leastBoardPane(160, 160);
constexpr QSize leastColumnPane(270, 230);
/// What the column has before the board takes more: beside it, and under it.
constexpr QSize fairColumn(290, 290);
constexpr QSize roomForBlock(440, 560);
/// In boards. Lines any longer are hard to read.
constexpr double widestColumn = 1.4;

} // namespace

Panes::Panes(QWidget* board, QWidget* column, Settings& settings)
    : Splitter("panes", Qt::Horizontal, board, column), settings_(settings)
{
    board->setMinimumSize(leastBoardPane * currentScale());
    column->setMinimumSize(leastColumnPane * currentScale());
    connect(this, &QSplitter::splitterMoved, this, &Panes::arranged);
    connect(this, &Splitter::shareChosen, this, [this](std::optional<double> share) {
        settings_.setBoardShare(orientation(), share);
        emit arranged();
    });
}

bool Panes::cramped() const
{
    const QSize wanted = roomForBlock * currentScale();
    return orientation() == Qt::Vertical || sizes().back() < wanted.width() || height() < wanted.height();
}

void Panes::arrange()
{
    const QSize column = fairColumn * Zoom::naturalScale(*window()) * desktopTextRatio();
    const int beside = std::min(height(), width() - handleWidth() - column.width());
    const int above = std::min(width(), height() - handleWidth() - column.height());
    setOrientation(beside >= above ? Qt::Horizontal : Qt::Vertical);
    setChosenShare(settings_.boardShare(orientation()));
    setUsualShare((beside >= above ? std::max<double>(beside, room() - widestColumn * beside) : above) / room());
    emit arranged();
}

void Panes::resizeEvent(QResizeEvent* event)
{
    Splitter::resizeEvent(event);
    arrange();
}

void Panes::showEvent(QShowEvent* event)
{
    Splitter::showEvent(event);
    // The grip may have been dragged on another page.
    arrange();
}

void Panes::changeEvent(QEvent* event)
{
    Splitter::changeEvent(event);
    if (event->type() == QEvent::StyleChange && isVisible())
        arrange();
}

} // namespace pasapas
