#include "ui/watch/watch_page.h"

#include "core/explain/boards.h"
#include "core/explain/questions.h"
#include "ui/common/busy_bar.h"
#include "ui/present/presenter.h"
#include "ui/transport/tree_panel.h"
#include "ui/watch/comparison.h"
#include "ui/watch/example_bar.h"
#include "ui/watch/method_bar.h"
#include "ui/watch/narration.h"
#include "ui/watch/overview.h"
#include "ui/watch/step_list.h"

#include <QAbstractSlider>
#include <QCheckBox>
#include <QKeyEvent>
#include <QRadioButton>
#include <QScrollArea>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

namespace pasapas {
namespace {

constexpr int treeTab = 1;
constexpr int overviewTab = 3;

} // namespace

WatchPage::WatchPage(const Session& session, Settings& settings)
    : Page(settings, "watchBoard", false),
      session_(session),
      methods_(new MethodBar),
      examples_(new ExampleBar),
      card_(new StepCard("stepCard")),
      fromGivens_(new QRadioButton),
      fromMine_(new QRadioButton),
      solveAgain_(newButton("solveAgain", Look::Primary)),
      useFillers_(newButton("useFillers", Look::Primary)),
      limit_(new Notice("limit")),
      tabs_(newTabs("watchTabs")),
      progress_(std::make_shared<std::atomic<int>>(0))
{
    declareActions();
    layOut();
    actionTable().refresh();
    connect(methods_, &MethodBar::changed, this, &WatchPage::record);
    connect(methods_, &MethodBar::changed, this, [this] {
        if (wantsShortest() && !playhead_.asksFirst())
            tabs_->setCurrentIndex(overviewTab);
    });
    connect(fromGivens_, &QRadioButton::clicked, this, &WatchPage::record);
    connect(fromMine_, &QRadioButton::clicked, this, &WatchPage::record);
    connect(solveAgain_, &QToolButton::clicked, this, &WatchPage::record);
    connect(useFillers_, &QToolButton::clicked, methods_, &MethodBar::tickFillers);
    connect(&session, &Session::started, this, [this] {
        fromMine_->setChecked(true);
        examples_->choose(nullptr);
    });
    connect(examples_, &ExampleBar::chosen, this, &WatchPage::exampleChosen);
    connect(&session, &Session::changed, this, &WatchPage::record);
    connect(&session, &Session::settled, this, &WatchPage::record);
    connect(&settings, &Settings::changed, this, &WatchPage::record);
    connect(&job_, &Job::runningChanged, this, &WatchPage::refresh);
    connect(&playhead_, &Playhead::moved, card_, &StepCard::rewind);
    connect(&playhead_, &Playhead::moved, this, &WatchPage::refresh);
    connect(card_, &StepCard::linkChanged, this, &WatchPage::refresh);
    connect(card_, &StepCard::pointed, &board(), &BoardWidget::point);
    connect(card_, &StepCard::lessonRequested, this, &Page::lessonRequested);
    warnAbout(session.game());
    connect(card_, &StepCard::stepChosen, &playhead_, &Playhead::seek);
    render();
}

void WatchPage::layOut()
{
    foot().addWidget(new Transport(playhead_, actionTable()));
    fromGivens_->setObjectName(QStringLiteral("fromGivens"));
    fromMine_->setObjectName(QStringLiteral("fromMine"));
    for (QRadioButton* choice : {fromMine_, fromGivens_})
        choice->setFocusPolicy(Qt::TabFocus);
    card_->footer().addLayout(newRow({fromMine_, fromGivens_, nullptr}));
    fromMine_->setChecked(true);
    card_->footer().addLayout(newRow({solveAgain_, nullptr}));
    card_->append(examples_);
    limit_->offer(useFillers_);

    const auto scrolling = [](QWidget* panel) {
        auto* area = new QScrollArea;
        area->setWidgetResizable(true);
        area->setFocusPolicy(Qt::NoFocus);
        area->setWidget(panel);
        panel->setObjectName(QStringLiteral("page"));
        return area;
    };
    tabs_->addTab(new StepList(playhead_, settings()), {});
    tabs_->addTab(new TreePanel(playhead_, settings()), {});
    tabs_->addTab(scrolling(new Comparison(playhead_)), {});
    tabs_->addTab(scrolling(new Overview(playhead_, settings())), {});
    auto* lower = new QFrame;
    QVBoxLayout* lowerLayout = makeCard(lower);
    lowerLayout->setContentsMargins(9, 4, 9, 6);
    lowerLayout->addWidget(tabs_);

    // The split stays put, so that nothing jumps as steps of different lengths go by.
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    for (QWidget* part : std::initializer_list<QWidget*>{card_, lower}) {
        part->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
        part->setMinimumHeight(fontMetrics().height() * 9);
        splitter->addWidget(part);
    }
    const auto share = [splitter](int tab) {
        splitter->setSizes(tab == treeTab || tab == overviewTab ? QList{420, 580} : QList{550, 450});
    };
    share(0);
    connect(tabs_, &QTabWidget::currentChanged, splitter, share);
    methods_->addControls({newCheckBox("askFirst", action(Settings::askFirst.key)), newButton(action("present"))});
    controls().addWidget(methods_);
    cards().addWidget(limit_);
    cards().addWidget(new BusyBar(job_, [this] { return progress(); }));
    cards().addWidget(splitter, 1);
}

void WatchPage::declareActions()
{
    const std::initializer_list<ActionRow> rows{
        {.name = "present",
         .text = [] { return tr("Pre&sent"); },
         .help = [] { return tr("Show it to a class, on the whole screen"); },
         .keys = {Qt::Key_P},
         .section = MenuSection::Steps,
         .apart = true,
         .inGuide = true,
         .run = [this] { present(); }},
        {.text = [] { return tr("Ask bef&ore telling"); },
         .help = [] { return tr("Put each step as a question before telling it, and hide the steps to come"); },
         .keys = {Qt::Key_A},
         .section = MenuSection::Steps,
         .setting = Settings::askFirst},
        {.help = [] { return tr("Look around; zoom in and out"); },
         .keysText = [] { return tr("In the tree: arrows, + and −"); }},
        {.help = [] { return tr("Choose the next or the previous node"); },
         .keysText = [] { return tr("In the tree: Page Down, Page Up"); }},
        {.help = [] { return tr("Go to the chosen node; fold or unfold its dead branch"); },
         .keysText = [] { return tr("In the tree: Enter; F"); }},
    };
    actionTable().addAll(HelpTopic::Watching, rows);
}

void WatchPage::render()
{
    fromGivens_->setText(tr("From the givens"));
    fromMine_->setText(tr("From my position"));
    solveAgain_->setText(tr("Solve"));
    useFillers_->setText(tr("Use the fillers"));
    tabs_->setTabText(0, tr("Steps"));
    tabs_->widget(0)->setAccessibleName(tr("Steps"));
    tabs_->setTabText(1, tr("Search tree"));
    tabs_->setTabText(2, tr("Compare methods"));
    tabs_->setTabText(overviewTab, tr("Overview"));
    refresh();
}

QString WatchPage::status() const
{
    if (!playhead_.solve())
        return {};
    const int step = playhead_.step() + (playhead_.asking() ? 1 : 0);
    const int depth = playhead_.step() > 0 ? playhead_.solve()->recording.summary(playhead_.step()).depth : 0;
    //: %3 is how many guesses are open.
    return depth > 0 ? tr("Step %L1 of %L2  ·  depth %3").arg(step).arg(playhead_.lastStep()).arg(depth)
                     : tr("Step %L1 of %L2").arg(step).arg(playhead_.lastStep());
}

void WatchPage::showEvent(QShowEvent* event)
{
    Page::showEvent(event);
    record();
}

void WatchPage::hideEvent(QHideEvent* event)
{
    Page::hideEvent(event);
    job_.cancel();
    playhead_.setPlaying(false);
}

bool WatchPage::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && focusKeeps(static_cast<QKeyEvent*>(event)->key())) {
        event->accept();
        return true;
    }
    return Page::event(event);
}

