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
      goBack_(newButton("hintGoBack", Look::Primary)),
      mend_(newButton("hintMend"))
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
    card_->footer().addLayout(newRow({goBack_, mend_, nullptr}));
    hide();

    connect(back_, &QToolButton::clicked, this, &HintPanel::goBack);
    connect(more_, &QToolButton::clicked, this, &HintPanel::advance);
    connect(act_, &QToolButton::clicked, this, &HintPanel::act);
    connect(goBack_, &QToolButton::clicked, this, &HintPanel::act);
    connect(mend_, &QToolButton::clicked, this,
            [this] { session_.act([mistake = pages_->advice().mistake](Game& game) { return mend(game, mistake); }); });
    connect(justDigit_, &QToolButton::clicked, this,
            [this] { session_.act([digit = plan_->digit().value()](Game& game) { return game.reveal(digit); }); });
    connect(close_, &QToolButton::clicked, this, &HintPanel::dismiss);
    connect(choices_, &QListWidget::currentRowChanged, this, [this](int row) { turnTo(row); });
    const auto jump = [this](int number) { turnTo(pages_->leadCount() + number - 1, Arrival::Jump); };
    connect(card_, &StepCard::stepChosen, this, jump);
    connect(&outline_->view(), &OutlineView::stepChosen, this, jump);
    connect(card_, &StepCard::linkChanged, this, [this] {
        // The card keeps its actions when the hint has gone.
        if (!page_)
            return;
        noteSeen();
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
    session_.countHint();
    pages_.emplace(std::move(advice));
    plan_ = choosing() ? nullptr : std::make_shared<const HintPlan>(pages_->advice(), pages_->events(), style);
    outline_->load(plan_);
    turnTo(firstPage());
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
        turnTo(index_ + 1);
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
        turnTo(index_ - 1, Arrival::Back);
}

void HintPanel::act()
{
    if (const auto technique = choosing() ? pages_->techniqueOn(index_) : std::nullopt)
        session_.noteHinted(*technique);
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
    concluded_.clear();
    hide();
    emit changed();
}

int HintPanel::firstPage() const
{
    return pages_->advice().kind == Advice::Kind::Steps && plan_->isLong() ? warningPage : 0;
}

HintPages::Page HintPanel::pageAt(int index) const
{
    if (index == warningPage)
        return {.told = {.title = tr("A long way to the next digit"), .text = plan_->warning()},
                .more = tr("Follow the proof")};
    HintPages::Page page = pages_->page(index, settings_.notation());
    // An answer has a page before its proof already.
    if (plan_ && plan_->isLong() && firstPage() == 0 && index + 1 == pages_->leadCount())
        page.told.text += plan_->warning();
    return page;
}

void HintPanel::turnTo(int index, Arrival arrival)
{
    index_ = index;
    const Explanation& told = page_.emplace(pageAt(index)).told;
    const bool read = concluded_.contains(stepNumber());
    if (!told.lineByLine || told.links.empty() || choosing() || (read && arrival == Arrival::Jump))
        card_->rewind();
    else
        card_->openAt(read && arrival == Arrival::Back ? static_cast<int>(told.links.size()) - 1 : 0);
    show();
    card_->display(told, session_.game().rules(), page_->earlier);
    noteSeen();
    refresh();
}

void HintPanel::noteSeen()
{
    // A choice is on show merely because the list is at its row. It counts once it is applied.
    if (choosing())
        return;
    if (const auto technique = pages_->techniqueOn(index_); technique && pages_->advice().kind == Advice::Kind::Steps)
        session_.noteHinted(*technique);
    if (stepNumber() < 1 || card_->midway() || !concluded_.insert(stepNumber()).second)
        return;
    if (const auto taught = pages_->taught(index_); !taught.empty())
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
    page_ = pageAt(index_);
    card_->display(page_->told, session_.game().rules(), page_->earlier);
    refresh();
}

void HintPanel::refresh()
{
    listChoices();
    // The first page about a mistake does not say where it is.
    const bool secret = pages_->advice().kind == Advice::Kind::Mistake && index_ == 0;
    outline_->setVisible(plan_ && pages_->events().size() > 1 && !secret);
    outline_->display(stepNumber(), concluded_, settings_.notation());
    offerButtons();
    emit changed();
}

void HintPanel::offerButtons()
{
    const Advice& advice = pages_->advice();
    const auto offer = [](QToolButton* button, const QString& text, bool wanted) {
        button->setText(text);
        button->setVisible(wanted && !text.isEmpty());
    };
    const bool mistake = advice.kind == Advice::Kind::Mistake;
    const bool midway = card_->midway();
    const bool applies = !mistake && !midway && !page_->action.isEmpty();
    offer(act_, page_->action, applies);
    offer(justDigit_, tr("Just the digit"), plan_ && plan_->offersDigit() && !applies);
    offer(back_, tr("Back"), index_ > firstPage() && !choosing());
    back_->setToolTip(back_->text());
    offer(more_, midway ? tr("Next line") : page_->more, true);
    setPrimary(act_, page_->more.isEmpty());
    setPrimary(more_, !mistake && !page_->action.isEmpty());
    offer(goBack_, page_->action, mistake);
    offer(mend_, advice.mistake.kind == Mistake::Kind::WrongDigit ? tr("Erase it") : tr("Put it back"),
          mistake && index_ > 0);
    const bool clue = advice.kind == Advice::Kind::Steps && index_ >= 0 && index_ < pages_->leadCount();
    close_->setText(clue ? tr("I see it") : tr("Close"));
}

} // namespace pasapas
