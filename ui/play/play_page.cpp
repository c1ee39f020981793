#include "ui/play/play_page.h"

#include "core/board/kinds/cages.h"
#include "core/explain/boards.h"
#include "ui/card/rules_card.h"
#include "ui/common/busy_bar.h"
#include "ui/common/clock_text.h"
#include "ui/common/icons.h"
#include "ui/play/cage_card.h"
#include "ui/play/first_hour_card.h"
#include "ui/play/judge_panel.h"
#include "ui/play/magnifier.h"
#include "ui/play/meaning_card.h"
#include "ui/tools/palette.h"
#include "ui/tools/tool_guide.h"
#include "ui/tools/workbench.h"

#include <QHideEvent>
#include <QMenu>

namespace pasapas {

PlayPage::PlayPage(Session& session, Settings& settings, ProgressTracker& tracker, QAction* newGame)
    : Page(settings, "playBoard", true),
      session_(session),
      tracker_(tracker),
      firstHour_(session, tracker, this),
      more_(newButton("moreHelp")),
      bench_(new Workbench(session, settings,
                           {this, board(), actionTable(), controls(), cards(), [this] { return isAwake(); },
                            [this] { return dismissVerdict(); }})),
      tools_(&bench_->tools()),
      hints_(new HintPanel(session, settings, tracker)),
      verdict_(new Notice("verdict")),
      keptNotes_(new Notice("keptNotes")),
      checks_(new Checks(session, settings, *verdict_, this)),
      magnifier_(new Magnifier(board())),
      welcome_(new Notice("welcome")),
      begin_(newButton("beginFirstHour"))
{
    declareGameActions();
    declareViewActions();
    declareHintActions();
    declareTutorActions();
    typo_ = newButton(action("findTypo"));
    guide_ = new GuideCard(actionTable(), newGame);
    keptNotes_->offer(newButton(action("completeNotes")));

    typo_->setVisible(false);
    notice().offer(typo_);
    QToolButton* hint = newButton(action("hint"), Look::Primary);
    hint->setMinimumWidth(fontMetrics().height() * 4);
    auto* menu = new QMenu(this);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        fillMenu(*menu, actionTable().where([](const ActionTable::Entry& entry) { return entry.row.inMore; }));
    });
    more_->setMenu(menu);
    more_->setPopupMode(QToolButton::InstantPopup);
    more_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    more_->setLayoutDirection(Qt::RightToLeft);
    // That puts the arrow after the word. A menu would take its direction from its button.
    menu->setLayoutDirection(layoutDirection());
    more_->setIcon(iconOf(Glyph::Down));
    // Qt leaves a button lit if the pointer moves off it while its menu is open.
    connect(menu, &QMenu::aboutToHide, this, [this] { more_->setAttribute(Qt::WA_UnderMouse, false); });
    bench_->layOut({hint, newButton(action("whyNot")), more_, nullptr,
                    newPair(newIconButton(action("undo")), newIconButton(action("redo")))});
    cards().addWidget(verdict_);
    cards().addWidget(keptNotes_);
    cards().addWidget(new BusyBar(hints_->job(), [this] { return hints_->progress(); }));
    auto* studying = new BusyBar(session.studying(), [this] {
        return session_.game().solutions().settled ? tr("Rating the puzzle…") : tr("Looking for the solution…");
    });
    connect(studying, &BusyBar::cancelled, this, &PlayPage::studyCancelled);
    cards().addWidget(studying);
    cards().addWidget(hints_, 1000);
    foot().addWidget(hints_->buttons());
    firstHourCard_ = new FirstHourCard(firstHour_, newGame);
    cards().addWidget(firstHourCard_, 1000);
    foot().addWidget(firstHourCard_->buttons());
    welcome_->offer(begin_);
    cards().addWidget(welcome_);
    cards().addWidget(guide_);
    cards().addWidget(magnifier_);

    cards().addStretch(1);

    tick_.setSingleShot(true);
    tick_.setTimerType(Qt::PreciseTimer);
    connect(&tick_, &QTimer::timeout, this, &PlayPage::refreshClock);
    connect(&session, &Session::started, this, &PlayPage::gameStarted);
    connect(&session, &Session::changed, this, &PlayPage::gameChanged);
    connect(&session, &Session::settled, this, &PlayPage::checkSolutions);
    connect(&session, &Session::amended, this, &PlayPage::render);
    connect(&session, &Session::finished, this, [this] {
        board().select(std::nullopt);
        if (this->settings().isOn(Settings::animate))
            board().startWave();
    });
    connect(&settings, &Settings::changed, this, &PlayPage::render);
    connectTools();
    connectFirstHour();
    connect(hints_, &HintPanel::digitShown, this, [this](Cell cell) { board().select(cell); });
    connect(hints_, &HintPanel::changed, this, [this] {
        if (hints_->page() == nullptr)
            board().setFocus();
        else
            for (Notice* message : {verdict_, welcome_})
                message->hide();
        render();
    });
    connect(&hints_->card(), &StepCard::lessonRequested, this, &Page::lessonRequested);
    connect(guide_, &GuideCard::practiceRequested, this, &PlayPage::retryRequested);
    connect(&hints_->card(), &StepCard::pointed, &board(), &BoardWidget::point);
    connect(&board(), &BoardWidget::selectionChanged, this, [this] {
        verdict_->hide();
        render();
    });
    render();
}