bool WatchPage::focusKeeps(int key) const
{
    const QWidget* focus = focusWidget();
    const bool tree =
        qobject_cast<const TreeView*>(focus) != nullptr || qobject_cast<const OutlineView*>(focus) != nullptr;
    switch (key) {
    case Qt::Key_Space: return qobject_cast<const QAbstractButton*>(focus) != nullptr;
    case Qt::Key_Left:
    case Qt::Key_Right:
        return tree || qobject_cast<const QAbstractSlider*>(focus) != nullptr || focus == tabs_->tabBar();
    case Qt::Key_PageUp:
    case Qt::Key_PageDown: return tree;
    default: return false;
    }
}

bool WatchPage::hasOwnPosition() const
{
    return !game().solved() && game().position() != game().start();
}

Method WatchPage::tickedMethod(const Rules& rules) const
{
    methods_->setRules(rules);
    return {methods_->techniques(), example_ ? std::nullopt : guessSeed_};
}

bool WatchPage::wantsShortest() const
{
    return methods_->shortest();
}

void WatchPage::exampleChosen()
{
    example_.reset();
    if (const ClassExample* example = examples_->current()) {
        example_.emplace(example->puzzle());
        methods_->tickOnly(example->techniques);
    }
    warnAbout(game());
    record();
    playhead_.seek(0);
}

