#include "ui/watch/watch_page.h"

#include "ui/common/busy_bar.h"
#include "ui/transport/tree_panel.h"
#include "ui/watch/comparison.h"
#include "ui/watch/method_bar.h"
#include "ui/watch/narration.h"
#include "ui/watch/overview.h"
#include "ui/watch/step_list.h"

#include <QAbstractSlider>
#include <QKeyEvent>
#include <QRadioButton>
#include <QScrollArea>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

namespace pasapas {

WatchPage::WatchPage(const Session& session, Settings& settings)
    : Page(settings, "watchBoard", false),
      session_(session),
      methods_(new MethodBar),
      card_(new StepCard("stepCard")),
      fromGivens_(new QRadioButton),
      fromMine_(new QRadioButton),
      solveAgain_(newButton("solveAgain", Look::Primary)),
      useFillers_(newButton("useFillers", Look::Primary)),
      limit_(new Notice("limit")),
      tabs_(newTabs("watchTabs")),
      progress_(std::make_shared<std::atomic<int>>(0))
{
    layOut();
    listTreeKeys();
    actionTable().refresh();
    connect(methods_, &MethodBar::changed, this, &WatchPage::record);
    connect(methods_, &MethodBar::changed, this, [this] {
        if (methods_->shortest())
            tabs_->setCurrentIndex(tabs_->count() - 1);
    });
    connect(fromGivens_, &QRadioButton::clicked, this, &WatchPage::record);
    connect(fromMine_, &QRadioButton::clicked, this, &WatchPage::record);
    connect(solveAgain_, &QToolButton::clicked, this, &WatchPage::record);
    connect(useFillers_, &QToolButton::clicked, methods_, &MethodBar::tickFillers);
    connect(&session, &Session::started, this, [this] {
        fromMine_->setChecked(true);
        warnAbout(session_.game().solutions());
    });
    connect(&session, &Session::changed, this, &WatchPage::record);
    connect(&settings, &Settings::changed, this, &WatchPage::record);
    connect(&job_, &Job::runningChanged, this, &WatchPage::refresh);
    connect(&playhead_, &Playhead::moved, card_, &StepCard::rewind);
    connect(&playhead_, &Playhead::moved, this, &WatchPage::refresh);
    connect(card_, &StepCard::linkChanged, this, &WatchPage::refresh);
    connect(card_, &StepCard::pointed, &board(), &BoardWidget::point);
    connect(card_, &StepCard::lessonRequested, this, &Page::lessonRequested);
    warnAbout(session.game().solutions());
    connect(card_, &StepCard::stepChosen, &playhead_, &Playhead::seek);
    retranslateUi();
}

void WatchPage::layOut()
{
    constexpr int treeTab = 1;
    constexpr int overviewTab = 3;
    below().addWidget(new Transport(playhead_, actionTable()));
    fromGivens_->setObjectName(QStringLiteral("fromGivens"));
    fromMine_->setObjectName(QStringLiteral("fromMine"));
    for (QRadioButton* choice : {fromMine_, fromGivens_}) {
        choice->setFocusPolicy(Qt::TabFocus);
        card_->footer().addWidget(choice);
    }
    fromMine_->setChecked(true);
    card_->footer().addLayout(newRow({solveAgain_, nullptr}));
    limit_->offer(useFillers_);

    auto* comparison = new QScrollArea;
    comparison->setWidgetResizable(true);
    comparison->setFocusPolicy(Qt::NoFocus);
    comparison->setWidget(new Comparison(playhead_));
    comparison->widget()->setObjectName(QStringLiteral("page"));
    tabs_->addTab(new StepList(playhead_, settings()), {});
    tabs_->addTab(new TreePanel(playhead_, settings()), {});
    tabs_->addTab(comparison, {});
    tabs_->addTab(new Overview(playhead_, settings()), {});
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
    beside().insertWidget(0, methods_);
    beside().addWidget(limit_);
    beside().addWidget(new BusyBar(job_, [this] { return progress(); }));
    beside().addWidget(splitter, 1);
}

void WatchPage::listTreeKeys()
{
    const std::initializer_list<ActionRow> rows{
        {.help = [] { return tr("Look around; zoom in and out"); },
         .keysText = [] { return tr("In the tree: arrows, + and −"); }},
        {.help = [] { return tr("Choose the next or the previous node"); },
         .keysText = [] { return tr("In the tree: Page Down, Page Up"); }},
        {.help = [] { return tr("Go to the chosen node; fold or unfold its dead branch"); },
         .keysText = [] { return tr("In the tree: Enter; F"); }},
    };
    actionTable().addAll(HelpTopic::Watching, rows);
}

void WatchPage::retranslateUi()
{
    fromGivens_->setText(tr("From the givens"));
    fromMine_->setText(tr("From my position"));
    solveAgain_->setText(tr("Solve"));
    useFillers_->setText(tr("Use the fillers"));
    tabs_->setTabText(0, tr("Steps"));
    tabs_->widget(0)->setAccessibleName(tr("Steps"));
    tabs_->setTabText(1, tr("Search tree"));
    tabs_->setTabText(2, tr("Compare methods"));
    tabs_->setTabText(3, tr("Overview"));
    refresh();
}

QString WatchPage::status() const
{
    if (!playhead_.solve())
        return {};
    const int step = playhead_.step();
    const int depth = step > 0 ? playhead_.solve()->recording.summary(step).depth : 0;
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
    const Game& game = session_.game();
    return !game.solved() && game.position() != game.start();
}

void WatchPage::record()
{
    if (!isVisible() || !session_.hasGame())
        return;
    if (settings().isOn(Settings::randomGuesses) != guessSeed_.has_value())
        guessSeed_ = guessSeed_ ? std::nullopt : std::optional(Random::freshSeed());
    const Game& game = session_.game();
    const Position start = hasOwnPosition() && fromMine_->isChecked() ? game.position() : game.start();
    methods_->setRules(game.rules());
    const auto method = methods_->shortest() ? std::nullopt : std::optional(Method{methods_->techniques(), guessSeed_});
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
                      : tr("Looking for the shortest solve: %Ln position(s) so far…", nullptr, count);
}

Explanation WatchPage::opening() const
{
    return {.title = tr("Watch the solver"),
            .text = playhead_.solve()
                        ? Narration::opening(*playhead_.solve())
                        : Text(job_.running() ? QString() : tr("The solver was stopped before it had finished."))};
}

void WatchPage::refresh()
{
    const SolvePtr& solve = playhead_.solve();
    const int number = playhead_.step();
    Scene scene(session_.game().puzzle());
    Explanation told = opening();
    auto trail = solve ? std::optional(solve->recording.after(std::max(0, number - 1))) : std::nullopt;
    const auto event = solve && number > 0 ? std::optional(solve->recording.event(number)) : std::nullopt;
    if (trail && event)
        told = explain(*event, *trail, {settings().notation(), solve->guessReason()});
    if (solve && number == playhead_.lastStep())
        told.text += Narration::ending(*solve, session_.game().solutions());
    card_->display(told, session_.game().rules());
    if (trail) {
        if (event && !card_->midway())
            trail->follow(*event);
        scene = Scene(solve->puzzle, *trail);
        if (settings().isOn(Settings::showCandidates))
            scene.showCandidates(trail->position());
    }
    scene.marks = card_->highlights();
    display(std::move(scene));
    if (!told.highlights.fading.empty() && settings().isOn(Settings::animate) &&
        (!playhead_.playing() || playhead_.speed() <= 2))
        board().startFading();

    for (QRadioButton* choice : {fromGivens_, fromMine_})
        choice->setVisible(number == 0 && hasOwnPosition());
    if (number > 0)
        emit peeked();
    solveAgain_->setVisible(!solve && !job_.running());
    emit statusChanged();
}

} // namespace pasapas
