#include "ui/board/side_column.h"

#include <QApplication>
#include <QScrollBar>
#include <QTabBar>
#include <QTabWidget>
#include <QVBoxLayout>

namespace pasapas {
namespace {

int leastHeightOfColumn(const QLayout& column, int width);

/// Qt takes the least height of anything that holds wrapped text to be the height that it would like. A card would
/// then scroll the column rather than its own text.
int leastHeight(QLayoutItem* item, int width)
{
    const QWidget* widget = item->widget();
    if (widget != nullptr && widget->minimumHeight() > 0)
        return widget->minimumHeight();
    if (const auto* tabs = qobject_cast<const QTabWidget*>(widget); tabs != nullptr && tabs->count() > 0) {
        QWidgetItem tab(tabs->currentWidget());
        return tabs->tabBar()->sizeHint().height() + leastHeight(&tab, width);
    }
    if (const auto* column = qobject_cast<const QVBoxLayout*>(widget != nullptr ? widget->layout() : item->layout())) {
        const QMargins frame = widget != nullptr ? widget->contentsMargins() : QMargins();
        return frame.top() + leastHeightOfColumn(*column, width - frame.left() - frame.right()) + frame.bottom();
    }
    return item->hasHeightForWidth() ? item->heightForWidth(width) : item->minimumSize().height();
}

int leastHeightOfColumn(const QLayout& column, int width)
{
    const QMargins margins = column.contentsMargins();
    int height = margins.top() + margins.bottom();
    int gap = 0;
    for (int index = 0; index < column.count(); ++index)
        if (QLayoutItem* item = column.itemAt(index); item->isEmpty()) {
            height += item->minimumSize().height();
        } else {
            height += gap + leastHeight(item, width - margins.left() - margins.right());
            gap = std::max(0, column.spacing());
        }
    return height;
}

} // namespace

SideColumn::SideColumn(QLayout* cards)
{
    setObjectName(QStringLiteral("sideColumn"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    auto* content = new QWidget(viewport());
    content->setObjectName(QStringLiteral("page"));
    content->setLayout(cards);
    cards->setContentsMargins({});
    cards->setSizeConstraint(QLayout::SetNoConstraint);
    setWidget(content);
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget* /*before*/, QWidget* now) {
        if (widget()->isAncestorOf(now))
            ensureWidgetVisible(now, 0, 0);
    });
}

void SideColumn::fit()
{
    const QLayout& cards = *widget()->layout();
    const int bar = verticalScrollBar()->sizeHint().width();
    const int narrowest = cards.minimumSize().width();
    // A scroll bar narrows the text, and must not be its own reason to stay.
    const bool tall =
        leastHeightOfColumn(cards, std::max(width(), narrowest)) > height() - (narrowest > width() ? bar : 0);
    const int across = width() - (tall ? bar : 0);
    const bool wide = narrowest > across;
    setVerticalScrollBarPolicy(tall ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(wide ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    QSize size(std::max(across, narrowest), height() - (wide ? bar : 0));
    // Once the column scrolls anyway, the cards may as well show all that they have.
    if (tall)
        size.setHeight(std::max(leastHeightOfColumn(cards, size.width()), cards.hasHeightForWidth()
                                                                              ? cards.heightForWidth(size.width())
                                                                              : cards.sizeHint().height()));
    widget()->resize(size);
}

bool SideColumn::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == widget() && event->type() == QEvent::LayoutRequest)
        fit();
    return QScrollArea::eventFilter(watched, event);
}

void SideColumn::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    fit();
}

} // namespace pasapas
