#include "ui/create/conflict_tool.h"

#include "core/explain/clue_teller.h"

namespace pasapas {

ConflictTool::ConflictTool()
    : stepper_(new QWidget),
      previous_(newButton("previousReason")),
      next_(newButton("nextReason", Look::Primary)),
      close_(newButton("closeReasons")),
      card_(new StepCard("conflictCard")),
      why_(newButton("whyConflict"))
{
    column().setContentsMargins({});
    addBusyBar([this] { return tr("Looking for the clues that conflict… %1%").arg(percent_->load()); });
    // Above the card, where its height does not move them.
    stepper_->setLayout(newRow({previous_, next_, nullptr, close_}));
    stepper_->layout()->setContentsMargins({});
    column().addWidget(stepper_);
    column().addWidget(card_);
    card_->footer().addLayout(newRow({why_, nullptr}));
    connect(why_, &QToolButton::clicked, this, [this] { turnTo(0); });
    connect(previous_, &QToolButton::clicked, this, [this] { turnTo(step_.value_or(1) - 1); });
    connect(next_, &QToolButton::clicked, this, [this] { turnTo(step_.value_or(0) + 1); });
    connect(close_, &QToolButton::clicked, this, [this] { turnTo(std::nullopt); });
    connect(card_, &StepCard::stepChosen, this, [this](int number) { turnTo(number - 1); });
    connect(card_, &StepCard::linkChanged, this, &Tool::changed);
    connect(card_, &StepCard::pointed, this, &Tool::pointed);
}

void ConflictTool::forget()
{
    conflict_.reset();
    events_.clear();
    step_.reset();
    card_->rewind();
}

void ConflictTool::study()
{
    forget();
    percent_ = std::make_shared<std::atomic<int>>();
    job().start(
        [studied = puzzle(), percent = percent_](const std::stop_token& stop) {
            return findConflict(studied, Budget(Conflict::usualWork, stop, percent.get()));
        },
        [this](Conflict conflict) {
            events_ = conflict.refutation ? conflict.refutation->events() : std::vector<Event>();
            conflict_ = std::move(conflict);
            turnTo(std::nullopt);
        });
}

void ConflictTool::turnTo(std::optional<int> step)
{
    step_ = step >= 0 && step < std::ssize(events_) ? step : std::nullopt;
    card_->rewind();
    render();
    emit changed();
}

Trail ConflictTool::trailAfter(int steps) const
{
    Trail trail(conflict_->refuted.start());
    for (const Event& event : std::span(events_).first(steps))
        trail.follow(event);
    return trail;
}

void ConflictTool::decorate(Scene& scene) const
{
    if (step_) {
        // A step's conclusion is not on the board while its lines are being followed.
        scene = Scene(conflict_->refuted, trailAfter(*step_ + (card_->link() < 0 ? 1 : 0)));
    }
    if (conflict_)
        scene.marks = card_->highlights();
}

void ConflictTool::render()
{
    previous_->setText(tr("Previous step"));
    next_->setText(tr("Next step"));
    close_->setText(tr("Back to the draft"));
    why_->setText(tr("Show me why"));
    stepper_->setVisible(step_.has_value());
    why_->setVisible(!step_ && !events_.empty());
    if (!step_) {
        const Text plain(tr("These rules and givens cannot all be kept. Undo takes back the last."));
        card_->display(conflict_ ? ClueTeller(puzzle(), notation()).conflict(*conflict_)
                                 : Explanation{.title = title(), .titleRole = Role::Clash, .text = plain},
                       rules());
        return;
    }
    previous_->setEnabled(*step_ > 0);
    next_->setEnabled(*step_ + 1 < std::ssize(events_));
    Explanation told =
        explain(events_[*step_], trailAfter(*step_), {.notation = notation(), .guesses = GuessReason::Supposition});
    told.remark = tr("step %1 of %2").arg(*step_ + 1).arg(events_.size());
    told.lesson.reset();
    std::vector<Text> earlier;
    if (*step_ == 0)
        earlier.emplace_back(
            conflict_->refuted == conflict_->alone
                ? tr("The board now has only the clues that conflict.")
                : tr("No short proof has been found from those clues alone, so this one may use the others too."));
    card_->display(told, *conflict_->refuted.rules, earlier);
}

} // namespace pasapas
