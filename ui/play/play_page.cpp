#include "ui/play/play_page.h"

#include "core/explain/boards.h"
#include "ui/common/busy_bar.h"
#include "ui/common/clock_text.h"
#include "ui/common/icons.h"
#include "ui/play/colour_bar.h"

#include <QMenu>

namespace pasapas {

PlayPage::PlayPage(Session& session, Settings& settings, QAction* newGame)
    : Page(settings, "playBoard", true),
      session_(session),
      more_(newButton("moreHelp")),
      palette_(new Palette(session, board(), this)),
      hints_(new HintPanel(session, settings)),
      verdict_(new Notice("verdict"))
{
    declareEntryActions();
    declareHintActions();
    declareMarkActions();
    typo_ = newButton(action("findTypo"));
    guide_ = new GuideCard({action("fillNotes"), action("watchThis"), action("pause"), newGame, action("replay"),
                            action("bookmark"), action("toBookmark")});
    below().addWidget(palette_);
    typo_->setVisible(false);
    notice().offer(typo_);
    QToolButton* hint = newButton(action("hint"), Look::Primary);
    hint->setMinimumWidth(fontMetrics().height() * 5);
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
    beside().insertLayout(0, newRow({hint, newButton(action("whyNot")), more_, nullptr, newButton(action("undo")),
                                     newButton(action("redo"))}));
    beside().addWidget(new ColourBar(*palette_, action("clearColours")));
    beside().addWidget(verdict_);
    beside().addWidget(new BusyBar(hints_->job(), [this] { return hints_->progress(); }));
    auto* studying = new BusyBar(session.studying(), [this] {
        return session_.game().solutions().settled ? tr("Rating the puzzle…") : tr("Looking for the solution…");
    });
    connect(studying, &BusyBar::cancelled, this, &PlayPage::studyCancelled);
    beside().addWidget(studying);
    beside().addWidget(hints_);
    beside().addWidget(guide_);
    beside().addStretch(1);

    tick_.setSingleShot(true);
    tick_.setTimerType(Qt::PreciseTimer);
    connect(&tick_, &QTimer::timeout, this, &PlayPage::refreshClock);
    connect(&session, &Session::started, this, &PlayPage::gameStarted);
    connect(&session, &Session::changed, this, &PlayPage::gameChanged);
    connect(&session, &Session::settled, this, &PlayPage::checkSolutions);
    connect(&session, &Session::amended, this, &PlayPage::refresh);
    connect(&session, &Session::finished, this, [this] {
        board().select(std::nullopt);
        if (this->settings().isOn(Settings::animate))
            board().startWave();
    });
    connect(&settings, &Settings::changed, this, &PlayPage::refresh);
    connect(palette_, &Palette::changed, this, &PlayPage::refresh);
    connect(palette_, &Palette::escaped, this, [this] {
        if (hints_->page() != nullptr || hints_->job().running())
            hints_->dismiss();
        else
            board().select(std::nullopt);
    });
    connect(palette_, &Palette::asked, this, [this](Candidate about) { hints_->ask({Question::Kind::WhyNot, about}); });
    connect(&hints_->job(), &Job::runningChanged, this, [this] {
        if (palette_->asking())
            palette_->setAsking(false);
    });
    connect(hints_, &HintPanel::changed, this, [this] {
        if (hints_->page() == nullptr)
            board().setFocus();
        refresh();
    });
    connect(&hints_->card(), &StepCard::lessonRequested, this, &Page::lessonRequested);
    connect(guide_, &GuideCard::practiceRequested, this, &Page::practiceRequested);
    connect(&hints_->card(), &StepCard::pointed, &board(), &BoardWidget::point);
    connect(&board(), &BoardWidget::selectionChanged, this, [this] {
        verdict_->hide();
        refresh();
    });
    retranslateUi();
}

void PlayPage::retranslateUi()
{
    more_->setText(tr("More"));
    refresh();
}

QString PlayPage::status() const
{
    QStringList parts;
    if (const QString& title = session_.game().record().title; !title.isEmpty())
        parts << fontMetrics().elidedText(title, Qt::ElideRight, fontMetrics().height() * 16);
    if (const QDate day = session_.game().record().daily; day.isValid())
        //: %1 is a date.
        parts << tr("Daily puzzle of %1").arg(QLocale().toString(day, QLocale::ShortFormat));
    if (!session_.game().rules().isClassic())
        parts << Boards::name(session_.game().rules().plan());
    if (const auto grade = session_.game().record().grade)
        parts << Names::grade(*grade, session_.game().record().rating);
    else if (session_.hasGame())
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
}

void PlayPage::setPaused(bool paused)
{
    paused_ = paused;
    session_.setAttended(showing_ && !paused);
    if (paused) {
        hints_->dismiss();
        verdict_->hide();
    }
    refresh();
}

void PlayPage::gameStarted()
{
    foundWrong_.clear();
    board().select(std::nullopt);
    setPaused(false);
    checkSolutions();
}

void PlayPage::checkSolutions()
{
    warnAbout(session_.game().solutions());
    typo_->setVisible(!session_.game().solutions().unique());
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
    verdict_->hide();
    std::erase_if(foundWrong_, [this](Candidate c) { return session_.game().entry(c.cell).digit != c.digit; });
    refresh();
}

Scene PlayPage::gameScene() const
{
    const Game& game = session_.game();
    const HintPages::Page* hint = hints_->page();
    const Trail* trail = hints_->trail();
    Scene scene = trail != nullptr ? Scene(game.puzzle(), *trail) : Scene(game);
    if (trail != nullptr)
        for (const Cell cell : game.playable())
            scene.notes[cell.index()] = game.marks(cell).notes & trail->position().candidates(cell);
    if (settings().isOn(Settings::showWrongDigits))
        scene.wrong = wrongCells(game);
    for (const Candidate wrong : foundWrong_)
        scene.wrong.insert(wrong.cell);

    // A hint's answer has the board to itself.
    if (const auto marked = palette_->marked(); marked && trail == nullptr)
        scene.marks = markNumber(game.puzzle().rules, scene.digits, *marked, settings().isOn(Settings::showOnlyPlaces));
    if (settings().isOn(Settings::showPairs) && hint == nullptr)
        scene.marks.add(markPairs(game.position()));
    if (hint != nullptr) {
        scene.marks.add(hints_->card().highlights());
    } else if (!palette_->marked()) {
        const auto cursor = board().cursorCell();
        scene.inHand = palette_->inHand() || !cursor ? palette_->inHand() : scene.digits.at(*cursor);
    }
    if (game.solved()) {
        scene.marks = {.tints = {{game.rules().cells(), Role::Placed}}};
        scene.colours = {};
        scene.supposed = {};
    }

    scene.covered = paused_;
    return scene;
}

void PlayPage::refresh()
{
    actionTable().refresh();
    palette_->setEnabled(isPlaying());
    more_->setEnabled(isPlaying());

    display(gameScene());
    guide_->setVisible(hints_->page() == nullptr);
    guide_->describe(session_, *palette_, paused_, scene());
    refreshClock();
}

void PlayPage::refreshClock()
{
    if (session_.clockRunning() && settings().isOn(Settings::showTimer))
        tick_.start(std::chrono::seconds(1) - session_.played() % std::chrono::seconds(1));
    emit statusChanged();
}

void PlayPage::toggleBookmark()
{
    session_.amend([](Game& game) { game.setBookmark(game.bookmark() ? std::nullopt : std::optional(game.cursor())); });
}

void PlayPage::askWhyNot()
{
    hints_->dismiss();
    palette_->setAsking(!palette_->asking());
}

void PlayPage::askAboutCell()
{
    if (const auto cell = board().cursorCell(); cell && !session_.game().grid().at(*cell))
        hints_->ask({Question::Kind::ThisCell, {*cell, {}}});
    else
        verdict_->tell(Notice::Tone::Information, [] { return tr("First select an empty cell."); });
}

void PlayPage::checkCell()
{
    const Game& game = session_.game();
    const auto cell = board().cursorCell();
    const auto digit = cell ? game.entry(*cell).digit : std::nullopt;
    if (!cell || !digit) {
        verdict_->tell(Notice::Tone::Information, [] { return tr("First select a cell that you have filled."); });
        return;
    }
    if (game.solutions().none() || !game.solutions().settled) {
        checkAll();
        return;
    }
    const Candidate checked{*cell, *digit};
    const bool wrong = wrongCells(game).contains(*cell);
    if (wrong)
        foundWrong_.push_back(checked);
    verdict_->tell(wrong ? Notice::Tone::Problem : Notice::Tone::Information, [this, checked, wrong] {
        //: %1 is a cell, and %2 the digit in it.
        return (wrong ? tr("%1 = %2 is wrong.") : tr("%1 = %2 is right."))
            .arg(Names::cell(session_.game().rules(), checked.cell, settings().notation()))
            .arg(checked.digit.value());
    });
    refresh();
}

void PlayPage::checkAll()
{
    const Game& game = session_.game();
    if (!game.solutions().settled) {
        if (!session_.studying().running())
            session_.study();
        verdict_->tell(Notice::Tone::Information,
                       [] { return tr("The solution is still being worked out. Try again in a moment."); });
        return;
    }
    if (game.solutions().none()) {
        verdict_->tell(Notice::Tone::Problem, [] { return tr("The puzzle has no solution to check against."); });
        return;
    }
    const CellSet wrong = wrongCells(game);
    for (const Cell cell : wrong)
        foundWrong_.push_back({cell, game.grid()[cell]});
    verdict_->tell(wrong.empty() ? Notice::Tone::Information : Notice::Tone::Problem, [count = wrong.size()] {
        return count == 0 ? tr("All your digits are right so far.") : tr("%n digit(s) are wrong.", nullptr, count);
    });
    refresh();
}

} // namespace pasapas