void WatchPage::present()
{
    playhead_.setPlaying(false);
    presenter_ = new Presenter(this, playhead_, settings(), Presenter::Input::KeysOnly);
    presenter_->addActions({action(Settings::askFirst.key), action("nextGuess"), action("first"), action("last")});
    connect(presenter_, &Presenter::onward, this, [this] {
        if (playhead_.step() < playhead_.lastStep())
            playhead_.goOn();
    });
    connect(presenter_, &Presenter::backward, this, [this] {
        if (playhead_.step() > 0 || playhead_.asking())
            playhead_.goBack();
    });
    connect(presenter_, &QObject::destroyed, this, &WatchPage::refresh, Qt::QueuedConnection);
    refresh();
}

void WatchPage::record()
{
    if (!isVisible() || !session_.hasGame())
        return;
    if (settings().isOn(Settings::randomGuesses) != guessSeed_.has_value())
        guessSeed_ = guessSeed_ ? std::nullopt : std::optional(Random::freshSeed());
    playhead_.setAsksFirst(settings().isOn(Settings::askFirst));
    // The overview is a list of the answers.
    tabs_->setTabVisible(overviewTab, !playhead_.asksFirst());
    const Game& game = this->game();
    if (game.hidesRules()) {
        job_.cancel();
        playhead_.load(nullptr);
        refresh();
        return;
    }
    const Position start = hasOwnPosition() && fromMine_->isChecked() ? game.position() : game.start();
    const Method ticked = tickedMethod(game.rules());
    const auto method = wantsShortest() ? std::nullopt : std::optional(ticked);
    if (const SolvePtr& loaded = playhead_.solve();
        loaded && loaded->puzzle == game.puzzle() && loaded->recording.start() == start && loaded->method == method) {
        refresh();
        return;
    }
    limit_->hide();
    progress_ = std::make_shared<std::atomic<int>>(0);
    // Let go first: two long solves at once would double the memory.
    playhead_.load(nullptr);
    job_.start(
        [puzzle = game.puzzle(), start, method, progress = progress_](const std::stop_token& stop) {
            return std::make_shared<const Solve>(puzzle, start, method, stop, *progress);
        },
        [this](SolvePtr solve) {
            reportEnd(*solve);
            playhead_.load(std::move(solve));
        });
}

