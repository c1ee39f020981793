#include "ui/shell/main_window.h"

#include "core/formats/puzzle_reader.h"
#include "core/logic/grading.h"
#include "core/logic/rating.h"
#include "core/setter/generator.h"
#include "ui/common/busy_bar.h"
#include "ui/common/icons.h"
#include "ui/create/create_page.h"
#include "ui/play/play_page.h"
#include "ui/shell/help.h"
#include "ui/watch/watch_page.h"

#include <QApplication>
#include <QClipboard>
#include <QCloseEvent>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>
#include <QStackedWidget>

namespace pasapas {
namespace {

QString languageOf(const Settings& settings)
{
    return settings.language().isEmpty() ? systemLanguage() : settings.language();
}

/// Applied before any widget is made, so that none is polished twice.
ThemeChoice appliedTheme(const Settings& settings)
{
    Theme::apply(settings.theme());
    return settings.theme();
}

} // namespace

MainWindow::MainWindow(const Places& places)
    : settings_(places.settingsFile),
      translation_(languageOf(settings_)),
      theme_(appliedTheme(settings_)),
      session_(places.gamesFolder),
      actions_(this),
      play_(new PlayPage(session_, settings_, actions_.newGame)),
      watch_(new WatchPage(session_, settings_)),
      create_(new CreatePage(settings_)),
      pages_(new QStackedWidget),
      status_(newMutedLabel("status", false)),
      pause_(newButton(play_->pageActions().pause, Look::Flat)),
      unsaved_(new Notice("unsaved"))
{
    setWindowTitle(QStringLiteral("Pas a Pas"));
    setWindowIcon(applicationIcon());
    setMenuBar(new Menus(actions_, *play_, *watch_, settings_));
    for (Page* page : std::initializer_list<Page*>{play_, watch_, create_}) {
        pages_->addWidget(page);
        connect(page, &Page::statusChanged, this, &MainWindow::refreshHeader);
    }
    play_->addMessage(unsaved_);
    play_->addMessage(new BusyBar(generating_, [] { return tr("Making a new puzzle…"); }));
    auto* central = new QWidget;
    auto* layout = new QVBoxLayout(central);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeHeader());
    layout->addWidget(pages_, 1);
    setCentralWidget(central);
    if (!restoreGeometry(settings_.windowGeometry()))
        resize(QSize(1180, 800).boundedTo(screen()->availableSize() - QSize(20, 40)));

    connectActions();
    connect(&settings_, &Settings::changed, this, &MainWindow::applySettings);
    connect(&session_, &Session::started, this, &MainWindow::rateGame);
    connect(&session_, &Session::saved, this, [this](const QString& problem) {
        if (problem.isEmpty())
            unsaved_->hide();
        else
            unsaved_->tell(Notice::Tone::Problem, [problem] { return problem; });
    });
    showPage(play_);
    openFirstGame();
}

MainWindow::~MainWindow()
{
    // The pages refer to the session and the settings, which would otherwise be gone before them.
    hide();
    delete takeCentralWidget();
}

QWidget* MainWindow::makeHeader()
{
    auto* header = new QWidget;
    header->setObjectName(QStringLiteral("header"));
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins(12, 2, 12, 8);
    row->setSpacing(6);
    for (QAction* page : actions_.pages) {
        QToolButton* button = newButton(page);
        button->setMinimumWidth(fontMetrics().height() * 6);
        row->addWidget(button);
    }
    row->addStretch(1);
    row->addWidget(status_);
    row->addWidget(pause_);
    return header;
}

void MainWindow::connectActions()
{
    const auto on = [this](QAction* action, auto slot) { connect(action, &QAction::triggered, this, slot); };
    on(actions_.newGame, [this] { newGame(settings_.grade()); });
    for (const auto& [grade, action] : actions_.newOfGrade)
        on(action, [this, chosen = grade] { newGame(chosen); });
    on(actions_.pages[0], [this] { showPage(play_); });
    on(actions_.pages[1], [this] { showPage(watch_); });
    on(actions_.pages[2], [this] { showPage(create_); });
    on(actions_.typePuzzle, [this] { showPage(create_); });
    on(play_->pageActions().watch, [this] { showPage(watch_); });
    on(actions_.paste, &MainWindow::paste);
    on(actions_.copy, &MainWindow::copy);
    on(actions_.quit, &QWidget::close);
    on(actions_.fullScreen, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    on(actions_.keys, [this] { Help::showKeys(this); });
    on(actions_.about, [this] { Help::showAbout(this); });
    connect(create_, &CreatePage::playRequested, this, [this] { play(create_->puzzle(), play_); });
    connect(create_, &CreatePage::watchRequested, this, [this] { play(create_->puzzle(), watch_); });
}

void MainWindow::applySettings()
{
    translation_.switchTo(languageOf(settings_));
    if (settings_.theme() != theme_)
        theme_ = appliedTheme(settings_);
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::ThemeChange && theme_ == ThemeChoice::System)
        QTimer::singleShot(0, this, [this] { theme_ = appliedTheme(settings_); });
    return QMainWindow::event(event);
}

