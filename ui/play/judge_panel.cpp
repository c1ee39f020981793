#include "ui/play/judge_panel.h"

#include "core/explain/tellers/judgement.h"
#include "core/learn/progress_tracker.h"

namespace pasapas {
namespace {

bool isIdleChain(const Judgement& judgement)
{
    return judgement.subject == Judgement::Subject::Chain && !judgement.misstep && !judgement.proves();
}

} // namespace

JudgePanel::JudgePanel(Session& session, const Settings& settings, ProgressTracker& tracker)
    : session_(session),
      settings_(settings),
      tracker_(tracker),
      card_(new StepCard("judgeCard")),
      buttons_(new QWidget),
      apply_(newButton("judgeApply", Look::Primary)),
      nudge_(newButton("judgeNudge")),
      close_(newButton("judgeClose"))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(card_);
    card_->openFormula();
    buttons_->setLayout(newRow({apply_, nudge_, nullptr, close_}));
    buttons_->layout()->setContentsMargins({});
    buttons_->hide();
    hide();
    connect(apply_, &QToolButton::clicked, this, &JudgePanel::apply);
    connect(close_, &QToolButton::clicked, this, &JudgePanel::dismiss);
    connect(nudge_, &QToolButton::clicked, this, [this] {
        nudged_ = true;
        session_.countHint();
        render();
    });
    connect(card_, &StepCard::linkChanged, this, &JudgePanel::changed);
    connect(&settings, &Settings::changed, this, &JudgePanel::render);
}

void JudgePanel::judge(const Position& position, const Reasoning& reasoning)
{
    dismiss();
    job_.start(
        [position, reasoning](const std::stop_token& stop) {
            Judged judged{Trail(position), pasapas::judge(position, reasoning, stop), {}};
            if (isIdleChain(judged.judgement))
                judged.nudge = nudgeFor(position, judged.judgement.links);
            return judged;
        },
        [this](Judged judged) {
            judged_ = std::move(judged);
            nudged_ = false;
            card_->rewind();
            show();
            buttons_->show();
            render();
        });
}

bool JudgePanel::dismiss()
{
    job_.cancel();
    if (!std::exchange(judged_, std::nullopt))
        return false;
    hide();
    buttons_->hide();
    emit changed();
    return true;
}

bool JudgePanel::apply()
{
    if (!judged_ || !judged_->judgement.proves())
        return false;
    // The move dismisses the verdict.
    const Step step = judged_->judgement.step;
    if (!session_.game().record().hinted.contains(step.technique))
        tracker_.update([technique = step.technique, today = QDate::currentDate()](Progress& progress) {
            progress.noteProved(technique, today);
        });
    session_.act([&step](Game& game) { return game.conclude(step); });
    return true;
}

void JudgePanel::render()
{
    if (!judged_)
        return;
    const Judgement& judgement = judged_->judgement;
    const JudgementTeller teller(judgement, judged_->trail,
                                 {.notation = settings_.notation(), .brief = true, .noted = true});
    Explanation told = teller.verdict();
    if (nudged_) {
        const View view = teller.nudge(judged_->nudge);
        told.conclusion = view.text;
        told.highlights = view.highlights;
    }
    card_->display(told, judged_->trail.position().rules());
    apply_->setText(tr("Apply it as my move"));
    apply_->setToolTip(tr("It counts as no help (Enter)"));
    apply_->setVisible(judgement.proves());
    nudge_->setText(tr("How could it go on?"));
    nudge_->setToolTip(tr("It counts as a hint"));
    nudge_->setVisible(isIdleChain(judgement) && !nudged_);
    close_->setText(tr("Close"));
    emit changed();
}

} // namespace pasapas
