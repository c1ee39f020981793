#include "ui/play/hint_panel.h"

#include "core/learn/progress_tracker.h"
#include "ui/common/icons.h"
#include "ui/play/novelty_box.h"

#include <QListWidget>

namespace pasapas {

HintPanel::HintPanel(Session& session, const Settings& settings, ProgressTracker& tracker)
    : session_(session),
      settings_(settings),
      tracker_(tracker),
      choices_(new QListWidget),
      outline_(new HintOutline),
      card_(new StepCard("hintCard")),
      novelty_(new NoveltyBox),
      buttons_(new QWidget),
      back_(newButton("hintBack")),
      more_(newButton("hintMore")),
      act_(newButton("hintApply", Look::Primary)),
      justDigit_(newButton("hintDigit")),
      searchOn_(newButton("hintSearchOn")),
      basics_(newButton("hintBasics")),
      close_(newButton("hintClose")),
      goBack_(newButton("hintGoBack"))
{
    choices_->setObjectName(QStringLiteral("choices"));
    choices_->setMinimumHeight(fontMetrics().height() * 4);
    choices_->setMaximumHeight(fontMetrics().height() * 11);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(choices_);
    layout->addWidget(outline_);
    layout->addWidget(card_, 1);
    back_->setIcon(iconOf(Glyph::Back));
    back_->setToolButtonStyle(Qt::ToolButtonIconOnly);
    card_->append(novelty_);
    auto* rows = new QVBoxLayout(buttons_);
    rows->setContentsMargins({});
    rows->addLayout(newRow({goBack_, nullptr}));
    rows->addLayout(newRow({back_, more_, act_, searchOn_, justDigit_, basics_, nullptr, close_}));
    for (QToolButton* onward : {more_, act_})
        onward->setMinimumWidth(fontMetrics().height() * 8);
    ignoreDoubleClicks(act_);
    buttons_->hide();
    hide();

    connect(back_, &QToolButton::clicked, this, &HintPanel::goBack);
    connect(more_, &QToolButton::clicked, this, &HintPanel::advance);
    connect(act_, &QToolButton::clicked, this, &HintPanel::act);
    connect(goBack_, &QToolButton::clicked, this, [this] {
        session_.act([move = stages_->advice().mistake.move](Game& game) { return game.rewind(move); });
    });
    connect(justDigit_, &QToolButton::clicked, this, [this] {
        session_.countHint();
        const Candidate digit = stages_->plan()->digit().value();
        session_.act([digit](Game& game) { return game.reveal(digit); });
        emit digitShown(digit.cell);
    });
    connect(searchOn_, &QToolButton::clicked, this, &HintPanel::searchOn);
    connect(basics_, &QToolButton::clicked, this, [this] { ask({Question::Kind::Basics}); });
    connect(novelty_, &NoveltyBox::lessonRequested, this,
            [this](Technique technique) { emit card_->lessonRequested({technique}); });
    connect(novelty_, &NoveltyBox::claimed, this, [this](Technique technique) {
        tracker_.setKnown({technique}, true);
        stages_->setKnown(tracker_.known());
        render();
    });
    connect(close_, &QToolButton::clicked, this, &HintPanel::dismiss);
    connect(choices_, &QListWidget::currentRowChanged, this,
            [this](int row) { turnTo(stages_->indexOfStep(row + 1)); });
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
    connect(&session, &Session::started, this, [this] { introduced_.clear(); });
    connect(&session, &Session::changed, this, &HintPanel::dismiss);
    connect(&settings, &Settings::changed, this, &HintPanel::render);
}

Learner HintPanel::learner() const
{
    return {settings_.isOn(Settings::easiestFirst) ? std::set<Technique>() : tracker_.known(),
            session_.game().fullyNoted() || settings_.isOn(Settings::automaticCandidates)};
}

void HintPanel::ask(Question question)
{
    dismiss();
    if (const auto size = settings_.hintSize();
        question.kind == Question::Kind::Hint && size != Settings::HintSize::Automatic)
        question.kind = size == Settings::HintSize::Digit ? Question::Kind::NextDigit : Question::Kind::NextStep;
    asked_ = question;
    percent_ = std::make_shared<std::atomic<int>>(0);
    job_.start([game = session_.game(), question, pupil = learner(), percent = percent_](
                   const std::stop_token& stop) { return advise(game, question, pupil, stop, percent.get()); },
               [this](Advice advice) { present(std::move(advice)); });
}

void HintPanel::searchOn()
{
    constexpr int further = 5;
    Question again = asked_;
    again.effort = std::min<double>(again.effort * further, Question::mostEffort);
    ask(again);
}

QString HintPanel::progress() const
{
    return tr("Searching: %1% of the work allowed…").arg(percent_->load());
}

void HintPanel::present(Advice advice)
{
    using enum Advice::Kind;
    dismiss();
    if (advice.kind != NoSolution && advice.kind != Undecided && advice.kind != Limit && advice.kind != Reminder &&
        advice.kind != Unread)
        session_.countHint();
    if (advice.kind == Basics && !advice.proof.empty())
        session_.act([this, &advice](Game& game) {
            return settings_.isOn(Settings::automaticCandidates) ? game.take(advice.proof)
                                                                 : game.takeIntoNotes(advice.proof);
        });
    introduced_.insert(session_.game().record().hinted.begin(), session_.game().record().hinted.end());
    outline_->load(stages_.emplace(std::move(advice), tracker_.known()).plan());
    turnTo(stages_->firstIndex());
    if (choices_->isVisible()) {
        // The focus would choose the first row, and so pass over a page that comes before it.
        const QSignalBlocker blocker(choices_);
        choices_->setFocus();
        listChoices();
    }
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
    else if (page_ && stages_->advice().limit)
        searchOn();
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
    for (const auto& [technique, index] : std::exchange(introducing_, {}))
        introduced_.insert(technique);
    stages_.reset();
    page_.reset();
    buttons_->hide();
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
    buttons_->show();
    showPage();
    stages_->noteSeen(session_, card_->midway());
    refresh();
}

void HintPanel::showPage()
{
    const std::optional<Step>& step = page_->novelty;
    // The idea goes with the clue that names the technique or, where there is none, with its first step.
    const bool first = step && !introduced_.contains(step->technique) &&
                       introducing_.try_emplace(step->technique, stages_->index()).first->second == stages_->index();
    novelty_->display(step, session_.game().rules(), first);
    card_->display(page_->told, session_.game().rules(), page_->earlier);
}

void HintPanel::listChoices()
{
    const QSignalBlocker blocker(choices_);
    const Advice& advice = stages_->advice();
    const int count = stages_->listing() ? static_cast<int>(stages_->pages().events().size()) : 0;
    choices_->setVisible(count > 0);
    choices_->setAccessibleName(stages_->choosing() ? tr("Steps available now") : tr("Steps applied"));
    while (choices_->count() > count)
        delete choices_->takeItem(count);
    for (int row = 0; row < count; ++row) {
        if (row == choices_->count())
            choices_->addItem(QString());
        const auto& step = std::get<Step>(stages_->pages().events()[row]);
        choices_->item(row)->setText(Names::technique(step.technique) + QStringLiteral(":  ") +
                                     summaryOf(step, advice.start.rules(), settings_.notation()).words);
    }
    choices_->setCurrentRow(stages_->stepNumber() - 1);
}

void HintPanel::render()
{
    if (!stages_)
        return;
    page_ = stages_->page(settings_.notation());
    showPage();
    refresh();
}

void HintPanel::refresh()
{
    listChoices();
    // It names the cell and the techniques, which the clues, and the first page about a mistake, keep back.
    const bool secret = stages_->advice().kind == Advice::Kind::Steps
                            ? stages_->stepNumber() < 1
                            : stages_->aboutMistake() && stages_->index() == 0;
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
    const Advice& advice = stages_->advice();
    if (advice.kind == Advice::Kind::Limit || advice.kind == Advice::Kind::Undecided ||
        advice.kind == Advice::Kind::Unread)
        offer(justDigit_, tr("Show a digit"), advice.digit.has_value());
    else
        offer(justDigit_, tr("Just the digit"), stages_->plan() && stages_->plan()->offersDigit() && !applies);
    offer(searchOn_, tr("Search on"), advice.limit && index + 1 == stages_->pages().count());
    const auto technique = stages_->pages().techniqueOn(index);
    offer(basics_, tr("Clear the basics"),
          applies && advice.kind == Advice::Kind::Steps && advice.proof.size() == 1 && technique &&
              isBasic(*technique) &&
              (usesConstraints(*technique) ? placementsOf(advice.proof.front()).empty() : !page_->novelty));
    offer(back_, tr("Back"), !stages_->listing());
    back_->setEnabled(index > stages_->firstIndex());
    back_->setToolTip(back_->text());
    offer(more_, midway ? tr("Next line") : page_->more, true);
    setPrimary(act_, mistake || page_->more.isEmpty());
    setPrimary(more_, !mistake && !page_->action.isEmpty());
    const int taken = mistake ? session_.game().digitsSince(stages_->advice().mistake.move) : 0;
    offer(goBack_,
          taken == 0 ? tr("Go back to before the mistake")
                     : tr("Go back to before the mistake, taking out %n digit(s)", nullptr, taken),
          // With nothing done since, it would do just what the other button does.
          mistake && index > 0 && advice.mistake.move + 1 < session_.game().cursor());
    const bool clue = stages_->advice().kind == Advice::Kind::Steps && index >= 0 && stages_->stepNumber() < 1;
    close_->setText(clue ? tr("I see it") : tr("Close"));
}

} // namespace pasapas
