#include "ui/watch/watch_page.h"

#include "ui/board/digit_pad.h"
#include "ui/card/step_card.h"
#include "ui/common/busy_bar.h"
#include "ui/common/splitter.h"
#include "ui/present/presenter.h"
#include "ui/transport/backtracking_panel.h"
#include "ui/transport/transport.h"
#include "ui/watch/comparison.h"
#include "ui/watch/example_bar.h"
#include "ui/watch/method_bar.h"
#include "ui/watch/overview.h"
#include "ui/watch/step_list.h"

#include <QAbstractSlider>
#include <QCheckBox>
#include <QKeyEvent>
#include <QRadioButton>
#include <QScrollArea>
#include <QTabWidget>

namespace pasapas {

WatchPage::WatchPage(const Session& session, Settings& settings)
    : Page(settings, "watchBoard", false),
      watching_(session, settings),
      narration_(watching_, settings),
      examples_(new ExampleBar(watching_)),
      card_(new StepCard("stepCard")),
      fromGivens_(new QRadioButton),
      fromMine_(new QRadioButton),
      solveAgain_(newButton("solveAgain", Look::Primary)),
      digits_(new DigitPad(this)),

      useFillers_(newButton("useFillers", Look::Primary)),
      limit_(new Notice("limit")),
      tabs_(newTabs("watchTabs"))
{
    declareActions();
    layOut();
    actionTable().refresh();

    Playhead& playhead = watching_.playhead();
    for (QRadioButton* choice : {fromGivens_, fromMine_})
        connect(choice, &QRadioButton::clicked, this, [this, choice] {
            watching_.wish([&](Watching::Wishes& wishes) { wishes.fromGivens = choice == fromGivens_; });
        });
    connect(solveAgain_, &QToolButton::clicked, &watching_, &Watching::solve);
    connect(useFillers_, &QToolButton::clicked, methods_, &MethodBar::tickFillers);
    connect(&watching_, &Watching::puzzleChanged, this, [this] { warnAbout(watching_.game()); });
    connect(&watching_, &Watching::changed, this, [this] {
        card_->rewind();
        render();
    });
    connect(&playhead, &Playhead::loaded, this, &WatchPage::solveLoaded);
    connect(&playhead, &Playhead::moved, this, &WatchPage::turnToWhatMatters);
    connect(card_, &StepCard::linkChanged, this, &WatchPage::render);
    connect(card_, &StepCard::pointed, &board(), &BoardWidget::point);
    connect(card_, &StepCard::lessonRequested, this, &Page::lessonRequested);
    connect(card_, &StepCard::stepChosen, &playhead, &Playhead::seek);
    connectChoosing();
    warnAbout(session.game());
    render();
}

void WatchPage::layOut()
{
    Playhead& playhead = watching_.playhead();
    fromGivens_->setObjectName(QStringLiteral("fromGivens"));
    fromMine_->setObjectName(QStringLiteral("fromMine"));
    for (QRadioButton* choice : {fromMine_, fromGivens_})
        choice->setFocusPolicy(Qt::TabFocus);
    card_->layout()->setContentsMargins(14, 8, 14, 8);
    card_->footer().addLayout(newRow({fromMine_, fromGivens_, solveAgain_, nullptr}));
    solversGuess_ = newButton(action("solversGuess"));
    QHBoxLayout* guesses = newRow({digits_, solversGuess_});
    guesses->setStretch(0, 1);
    card_->footer().addLayout(guesses);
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
    tabs_->addTab(new StepList(playhead, settings()), {});
    tabs_->addTab(new BacktrackingPanel(playhead, settings()), {});
    tabs_->addTab(scrolling(new Comparison(playhead, settings())), {});
    tabs_->addTab(scrolling(new Overview(playhead, settings())), {});
    auto* lower = new QFrame;
    QVBoxLayout* lowerLayout = makeCard(lower);
    lowerLayout->setContentsMargins(6, 0, 6, 4);
    lowerLayout->addWidget(tabs_);
    card_->setMinimumHeight(fontMetrics().height() * 9);
    lower->setMinimumHeight(fontMetrics().height() * 12);
    splitter_ = new Splitter("watchGrip", Qt::Vertical, card_, lower);

    methods_ =
        new MethodBar(watching_, newCheckBox("askFirst", action(Settings::askFirst.key)), examples_->menuButton());
    controls().addWidget(methods_);
    cards().addWidget(limit_);
    cards().addWidget(new BusyBar(watching_.job(), [this] { return narration_.progress(); }));
    cards().addWidget(splitter_, 1);
    foot().addWidget(new Transport(playhead, actionTable()));
}

void WatchPage::connectChoosing()
{
    connect(&board(), &BoardWidget::selectionChanged, this, [this] {
        if (board().cursorCell() != watching_.picked())
            watching_.pick(board().cursorCell());
    });
    connect(&board(), &BoardWidget::tapped, this, [this](Cell cell, Tap tap) {
        if (tap.again && !tap.doubled && tap.note && cell == watching_.picked())
            watching_.guess(*tap.note);
    });
    connect(digits_, &DigitPad::clicked, &watching_, &Watching::guess);
    connect(digits_, &DigitPad::typed, &watching_, &Watching::guess);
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
         .run = [this] { present(); }},
        {.text = [] { return tr("Ask bef&ore telling"); },
         .help = [] { return tr("Put each step as a question before telling it, and hide the steps to come"); },
         .keys = {Qt::Key_A},
         .section = MenuSection::Steps,
         .setting = Settings::askFirst},
        {.name = "solversGuess",
         .text = [] { return tr("As the solver would"); },
         .help = [] { return tr("In You choose, leave this guess to the solver"); },
         .keys = {Qt::Key_S},
         .run = [this] { watching_.guessAsTheSolver(); }},
        {.help = [] { return tr("Look around; zoom in and out"); },
         .keysText = [] { return tr("In the tree: arrows, + and −"); }},
        {.help = [] { return tr("Choose the next or the previous node"); },
         .keysText = [] { return tr("In the tree: Page Down, Page Up"); }},
        {.help = [] { return tr("Go to the chosen node; fold or unfold its dead branch"); },
         .keysText = [] { return tr("In the tree: Enter; F"); }},
    };
    actionTable().addAll(HelpTopic::Watching, rows);
}