Page& MainWindow::currentPage() const
{
    return *qobject_cast<Page*>(pages_->currentWidget());
}

void MainWindow::showPage(Page* page)
{
    pages_->setCurrentWidget(page);
    actions_.pages[pages_->currentIndex()]->setChecked(true);
    refreshHeader();
}

void MainWindow::refreshHeader()
{
    status_->setText(currentPage().status());
    pause_->setVisible(&currentPage() == play_ && settings_.isOn(Settings::showTimer));
}

void MainWindow::openFirstGame()
{
    const QString problem = session_.resumeLatest();
    if (!session_.hasGame()) {
        // An easy puzzle takes a millisecond or two, and the window should open on a board.
        Random random(Random::freshSeed());
        session_.start(Game(generate({.symmetry = Symmetry::Rotate}, random).value_or(Puzzle()), Grade::Easy), true);
    }
    if (!problem.isEmpty())
        play_->notice().tell(Notice::Tone::Problem, [problem] { return problem; });
}

void MainWindow::newGame(Grade grade)
{
    settings_.setGrade(grade);
    showPage(play_);
    const Order order{.grade = grade,
                      .symmetry = settings_.isOn(Settings::symmetricGivens) ? Symmetry::Rotate : Symmetry::None};
    generating_.start(
        [order](const std::stop_token& stop) {
            Random random(Random::freshSeed());
            return generate(order, random, stop);
        },
        [this, grade](const std::optional<Puzzle>& puzzle) {
            if (puzzle)
                session_.start(Game(*puzzle, grade), true);
        });
}

void MainWindow::play(const Puzzle& puzzle, Page* page)
{
    generating_.cancel();
    if (puzzle != session_.game().puzzle() || session_.game().solved())
        session_.start(Game(puzzle), false);
    showPage(page);
}

void MainWindow::rateGame()
{
    const Game& game = session_.game();
    rating_.cancel();
    if (game.record().rating || !game.solutions().unique())
        return;
    rating_.start(
        [puzzle = game.puzzle()](const std::stop_token& stop) {
            return std::pair(gradeOf(puzzle, stop), rate(puzzle, stop).tenths);
        },
        [this](std::pair<Grade, int> rated) {
            session_.amend(
                [rated](Game& amended) { std::tie(amended.record().grade, amended.record().rating) = rated; });
        });
}

void MainWindow::paste()
{
    const QString text = QApplication::clipboard()->text();
    const auto reading = PuzzleReader::first(text);
    if (const Sheet* sheet = reading ? std::get_if<Sheet>(&*reading) : nullptr) {
        if (&currentPage() == create_)
            create_->edit(sheet->puzzle);
        else
            play(sheet->puzzle, &currentPage());
        return;
    }
    // Read again for each language, since the cause comes ready translated.
    currentPage().notice().tell(Notice::Tone::Problem, [text] {
        const auto failed = PuzzleReader::first(text);
        //: %1 names the line and the cause.
        return failed ? tr("The puzzle could not be pasted. %1").arg(std::get<ReadError>(*failed).message())
                      : tr("There is no puzzle on the clipboard. Copy its 81 cells, with a dot or a 0 for each blank.");
    });
}

void MainWindow::copy()
{
    const Puzzle& puzzle = &currentPage() == create_ ? create_->puzzle() : session_.game().puzzle();
    QApplication::clipboard()->setText(QString::fromStdString(puzzle.givens.line()));
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!session_.save() && !session_.game().moves().empty()) {
        QMessageBox question(QMessageBox::Warning, windowTitle(),
                             tr("The game could not be saved. If you quit now, your latest moves will be lost."),
                             QMessageBox::Cancel, this);
        const QPushButton* quit = question.addButton(tr("Quit anyway"), QMessageBox::DestructiveRole);
        question.exec();
        if (question.clickedButton() != quit) {
            event->ignore();
            return;
        }
    }
    settings_.setWindowGeometry(saveGeometry());
    event->accept();
}

} // namespace pasapas
