#include "ui/play/hint_panel.h"

#include "ui/common/icons.h"

#include <QListWidget>

namespace pasapas {

HintPanel::HintPanel(Session& session, const Settings& settings)
    : session_(session),
      settings_(settings),
      choices_(new QListWidget),
      outline_(new HintOutline),
      card_(new StepCard("hintCard")),
      back_(newButton("hintBack")),
      more_(newButton("hintMore")),
      act_(newButton("hintApply", Look::Primary)),
      justDigit_(newButton("hintDigit")),
      close_(newButton("hintClose")),
      goBack_(newButton("hintGoBack"))
{
    choices_->setObjectName(QStringLiteral("choices"));
    choices_->setFixedHeight(fontMetrics().height() * 11);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addWidget(choices_);
    layout->addWidget(outline_);
    layout->addWidget(card_);
    back_->setIcon(iconOf(Glyph::Back));
    back_->setToolButtonStyle(Qt::ToolButtonIconOnly);
    card_->footer().addLayout(newRow({back_, more_, act_, justDigit_, nullptr, close_}));
    card_->footer().addLayout(newRow({goBack_, nullptr}));
    hide();

    connect(back_, &QToolButton::clicked, this, &HintPanel::goBack);
    connect(more_, &QToolButton::clicked, this, &HintPanel::advance);
    connect(act_, &QToolButton::clicked, this, &HintPanel::act);
    connect(goBack_, &QToolButton::clicked, this, [this] {
        session_.act([move = stages_->advice().mistake.move](Game& game) { return game.rewind(move); });
    });
    connect(justDigit_, &QToolButton::clicked, this, [this] {
        session_.act([digit = stages_->plan()->digit().value()](Game& game) { return game.reveal(digit); });
    });
    connect(close_, &QToolButton::clicked, this, &HintPanel::dismiss);
    connect(choices_, &QListWidget::currentRowChanged, this, [this](int row) { turnTo(row); });
    const auto jump = [this](int number) { turnTo(stages_->indexOfStep(number), Arrival::Jump); };
    connect(card_, &StepCard::stepChosen, this, jump);
    connect(&outline_->view(), &OutlineView::stepChosen, this, jump);
    connect(card_, &StepCard::linkChanged, this, [this] {
        // The card keeps its actions when the hint has gone.
        if (!page_)
            return;
        stages_->noteSeen(session_, card_->midway());
        refresh();
    });
    // Before the page draws the new game, whose board the hint may not fit.
    connect(&session, &Session::started, this, &HintPanel::dismiss);
    connect(&session, &Session::changed, this, &HintPanel::dismiss);
    connect(&settings, &Settings::changed, this, &HintPanel::retranslateUi);
}

void HintPanel::ask(Question question)
{
    dismiss();
    question.style = settings_.isOn(Settings::easiestFirst) ? HintStyle::EasiestFirst : HintStyle::Shortest;
    asked_ = question;
    positions_ = std::make_shared<std::atomic<int>>(0);
    job_.start(
        [game = session_.game(), question, positions = positions_](const std::stop_token& stop) {
            return advise(game, question, {stop, [&positions](int count) { positions->store(count); }});
        },
        [this, style = question.style](Advice advice) { present(std::move(advice), style); });
}

QString HintPanel::progress() const
{
    const int count = positions_->load();
    if (asked_.kind == Question::Kind::Everything && count == 0)
        return tr("Looking for every step…");
    if (asked_.style == HintStyle::EasiestFirst)
        return count == 0 ? tr("Looking for the easiest way on…")
                          : tr("Looking for the easiest way on: %Ln position(s) so far…", nullptr, count);
    return count == 0 ? tr("Looking for the shortest proof…")
                      : tr("Looking for the shortest proof: %Ln position(s) so far…", nullptr, count);
}

void HintPanel::present(Advice advice, HintStyle style)
{
    dismiss();
    if (advice.kind != Advice::Kind::NoSolution && advice.kind != Advice::Kind::Undecided)
        session_.countHint();
    outline_->load(stages_.emplace(std::move(advice), style).plan());
    turnTo(stages_->firstIndex());
    if (choices_->isVisible())
        choices_->setFocus();
}

const Trail* HintPanel::trail() const
{
    if (!page_)
        return nullptr;
    const std::optional<Trail>& shown = card_->midway() ? page_->before : page_->trail;
    return shown ? &*shown : nullptr;
}

void HintPanel::advance()
{
    if (page_ && card_->midway())
        card_->turnLink(1);
    else if (page_ && !page_->more.isEmpty())
        turnTo(stages_->index() + 1);
    else if (page_ && !page_->action.isEmpty())
        act();
    else if (!job_.running())
        ask({});
}

void HintPanel::goBack()
{
    if (page_->told.lineByLine && card_->link() > 0)
        card_->turnLink(-1);
    else
        turnTo(stages_->index() - 1, Arrival::Back);
}

void HintPanel::act()
{
    stages_->act(session_);
    dismiss();
}

void HintPanel::dismiss()
{
    job_.cancel();
    if (!stages_)
        return;
    stages_.reset();
    page_.reset();
    hide();
    emit changed();
}

void HintPanel::turnTo(int index, Arrival arrival)
{
    stages_->turnTo(index);
    const Explanation& told = page_.emplace(stages_->page(settings_.notation())).told;
    if (const auto line = stages_->openingLine(told, arrival))
        card_->openAt(*line);
    else
        card_->rewind();
    show();
    card_->display(told, session_.game().rules(), page_->earlier);
    stages_->noteSeen(session_, card_->midway());
    refresh();
}

void HintPanel::listChoices()
{
    const QSignalBlocker blocker(choices_);
    const Advice& advice = stages_->advice();
    choices_->setVisible(advice.kind == Advice::Kind::Choices);
    choices_->setAccessibleName(tr("Steps available now"));
    const int count = advice.kind == Advice::Kind::Choices ? stages_->pages().count() : 0;
    while (choices_->count() > count)
        delete choices_->takeItem(count);
    for (int row = 0; row < count; ++row) {
        if (row == choices_->count())
            choices_->addItem(QString());
        const auto& step = std::get<Step>(stages_->pages().events()[row]);
        choices_->item(row)->setText(Names::technique(step.technique) + QStringLiteral(":  ") +
                                     summaryOf(step, advice.start.rules(), settings_.notation()).words);
    }
    choices_->setCurrentRow(stages_->index());
}

void HintPanel::retranslateUi()
{
    if (!stages_)
        return;
    page_ = stages_->page(settings_.notation());
    card_->display(page_->told, session_.game().rules(), page_->earlier);
    refresh();
}

void HintPanel::refresh()
{
    listChoices();
    // The first page about a mistake does not say where it is.
    const bool secret = stages_->aboutMistake() && stages_->index() == 0;
    outline_->setVisible(stages_->plan() && stages_->pages().events().size() > 1 && !secret);
    outline_->display(stages_->stepNumber(), stages_->concluded(), settings_.notation());
    offerButtons();
    emit changed();
}

void HintPanel::offerButtons()
{
    const auto offer = [](QToolButton* button, const QString& text, bool wanted) {
        button->setText(text);
        button->setVisible(wanted && !text.isEmpty());
    };
    const int index = stages_->index();
    const bool mistake = stages_->aboutMistake();
    const bool midway = card_->midway();
    const bool applies = (mistake || !midway) && !page_->action.isEmpty();
    offer(act_, page_->action, applies);
    offer(justDigit_, tr("Just the digit"), stages_->plan() && stages_->plan()->offersDigit() && !applies);
    offer(back_, tr("Back"), index > stages_->firstIndex() && !stages_->choosing());
    back_->setToolTip(back_->text());
    offer(more_, midway ? tr("Next line") : page_->more, true);
    setPrimary(act_, mistake || page_->more.isEmpty());
    setPrimary(more_, !mistake && !page_->action.isEmpty());
    const int taken = mistake ? session_.game().digitsSince(stages_->advice().mistake.move) : 0;
    offer(goBack_,
          taken == 0 ? tr("Go back to before the mistake") : tr("Go back, taking out %n digit(s)", nullptr, taken),
          mistake && index > 0);
    const bool clue = stages_->advice().kind == Advice::Kind::Steps && index >= 0 && stages_->stepNumber() < 1;
    close_->setText(clue ? tr("I see it") : tr("Close"));
}

} // namespace pasapas
