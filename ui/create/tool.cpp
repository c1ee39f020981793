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
    const bool other = puzzle != puzzle_;
    stale_ = stale_ || other;
    puzzle_ = puzzle;
    notation_ = notation;
    for (Tool* part : parts_) {
        if (other)
            part->hide();
        part->setPuzzle(puzzle, notation);
    }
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

void Tool::addPart(Tool* part)
{
    parts_.push_back(part);
    column_->addWidget(part);
    part->hide();
    connect(part, &Tool::changed, this, [this] {
        render();
        emit changed();
    });
    connect(part, &Tool::pointed, this, &Tool::pointed);
    connect(part, &Tool::edited, this, &Tool::edited);
}

const Tool* Tool::shownPart() const
{
    const auto shown = std::ranges::find(parts_, false, &QWidget::isHidden);
    return shown != parts_.end() ? *shown : nullptr;
}

void Tool::decorate(Scene& scene) const
{
    if (const Tool* part = shownPart())
        part->decorate(scene);
}

bool Tool::showsProof() const
{
    return shownPart() != nullptr && shownPart()->showsProof();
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