void PlayPage::connectFirstHour()
{
    connect(begin_, &QToolButton::clicked, this, &PlayPage::openFirstHour);
    connect(&firstHour_, &FirstHour::changed, this, &PlayPage::render);
    connect(&session_, &Session::changed, this, [this] {
        firstHourCard_->rewind();
        // The next digit that a beginner presses must not land on the one just written.
        if (firstHour_.turn() && firstHour_.turn()->praised)
            board().select(std::nullopt);
    });
    connect(firstHourCard_, &FirstHourCard::leaveRequested, this, [this] {
        if (!firstHour_.leave())
            emit gameNeeded();
        verdict_->tell(Notice::Tone::Information,
                       [] { return tr("To go on with the guided game, open Learn or the Help menu."); });
    });
    connect(firstHourCard_, &StepCard::pointed, &board(), &BoardWidget::point);
    connect(firstHourCard_, &StepCard::lessonRequested, this, &Page::lessonRequested);
}

void PlayPage::offerFirstHour()
{
    welcome_->tell(Notice::Tone::Information,
                   [] { return tr("New to sudoku? A guided game teaches it from the start, on a small board."); });
}

bool PlayPage::showFirstHour()
{
    const bool guided = firstHour_.turn() && !paused_ && hints_->page() == nullptr && !judging() && !tools_->asking();
    bench_->palette().pointAt(guided ? firstHourCard_->describe(*tools_, board().cursorCell(), settings().notation())
                                     : FirstHourTeller::Control::None);
    firstHourCard_->setVisible(guided);
    firstHourCard_->buttons()->setVisible(guided);
    begin_->setText(tr("Begin"));
    return guided;
}

void PlayPage::connectTools()
{
    connect(tools_, &Tools::changed, this, &PlayPage::render);
    connect(bench_, &Workbench::offered, this, &PlayPage::judge);
    connect(bench_, &Workbench::notesFilled, this, &PlayPage::tellKeptNotes);
    connect(bench_, &Workbench::remarked, this,
            [this](const Wording& remark) { verdict_->tell(Notice::Tone::Information, remark); });
    connect(tools_, &Tools::escaped, this, [this] {
        if (hints_->page() != nullptr || hints_->job().running())
            hints_->dismiss();
        else
            board().select(std::nullopt);
    });
    connect(tools_, &Tools::asked, this, [this](Candidate about) { hints_->ask({Question::Kind::WhyNot, about}); });
    connect(&hints_->job(), &Job::runningChanged, this, [this] {
        bench_->closeKeypad();
        if (tools_->asking())
            tools_->setAsking(false);
    });
}

QString PlayPage::status() const
{
    if (const auto stage = firstHour_.stage())
        return tr("Guided game: %1 of %2").arg(*stage + 1).arg(FirstHour::stageCount);
    QStringList parts;
    if (const QString& title = session_.game().record().title; !title.isEmpty())
        parts << fontMetrics().elidedText(title, Qt::ElideRight, fontMetrics().height() * 16);
    if (const QDate day = session_.game().record().daily; day.isValid())
        //: %1 is a date.
        parts << tr("Daily puzzle of %1").arg(QLocale().toString(day, QLocale::ShortFormat));
    // A name would be a guess at the rules that were not recognised, or tell what the fog hides.
    if (!session_.game().rules().isClassic() &&
        (session_.game().seesAll() || session_.game().rules().plan().annex.empty()))
        parts << Boards::name(session_.game().rules().plan());
    if (const auto grade = session_.game().record().grade)
        parts << Names::grade(*grade, session_.game().record().rating);
    else if (session_.hasGame() && !session_.game().hidesRules())
        parts << Names::solutions(session_.game().solutions());
    if (settings().isOn(Settings::showTimer))
        parts << clockText(session_.played());
    return dotted(parts);
}

