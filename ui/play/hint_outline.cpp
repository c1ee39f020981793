#include "ui/play/hint_outline.h"

#include "ui/common/panel.h"

namespace pasapas {

HintOutline::HintOutline()
    : goal_(newLabel("hintGoal", false)), size_(newMutedLabel("hintSize", false)), view_(new OutlineView("hintParts"))
{
    setObjectName(QStringLiteral("hintOutline"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    QFont bold = goal_->font();
    bold.setBold(true);
    goal_->setFont(bold);
    size_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    size_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* heading = newRow({goal_, size_});
    heading->setStretch(1, 1);
    heading->setContentsMargins(6, 0, 6, 0);
    QVBoxLayout* layout = makeCard(this);
    layout->setContentsMargins(12, 8, 12, 6);
    layout->setSpacing(3);
    layout->addLayout(heading);
    layout->addWidget(view_);
}

void HintOutline::load(std::shared_ptr<const HintPlan> plan)
{
    plan_ = std::move(plan);
    view_->load(plan_ ? std::shared_ptr<const Outline>(plan_, &plan_->outline()) : nullptr);
}

void HintOutline::display(int number, const std::set<int>& concluded, Notation notation)
{
    if (!plan_)
        return;
    goal_->setText(plan_->goal(notation));
    size_->setText(plan_->size());
    view_->setAccessibleName(goal_->text() + QStringLiteral(". ") + size_->text());
    view_->reword(notation, concluded);
    // The sentences below keep most of the room, and do not move when a part unfolds.
    constexpr int mostRows = 5;
    const int parts = static_cast<int>(plan_->outline().parts().size());
    const int steps = plan_->outline().recording().size();
    view_->setFixedHeight(view_->heightFor(std::min(mostRows, steps > parts ? steps + 1 : parts)));
    view_->unfoldTo(number);
    view_->follow(number);
}

} // namespace pasapas
