#include "ui/play/hint_panel.h"

#include "ui/common/icons.h"

#include <QListWidget>

namespace pasapas {

HintPanel::HintPanel(Session& session, const Settings& settings)
    : session_(session),
      settings_(settings),
      choices_(new QListWidget),
      card_(new StepCard("hintCard")),
      back_(newButton("hintBack")),
      more_(newButton("hintMore")),
      act_(newButton("hintApply", Look::Primary)),
      close_(newButton("hintClose")),
      goBack_(newButton("hintGoBack", Look::Primary)),
      mend_(newButton("hintMend"))
{
    choices_->setObjectName(QStringLiteral("choices"));
    choices_->setFixedHeight(fontMetrics().height() * 11);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addWidget(choices_);
    layout->addWidget(card_);
    back_->setIcon(iconOf(Glyph::Back));
    back_->setToolButtonStyle(Qt::ToolButtonIconOnly);
    card_->footer().addLayout(newRow({back_, more_, act_, nullptr, close_}));
    card_->footer().addLayout(newRow({goBack_, mend_, nullptr}));
    hide();

    connect(back_, &QToolButton::clicked, this, [this] { turnTo(index_ - 1); });
    connect(more_, &QToolButton::clicked, this, &HintPanel::advance);
    connect(act_, &QToolButton::clicked, this, &HintPanel::act);
    connect(goBack_, &QToolButton::clicked, this, &HintPanel::act);
    connect(mend_, &QToolButton::clicked, this,
            [this] { session_.act([mistake = pages_->advice().mistake](Game& game) { return mend(game, mistake); }); });
    connect(close_, &QToolButton::clicked, this, &HintPanel::dismiss);
    connect(choices_, &QListWidget::currentRowChanged, this, &HintPanel::turnTo);
    connect(card_, &StepCard::stepChosen, this, [this](int number) { turnTo(pages_->leadCount() + number - 1); });
    connect(card_, &StepCard::linkChanged, this, &HintPanel::changed);
    // Before the page draws the new game, whose board the hint may not fit.
    connect(&session, &Session::started, this, &HintPanel::dismiss);
    connect(&session, &Session::changed, this, &HintPanel::dismiss);
    connect(&settings, &Settings::changed, this, &HintPanel::retranslateUi);
}

void HintPanel::ask(const Question& question)
{
    dismiss();
    job_.start(
        [game = session_.game(), question](const std::stop_token& stop) { return advise(game, question, {stop}); },
        [this](Advice advice) { present(std::move(advice)); });
}

void HintPanel::present(Advice advice)
{
    pages_.emplace(std::move(advice));
    session_.noteHint(pages_->advice().kind == Advice::Kind::Steps ? pages_->events() : std::vector<Event>());
    turnTo(0);
    if (choices_->isVisible())
        choices_->setFocus();
}

void HintPanel::advance()
{
    if (page_ && !page_->more.isEmpty())
        turnTo(index_ + 1);
    else if (page_ && !page_->action.isEmpty())
        act();
    else if (!job_.running())
        ask({});
}

void HintPanel::act()
{
    // A copy, because the move dismisses the hint.
    session_.act([pages = *pages_, index = index_](Game& game) { return pages.act(index, game); });
    dismiss();
}

void HintPanel::dismiss()
{
    job_.cancel();
    if (!pages_)
        return;
    pages_.reset();
    page_.reset();
    hide();
    emit changed();
}

void HintPanel::turnTo(int index)
{
    index_ = index;
    card_->rewind();
    show();
    retranslateUi();
    if (const auto taught = pages_->taught(index); !taught.empty())
        session_.amend([&taught](Game& game) { game.remember(taught); });
}

void HintPanel::listChoices()
{
    const QSignalBlocker blocker(choices_);
    const Advice& advice = pages_->advice();
    choices_->setVisible(advice.kind == Advice::Kind::Choices);
    choices_->setAccessibleName(tr("Steps available now"));
    const int count = advice.kind == Advice::Kind::Choices ? pages_->count() : 0;
    while (choices_->count() > count)
        delete choices_->takeItem(count);
    for (int row = 0; row < count; ++row) {
        if (row == choices_->count())
            choices_->addItem(QString());
        const auto& step = std::get<Step>(pages_->events()[row]);
        choices_->item(row)->setText(Names::technique(step.technique) + QStringLiteral(":  ") +
                                     summaryOf(step, advice.start.rules(), settings_.notation()).words);
    }
    choices_->setCurrentRow(index_);
}

void HintPanel::retranslateUi()
{
    if (!pages_)
        return;
    const Advice& advice = pages_->advice();
    const HintPages::Page& page = page_.emplace(pages_->page(index_, settings_.notation()));
    const auto offer = [](QToolButton* button, const QString& text, bool wanted) {
        button->setText(text);
        button->setVisible(wanted && !text.isEmpty());
    };
    const bool mistake = advice.kind == Advice::Kind::Mistake;
    listChoices();
    card_->display(page.told, session_.game().rules(), page.earlier);
    offer(back_, tr("Back"), index_ > 0 && advice.kind != Advice::Kind::Choices);
    back_->setToolTip(back_->text());
    offer(more_, page.more, true);
    offer(act_, page.action, !mistake);
    setPrimary(act_, page.more.isEmpty());
    setPrimary(more_, !mistake && !page.action.isEmpty());
    offer(goBack_, page.action, mistake);
    offer(mend_, advice.mistake.kind == Mistake::Kind::WrongDigit ? tr("Erase it") : tr("Put it back"),
          mistake && index_ > 0);
    close_->setText(advice.kind == Advice::Kind::Steps && index_ < pages_->leadCount() ? tr("I see it") : tr("Close"));
    emit changed();
}

} // namespace pasapas