void PlayPage::showEvent(QShowEvent* event)
{
    Page::showEvent(event);
    showing_ = true;
    setPaused(paused_);
}

void PlayPage::hideEvent(QHideEvent* event)
{
    Page::hideEvent(event);
    showing_ = false;
    session_.setAttended(false);
    // A window that is only minimised searches on.
    if (!event->spontaneous())
        hints_->job().cancel();
}

void PlayPage::setPaused(bool paused)
{
    paused_ = paused;
    session_.setAttended(showing_ && !paused);
    if (paused) {
        hints_->dismiss();
        verdict_->hide();
        dismissVerdict();
        if (meaning_ != nullptr)
            meaning_->dismiss();
    }
    render();
}

void PlayPage::gameStarted()
{
    dismissVerdict();
    welcome_->hide();
    keptNotes_->hide();
    board().select(std::nullopt);
    setPaused(false);
    checkSolutions();
}

void PlayPage::checkSolutions()
{
    warnAbout(session_.game());
    typo_->setVisible(!session_.game().solutions().unique() && !session_.game().hidesRules());
}

void PlayPage::studyCancelled()
{
    board().setFocus();
    if (!session_.game().solutions().settled)
        verdict_->tell(Notice::Tone::Information, [] {
            return tr("You can play on, but it is not known whether this puzzle has a solution. Checking your digits "
                      "starts the search again.");
        });
}

void PlayPage::gameChanged()
{
    welcome_->hide();
    verdict_->hide();
    keptNotes_->hide();
    dismissVerdict();
    render();
}

void PlayPage::render()
{
    const Game& game = session_.game();
    actionTable().refresh();
    more_->setText(tr("More"));
    more_->setEnabled(isPlaying());

    Scene shown = sceneToShow();
    shown.wrong = checks_->shownWrong();
    shown.covered = paused_;
    const bool guided = showFirstHour();
    if (guided) {
        shown.marks.add(firstHourCard_->highlights());
        shown.shadesHouses = shown.shadesHouses && shown.marks.houses.empty();
    }
    display(std::move(shown));
    const bool explaining = hints_->page() != nullptr || judging();
    // A setter's text needs the room more than the usual advice does.
    const bool yields = !game.rules().plan().annex.text.empty() && ToolGuide(game, settings(), *tools_).isIdle(scene());
    const bool telling = meaning_ != nullptr && !meaning_->isHidden();
    guide_->setVisible(!explaining && !guided && !yields && !telling);
    guide_->describe(session_, settings(), *tools_, scene());
    showRules(explaining);
    if (cage_ == nullptr && !kinds::cagesOf(game.rules().plan()).empty()) {
        cage_ = new CageCard(session_);
        cards().insertWidget(cards().indexOf(magnifier_), cage_);
    }
    if (cage_ != nullptr) {
        const bool wanted = isPlaying() && !explaining && settings().isOn(Settings::showCageSums);
        cage_->describe(wanted ? board().selection() : CellSet(), settings().notation());
    }
    bench_->refresh();
    // Enter then applies the verdict, and must not paint or write as well.
    tools_->setPressHeld(judging());
    magnifier_->refresh();
    refreshClock();
    if (!paused_ && !scene().marks.onlyPlaces.empty())
        session_.noteAid(Aid::Frames);
    if (settings().isOn(Settings::showWrongDigits) && game.playable().intersects(game.grid().filled()))
        session_.noteAid(Aid::Check);
}

void PlayPage::showRules(bool explaining)
{
    const Game& game = session_.game();
    const Plan& plan = game.rules().plan();
    const bool ruled = RulesCard::suits(plan) || !plan.annex.drawings.empty();
    if (rules_ == nullptr && ruled) {
        rules_ = new RulesCard;
        cards().insertWidget(cards().indexOf(guide_) + 1, rules_);
        tell_ = newButton(action("tellMeaning"));
        rules_->footer().addLayout(newRow({tell_, nullptr}));
        connect(rules_, &StepCard::pointed, &board(), &BoardWidget::point);
    }
    if (rules_ == nullptr)
        return;
    rules_->describe(game.known().rules, game.record().title, game.record().author, !game.trustsRules());
    rules_->setVisible(ruled && isPlaying() && !explaining);
    tell_->setVisible(action("tellMeaning")->isEnabled() && game.hidesRules() && game.solutions().settled &&
                      (meaning_ == nullptr || meaning_->isHidden()));
}

