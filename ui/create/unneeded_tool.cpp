#include "ui/create/unneeded_tool.h"

#include "core/explain/clue_teller.h"

namespace pasapas {

UnneededTool::UnneededTool() : card_(new StepCard("unneededCard")), takeOff_(newButton("takeOffUnneeded"))
{
    column().setContentsMargins({});
    addBusyBar([this] { return tr("Solving it without each clue… %1%").arg(percent_->load()); });
    column().addWidget(card_);
    card_->footer().addLayout(newRow({takeOff_, nullptr}));
    connect(card_, &StepCard::pointed, this, &Tool::pointed);
    connect(takeOff_, &QToolButton::clicked, this, [this] {
        emit edited(withOnly(puzzle(), cluesLess(cluesOf(puzzle()), unneeded_.value_or(Unneeded()).clues)));
    });
}

void UnneededTool::study()
{
    forget();
    percent_ = std::make_shared<std::atomic<int>>();
    job().start(
        [studied = puzzle(), percent = percent_](const std::stop_token& stop) {
            return findUnneeded(studied, Budget(Unneeded::usualWork, stop), percent.get());
        },
        [this](std::optional<Unneeded> unneeded) {
            unneeded_ = std::move(unneeded);
            studied_ = true;
            render();
            emit changed();
        });
}

void UnneededTool::decorate(Scene& scene) const
{
    if (studied_)
        scene.marks = card_->highlights();
}

void UnneededTool::render()
{
    takeOff_->setText(tr("Take them off"));
    takeOff_->setVisible(studied_ && unneeded_ && !unneeded_->clues.empty());
    card_->display(stopped()  ? nothingToStudy()
                   : studied_ ? ClueTeller(puzzle(), notation()).unneeded(unneeded_)
                              : Explanation{.title = title()},
                   rules());
}

} // namespace pasapas
