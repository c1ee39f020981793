#include "ui/create/tool.h"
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
    if (!isVisible())
        return;
    if (std::exchange(stale_, false)) {
        job_.cancel();
        study();
    }
    retranslateUi();
}

Explanation Tool::nothingToStudy() const
{
    if (isBlank())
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