void PlayPage::askMeaning()
{
    if (meaning_ == nullptr) {
        meaning_ = new MeaningCard(session_);
        cards().insertWidget(cards().indexOf(hints_), meaning_);
        connect(meaning_, &MeaningCard::changed, this, &PlayPage::render);
        connect(&hints_->job(), &Job::runningChanged, meaning_, &MeaningCard::dismiss);
    }
    hints_->dismiss();
    meaning_->open();
}

void PlayPage::refreshClock()
{
    if (session_.clockRunning() && settings().isOn(Settings::showTimer))
        tick_.start(std::chrono::seconds(1) - session_.played() % std::chrono::seconds(1));
    emit statusChanged();
}

void PlayPage::askWhyNot()
{
    hints_->dismiss();
    tools_->setAsking(!tools_->asking());
}

void PlayPage::askAboutCell()
{
    if (const auto cell = board().cursorCell(); cell && !session_.game().grid().at(*cell))
        hints_->ask({Question::Kind::ThisCell, {*cell, {}}});
    else
        verdict_->tell(Notice::Tone::Information, [] { return tr("First select an empty cell."); });
}

void PlayPage::tellKeptNotes()
{
    if (const int kept = session_.game().partlyNoted().size(); kept > 0)
        keptNotes_->tell(Notice::Tone::Information, [kept] {
            return tr("Your own notes in %n cell(s) were kept, though they leave out some candidates.", nullptr, kept);
        });
}

void PlayPage::fillSingles()
{
    const int before = session_.game().grid().filled().size();
    // First, so that a finish that comes of it knows.
    if (Game(session_.game()).fillSingles())
        session_.noteAid(Aid::Singles);
    session_.act(&Game::fillSingles);
    verdict_->tell(Notice::Tone::Information, [count = session_.game().grid().filled().size() - before] {
        return count == 0 ? tr("There is no single to fill in: no cell has just one candidate, and no digit has just "
                               "one place.")
                          : tr("%n digit(s) filled in. Undo takes them all back.", nullptr, count);
    });
}

bool PlayPage::takeChain(const QString& text)
{
    return bench_->takeChain(text);
}

bool PlayPage::dismissVerdict()
{
    return judge_ != nullptr && judge_->dismiss();
}

bool PlayPage::judging() const
{
    return judge_ != nullptr && judge_->showing();
}

void PlayPage::judge(const Reasoning& reasoning)
{
    if (judge_ == nullptr) {
        judge_ = new JudgePanel(session_, settings(), tracker_);
        cards().insertWidget(cards().indexOf(hints_),
                             new BusyBar(judge_->job(), [] { return tr("Checking your reasoning…"); }));
        cards().insertWidget(cards().indexOf(hints_), judge_, 1000);
        foot().addWidget(judge_->buttons());
        connect(judge_, &JudgePanel::changed, this, &PlayPage::render);
        connect(&judge_->card(), &StepCard::lessonRequested, this, &Page::lessonRequested);
        connect(&judge_->card(), &StepCard::pointed, &board(), &BoardWidget::point);
        connect(&hints_->job(), &Job::runningChanged, judge_, &JudgePanel::dismiss);
        connect(&board(), &BoardWidget::pressed, judge_, &JudgePanel::apply);
    }
    hints_->dismiss();
    verdict_->hide();
    judge_->judge(bench_->position(), reasoning);
}

Scene PlayPage::sceneToShow() const
{
    const Game& game = session_.game();
    const Trail* trail = hints_->trail();
    if (trail == nullptr) {
        Scene own = hints_->page() != nullptr ? bench_->scene(hints_->card().highlights())
                    : judging()               ? bench_->scene(judge_->card().highlights())
                                              : bench_->scene();
        if (hints_->page() == nullptr && !judging() && settings().isOn(Settings::showPairs))
            own.marks.add(markPairs(game.position()));
        if (meaning_ != nullptr)
            own.pointed = meaning_->cells();
        if (game.solved()) {
            own.marks = {.tints = {{game.rules().cells(), Role::Placed}}};
            own.colours = {};
            own.supposed = {};
        }
        return own;
    }
    // A hint's answer has the board to itself, but for the notes.
    Scene answer(game.known(), *trail);
    answer.showPen(game);
    answer.showCandidates(trail->position());
    for (const Cell cell : settings().isOn(Settings::automaticCandidates) ? CellSet() : game.playable())
        answer.notes[cell.index()] &= game.marks(cell).notes;
    answer.marks = hints_->card().highlights();
    return answer;
}

} // namespace pasapas
