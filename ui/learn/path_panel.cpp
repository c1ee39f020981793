#include "ui/learn/path_panel.h"

#include "core/explain/names.h"
#include "core/learn/progress_tracker.h"
#include "ui/paint/theme.h"

#include <QTreeWidget>

namespace pasapas {

PathPanel::PathPanel(ProgressTracker& tracker)
    : tracker_(tracker),
      next_(newTitle("pathNext")),
      reason_(newLabel("pathReason")),
      begin_(newButton("pathBegin", Look::Primary)),
      placement_(newButton("placementTest")),
      mixed_(newButton("mixedDrill")),
      game_(newButton("gameBeyond")),
      techniques_(newTable("techniques", 3))
{
    techniques_->setHeaderHidden(true);
    for (std::size_t row = 0; row < allTechniques().size(); ++row)
        techniques_->addTopLevelItem(new QTreeWidgetItem);
    next_->setWordWrap(true);

    auto* card = new QFrame;
    QVBoxLayout* inside = makeCard(card);
    QHBoxLayout* top = newRow({next_, begin_});
    top->setStretch(0, 1);
    inside->addLayout(top);
    inside->addWidget(reason_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addWidget(card);
    layout->addLayout(newRow({placement_, mixed_, game_, nullptr}));
    layout->addWidget(techniques_, 1);
    connect(begin_, &QToolButton::clicked, this, [this] { emit taskRequested(tracker_.path().next()); });
    connect(placement_, &QToolButton::clicked, this, [this] { emit taskRequested({Task::Kind::Placement}); });
    connect(mixed_, &QToolButton::clicked, this, [this] { emit taskRequested({Task::Kind::Mixed}); });
    connect(game_, &QToolButton::clicked, this, [this] { emit gameRequested(tracker_.path().justBeyond()); });
    connect(techniques_, &QTreeWidget::currentItemChanged, this, &PathPanel::techniqueChosen);
    connect(techniques_, &QTreeWidget::itemActivated, this, [this] {
        emit taskRequested({Task::Kind::Practice, technique()});
    });
    connect(&tracker, &ProgressTracker::changed, this, &PathPanel::render);
    render();
}

Technique PathPanel::technique() const
{
    return Path::order()[std::max(techniques_->currentIndex().row(), 0)];
}

void PathPanel::focusList() const
{
    techniques_->setFocus();
}

void PathPanel::goToNext()
{
    const auto row = std::ranges::find(Path::order(), tracker_.path().next().technique) - Path::order().begin();
    techniques_->setCurrentItem(techniques_->topLevelItem(static_cast<int>(row)));
    techniques_->scrollToItem(techniques_->currentItem(), QAbstractItemView::PositionAtCenter);
}

void PathPanel::render()
{
    const Path path = tracker_.path();
    const Task next = path.next();
    next_->setText(Path::title(next));
    reason_->setText(path.reason(next));
    begin_->setText(tr("Do it next"));
    placement_->setText(Path::title({Task::Kind::Placement}));
    placement_->setToolTip(tr("Skip ahead to where you are, in a few exercises"));
    mixed_->setText(Path::title({Task::Kind::Mixed}));
    mixed_->setToolTip(tr("Exercises that do not say which technique is wanted"));
    game_->setText(tr("A game just beyond me"));
    //: %1 is a technique.
    game_->setToolTip(
        tr("A new puzzle that needs this, and nothing harder: %1").arg(Names::technique(path.justBeyond())));
    techniques_->setAccessibleName(tr("The techniques, easiest first"));
    for (int index = 0; const Technique listed : Path::order()) {
        QTreeWidgetItem* row = techniques_->topLevelItem(index++);
        const bool isNext = next.kind != Task::Kind::Mixed && listed == next.technique;
        const QString standing = path.standing(listed);
        row->setText(0, Names::technique(listed));
        row->setText(1, isNext ? tr("Next up") : standing);
        row->setForeground(1, !isNext && standing.startsWith(u'✓') ? Theme::current().placed.ink
                                                                   : Theme::current().player);
        row->setText(2, usesConstraints(listed) ? tr("Variants") : Names::grade(gradeOf(listed)));
    }
}

} // namespace pasapas