void WatchPage::reportEnd(const Solve& solve)
{
    const Outcome outcome = solve.recording.outcome();
    const auto lacks = [&solve](Technique filler) { return std::ranges::count(solve.method->techniques, filler) == 0; };
    useFillers_->setVisible(solve.method && (lacks(Technique::BasicFiller) || lacks(Technique::DeepFiller)));
    if (solve.method && outcome == Outcome::Unfinished)
        limit_->tell(Notice::Tone::Information, [steps = solve.recording.size()] {
            return tr("The solver stopped at its limit of %L1 steps, still without a solution.").arg(steps);
        });
    else if (solve.cut)
        limit_->tell(Notice::Tone::Information, [] {
            return tr("The search for the shortest solve gave up before the end. Untick it to watch the solver go all "
                      "the way.");
        });
    else if (!solve.method && outcome != Outcome::Solved)
        limit_->tell(Notice::Tone::Information, [outcome] {
            return outcome == Outcome::NoSolution
                       ? tr("Without a solution there is no shortest solve. Untick it to watch where the solver fails.")
                       : tr("The shortest solve stops where logic does, because there is more than one solution. "
                            "Untick it to watch the solver reach one of them.");
        });
}

QString WatchPage::progress() const
{
    const int count = progress_->load();
    if (!methods_->shortest())
        return tr("Solving: %Ln step(s) so far…", nullptr, count);
    return count == 0 ? tr("Looking for the shortest solve…")
                      : tr("Looking for the shortest solve: %1% of the work allowed…").arg(count);
}

Explanation WatchPage::opening() const
{
    const SolvePtr& solve = playhead_.solve();
    Explanation told{.title = tr("Watch the solver")};
    if (game().hidesRules()) {
        told.text = Text(tr("A rule that has not been read could overturn any step, so none is offered."));
    } else if (!solve) {
        told.text = Text(job_.running() ? QString() : tr("The solver was stopped before it had finished."));
    } else if (const ClassExample* example = examples_->current();
               example != nullptr && solve->method == Method{example->techniques}) {
        told.title = example->shownName();
        told.text = Text(example->shownPoint());
    } else if (!presenter_.isNull() && solve->recording.size() > 0) {
        told.text = Boards::rules(game().rules().plan());
    } else {
        told.text = Narration::opening(*solve);
    }
    return told;
}

Slide WatchPage::slide() const
{
    const SolvePtr& solve = playhead_.solve();
    if (!solve)
        return {opening(), Scene(game().puzzle())};
    const auto sceneOn = [&](const Trail& trail) {
        Scene scene(solve->puzzle, trail);
        if (settings().isOn(Settings::showCandidates))
            scene.showCandidates(trail.position());
        return scene;
    };
    const int number = playhead_.step() + (playhead_.asking() ? 1 : 0);
    Trail trail = solve->recording.after(std::max(0, number - 1));
    Slide slide{.told = opening(), .scene = sceneOn(trail), .place = status()};
    if (number > 0) {
        const Event event = solve->recording.event(number);
        const Voice voice{settings().notation(), solve->guessReason()};
        if (playhead_.asking()) {
            slide.told = Questions(trail, voice).before(event);
            return slide;
        }
        slide.told = explain(event, trail, voice);
        trail.follow(event);
        slide.before = std::exchange(slide.scene, sceneOn(trail));
    }
    if (number == playhead_.lastStep())
        (slide.told.conclusion.empty() ? slide.told.text : slide.told.conclusion) +=
            Narration::ending(*solve, game().solutions());
    return slide;
}

void WatchPage::refresh()
{
    const Slide shown = slide();
    const bool begun = playhead_.step() > 0 || playhead_.asking();
    examples_->setVisible(!begun || (example_ && playhead_.step() == playhead_.lastStep()));
    card_->display(shown.told, game().rules());
    Scene scene = card_->midway() && shown.before ? *shown.before : shown.scene;
    scene.marks = card_->highlights();
    display(std::move(scene));
    if (!presenter_.isNull())
        presenter_->display(shown);
    if (!shown.told.highlights.fading.empty() && settings().isOn(Settings::animate) &&
        (!playhead_.playing() || playhead_.speed() <= 2))
        board().startFading();

    for (QRadioButton* choice : {fromGivens_, fromMine_})
        choice->setVisible(!begun && hasOwnPosition());
    solveAgain_->setVisible(!playhead_.solve() && !job_.running() && !game().hidesRules());
    if (begun && !example_)
        emit peeked();
    emit statusChanged();
}

} // namespace pasapas