std::optional<TreeShot> WatchPage::shownTree() const
{
    const SolvePtr& solve = playhead().solve();
    if (!solve || solve->tree.size() == 1)
        return std::nullopt;
    // Before it has branched, what is wanted is the whole.
    return treeShotOf(solve,
                      playhead().step() < solve->tree.node(1).entered ? playhead().lastStep() : playhead().step(),
                      settings().notation());
}

void WatchPage::showEvent(QShowEvent* event)
{
    Page::showEvent(event);
    watching_.setWatched(true);
}

void WatchPage::hideEvent(QHideEvent* event)
{
    Page::hideEvent(event);
    watching_.setWatched(false);
}

void WatchPage::shareRoom()
{
    const SolvePtr& solve = playhead().solve();
    if (!solve)
        return;
    // Set for the whole solve, so that nothing jumps as its steps go by.
    const bool branches = solve->tree.size() > 1 || solve->recording.waiting();
    const int lines = !branches ? 12 : BacktrackingPanel::stacks(splitter_->width()) ? 27 : 18;
    splitter_->widget(1)->setMinimumHeight(fontMetrics().height() * lines);
    splitter_->setUsualShare(branches ? 0.41 : 0.58);
}

void WatchPage::resizeEvent(QResizeEvent* event)
{
    Page::resizeEvent(event);
    shareRoom();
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
        return tree || qobject_cast<const QAbstractSlider*>(focus) != nullptr || focus == tabs_->tabBar() ||
               (focus == &board() && board().cursorCell());
    case Qt::Key_PageUp:
    case Qt::Key_PageDown: return tree;
    default: return false;
    }
}

