#include "ui/create/tool.h"

#include "ui/common/busy_bar.h"

#include <QHideEvent>

namespace pasapas {

Tool::Tool() : column_(new QVBoxLayout(this))
{
    column_->setContentsMargins(0, 8, 0, 0);
    column_->setSpacing(8);
}

void Tool::setPuzzle(const Puzzle& puzzle, Notation notation)
{
    stale_ = stale_ || puzzle != puzzle_;
    puzzle_ = puzzle;
    notation_ = notation;
    if (!isVisible()) {
        if (stale_)
            forget();
        return;
    }
    if (std::exchange(stale_, false)) {
        stopped_ = false;
        job_.cancel();
        study();
    }
    render();
}

void Tool::addBusyBar(Wording wording)
{
    auto* bar = new BusyBar(job_, std::move(wording));
    column_->addWidget(bar);
    connect(bar, &BusyBar::cancelled, this, [this] {
        stopped_ = stale_ = true;
        forget();
        render();
        emit changed();
    });
}

Explanation Tool::nothingToStudy() const
{
    if (stopped_)
        return {.title = tr("Stopped"),
                .text = Text(tr("It will start again when the puzzle changes, or when you come back to this tab."))};
    if (puzzle().blank())
        return {.title = title(), .text = Text(tr("Type a puzzle in, or paste one, and this tool will study it."))};
    return {.title = tr("No solution"),
            .titleRole = Role::Clash,
            .text = Text(tr("This tool studies a solution. The first tab says why there is none."))};
}

void Tool::showEvent(QShowEvent* event)
{
    Panel::showEvent(event);
    setPuzzle(puzzle_, notation_);
    emit changed();
}

void Tool::hideEvent(QHideEvent* event)
{
    Panel::hideEvent(event);
    // Minimising the window is no reason to give up a long search.
    if (event->spontaneous())
        return;
    stale_ = stale_ || job_.running();
    job_.cancel();
}

} // namespace pasapas