void WatchPage::present()
{
    Playhead& playhead = watching_.playhead();
    playhead.setPlaying(false);
    presenter_ = new Presenter(this, playhead, settings(), Presenter::Subject::Solve);
    for (const char* name : {Settings::askFirst.key, "solversGuess", "over", "out", "nextGuess", "first", "last"})
        presenter_->addAction(action(name));
    connect(presenter_, &Presenter::onward, this, [&playhead] {
        if (playhead.canGoOn())
            playhead.goOn();
    });
    connect(presenter_, &Presenter::backward, this, [&playhead] {
        if (playhead.begun())
            playhead.goBack();
    });
    connect(presenter_, &Presenter::tapped, &watching_, &Watching::pick);
    connect(presenter_, &Presenter::digitChosen, &watching_, &Watching::guess);
    connect(presenter_, &QObject::destroyed, this, &WatchPage::render, Qt::QueuedConnection);
    presenter_->setCoda(new Comparison(playhead, settings()));
    render();
    if (tabs_->currentIndex() == CompareTab)
        presenter_->showCoda();
}

void WatchPage::solveLoaded()
{
    limit_->hide();
    const SolvePtr& solve = playhead().solve();
    if (!solve)
        return;
    const auto lacks = [&solve](Technique filler) {
        return std::ranges::count(solve->method->techniques, filler) == 0;
    };
    useFillers_->setVisible(solve->method && (lacks(Technique::BasicFiller) || lacks(Technique::DeepFiller)));
    if (const Wording shortfall = Narration::shortfall(*solve))
        limit_->tell(Notice::Tone::Information, shortfall);
    shareRoom();
}

void WatchPage::turnToWhatMatters()
{
    const SolvePtr& solve = playhead().solve();
    if (!solve)
        return;
    const int step = playhead().step();
    const Tab fitting = !solve->method && !playhead().asksFirst()                            ? OverviewTab
                        : !playhead().branched()                                             ? StepsTab
                        : solve->recording.method().byHand && step == solve->tree.solvedAt() ? CompareTab
                                                                                             : TreeTab;
    // Only as the step changes what matters, and never back to the list: the reader's own choice holds.
    if (std::exchange(fitting_, fitting) != fitting && fitting != StepsTab)
        tabs_->setCurrentIndex(fitting);
}

void WatchPage::render()
{
    const Playhead& playhead = watching_.playhead();
    const Game& game = watching_.game();
    const bool begun = playhead.begun();
    const Slide shown = narration_.slide(!presenter_.isNull());

    examples_->setVisible(!begun);
    fromGivens_->setText(tr("From the givens"));
    fromMine_->setText(tr("From my position"));
    (watching_.wishes().fromGivens ? fromGivens_ : fromMine_)->setChecked(true);
    for (QRadioButton* choice : {fromGivens_, fromMine_})
        choice->setVisible(!begun && watching_.hasOwnPosition());
    solveAgain_->setText(tr("Solve"));
    solveAgain_->setVisible(!playhead.solve() && !watching_.solving() && game.seesAll());
    useFillers_->setText(tr("Use the fillers"));

    solversGuess_->setVisible(playhead.choosing());
    digits_->setVisible(playhead.choosing());
    if (playhead.choosing()) {
        digits_->displayFigures(game.rules());
        digits_->offerOnly(watching_.options());
    }
    card_->display(shown.told, *shown.scene.rules);

    const QStringList titles{tr("Steps"), tr("Search tree"), tr("Compare methods"), tr("Overview")};
    for (int tab = 0; tab < titles.size(); ++tab)
        if (tabs_->tabText(tab) != titles[tab])
            tabs_->setTabText(tab, titles[tab]);
    tabs_->widget(StepsTab)->setAccessibleName(titles[StepsTab]);
    // The overview is a list of the answers.
    if (tabs_->isTabVisible(OverviewTab) == playhead.asksFirst())
        tabs_->setTabVisible(OverviewTab, !playhead.asksFirst());

    Scene scene = card_->midway() && shown.before ? *shown.before : shown.scene;
    scene.marks = card_->highlights();
    display(std::move(scene));
    board().setSelectable(playhead.choosing());
    if (!shown.told.highlights.fading.empty() && settings().isOn(Settings::animate) &&
        (!playhead.playing() || playhead.speed() <= 2))
        board().startFading();
    if (!presenter_.isNull())
        presenter_->display(shown);
    if (begun && watching_.example() == nullptr)
        emit peeked();
    emit statusChanged();
}

} // namespace pasapas
