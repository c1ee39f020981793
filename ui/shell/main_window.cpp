#include "ui/shell/main_window.h"

#include "core/setter/generator.h"
#include "ui/common/busy_bar.h"
#include "ui/common/icons.h"
#include "ui/create/create_page.h"
#include "ui/library/library_page.h"
#include "ui/play/play_page.h"
#include "ui/shell/help.h"
#include "ui/shell/new_game_dialog.h"
#include "ui/shell/print_dialog.h"
#include "ui/watch/watch_page.h"

#include <QApplication>
#include <QClipboard>
#include <QCloseEvent>
#include <QMessageBox>
#include <QMimeData>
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
    applyTheme(settings.theme());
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
      library_(new LibraryPage(session_, settings_)),
      pages_(new QStackedWidget),
      status_(newMutedLabel("status", false)),
      pause_(newButton(play_->pageActions().pause, Look::Flat)),
      unsaved_(new Notice("unsaved"))
{
    setWindowTitle(QStringLiteral("Pas a Pas"));
    setWindowIcon(applicationIcon());
    setMenuBar(new Menus(actions_, *play_, *watch_, settings_));
    for (Page* page : std::initializer_list<Page*>{play_, watch_, create_, library_}) {
        pages_->addWidget(page);
        page->addMessage(new BusyBar(importer_.job(), [this] {
            return tr("Reading: %Ln puzzle(s) so far…", nullptr, importer_.recordsRead());
        }));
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

    setAcceptDrops(true);
    connectActions();
    connectImporter();
    connectExports();
    connect(&settings_, &Settings::changed, this, &MainWindow::applySettings);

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
    row->addSpacing(8);
    QToolButton* collection = newButton(actions_.collection);
    row->addWidget(collection);
    row->addWidget(newButton(actions_.myGames));
    row->addWidget(newButton(actions_.newGame));
    collection->hide();
    connect(actions_.collection, &QAction::visibleChanged, collection, &QWidget::show);
    return header;
}

void MainWindow::connectActions()
{
    const auto on = [this](QAction* action, auto slot) { connect(action, &QAction::triggered, this, slot); };
    on(actions_.newGame, &MainWindow::askForGame);
    for (const auto& [grade, action] : actions_.newOfGrade)
        on(action, [this, chosen = grade] { newGame({chosen, settings_.order().symmetry}); });
    on(actions_.pages[0], [this] { showPage(play_); });
    on(actions_.pages[1], [this] { showPage(watch_); });
    on(actions_.pages[2], [this] { showPage(create_); });
    on(actions_.typePuzzle, [this] { showPage(create_); });
    on(play_->pageActions().watch, [this] { showPage(watch_); });
    on(actions_.quit, &QWidget::close);
    on(actions_.fullScreen, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    on(actions_.keys, [this] { Help::showKeys(this); });
    on(actions_.about, [this] { Help::showAbout(this); });
    on(play_->pageActions().findTypo, [this] {
        create_->load(Sheet::of(session_.game()));
        showPage(create_);
    });
    on(actions_.myGames, [this] {
        library_->showGames();
        showPage(library_);
    });
    on(actions_.collection, [this] {
        library_->showCollection();
        showPage(library_);
    });
    connect(create_, &CreatePage::playRequested, this, [this] { play(create_->sheet().game(), play_); });
    connect(create_, &CreatePage::watchRequested, this, [this] { play(create_->sheet().game(), watch_); });
    connect(library_, &LibraryPage::gameChosen, this, [this] { showPage(play_); });
    connect(library_, &LibraryPage::mendRequested, this, &MainWindow::mend);
}

void MainWindow::connectImporter()
{
    connect(actions_.paste, &QAction::triggered, this, [this] {
        const QMimeData* data = QApplication::clipboard()->mimeData();
        if (data != nullptr)
            importer_.open(*data);
        else
            importer_.openText({});
    });
    connect(actions_.open, &QAction::triggered, this, [this] {
        if (const QString path = exporter_.askFileToOpen(); !path.isEmpty())
            importer_.openFile(path);
    });
    connect(&importer_, &Importer::gameRead, this, [this](const Game& game) {
        session_.start(game);
        showPage(play_);
    });
    connect(&importer_, &Importer::sheetRead, this, [this](const Sheet& sheet) {
        if (&currentPage() == create_)
            create_->load(sheet);
        else
            play(sheet.game(), &currentPage() == watch_ ? static_cast<Page*>(watch_) : play_);
    });
    connect(&importer_, &Importer::collectionRead, this, [this](const QString& name, const auto& readings) {
        library_->showCollection(name, std::move(*readings));
        actions_.collection->setVisible(true);
        actions_.collection->setChecked(true);
        showPage(library_);
    });
    connect(&importer_, &Importer::salvaged, this, &MainWindow::mend);
    connect(&importer_, &Importer::failed, this,
            [this](const Wording& wording) { currentPage().notice().tell(Notice::Tone::Problem, wording); });
}

void MainWindow::connectExports()
{
    const auto on = [this](QAction* action, auto slot) { connect(action, &QAction::triggered, this, slot); };
    const auto copyAs = [this](Format format) {
        if (suits(format))
            QApplication::clipboard()->setText(writeSheet(currentSheet(), format).trimmed());
    };
    on(actions_.copy,
       [this, copyAs] { copyAs(currentSheet().puzzle.excluded.empty() ? Format::Line : Format::Sukaku); });
    for (const auto& [format, action] : actions_.copyAs)
        on(action, [copyAs, chosen = format] { copyAs(chosen); });
    on(actions_.copyPicture,
       [this] { QApplication::clipboard()->setImage(Exporter::pictureOf(currentPage().scene())); });
    for (const auto& [format, action] : actions_.exportAs)
        on(action, [this, chosen = format] {
            if (suits(chosen))
                report(exporter_.exportSheet(currentSheet(), chosen));
        });
    on(actions_.exportPng, [this] { report(exporter_.exportPicture(currentPage().scene(), false)); });
    on(actions_.exportSvg, [this] { report(exporter_.exportPicture(currentPage().scene(), true)); });
    connect(create_, &CreatePage::saveRequested, this,
            [this](const QString& kind, const QString& suffix, const QString& text) {
                report(Exporter::write(exporter_.askFileToWrite(kind, suffix), text.toUtf8()));
            });
    on(actions_.save, [this] {
        session_.save();
        report(exporter_.saveGame(&currentPage() == create_ ? create_->sheet().game() : session_.game()));
    });
    on(actions_.print, [this] {
        PrintDialog dialog(this, currentSheet(), settings_.notation(), exporter_);
        connect(&dialog, &PrintDialog::written, this, &MainWindow::report);
        dialog.exec();
    });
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
    // The game in hand may have been deleted from the list.
    if (&currentPage() == library_ && !session_.hasGame())
        startEasyGame();
    pages_->setCurrentWidget(page);
    if (page != library_)
        actions_.pages[pages_->currentIndex()]->setChecked(true);
    refreshHeader();
}

void MainWindow::refreshHeader()
{
    status_->setText(currentPage().status());
    pause_->setVisible(&currentPage() == play_);
}

void MainWindow::openFirstGame()
{
    QString problem = session_.resumeLatest();
    if (!session_.hasGame())
        startEasyGame();
    if (!problem.isEmpty())
        play_->notice().tell(Notice::Tone::Problem, [problem] { return problem; });
}

void MainWindow::startEasyGame()
{
    // An easy puzzle takes a millisecond or two, and there should always be a board to play on.
    Random random(Random::freshSeed());
    session_.start(Game(generate({.symmetry = Symmetry::Rotate}, random).value_or(Puzzle()), Grade::Easy));
}

void MainWindow::askForGame()
{
    auto* dialog = new NewGameDialog(this, settings_.order());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { newGame(dialog->order()); });
    dialog->open();
}

void MainWindow::newGame(const Order& order)
{
    settings_.setOrder(order);
    showPage(play_);
    generating_.start(
        [order](const std::stop_token& stop) {
            Random random(Random::freshSeed());
            return generate(order, random, stop);
        },
        [this, grade = order.grade](const std::optional<Puzzle>& puzzle) {
            if (puzzle)
                session_.start(Game(*puzzle, grade));
        });
}

void MainWindow::play(const Game& game, Page* page)
{
    generating_.cancel();
    // The puzzle in hand, with nothing new in it, is no reason for another game.
    if (!session_.hasGame() || game.puzzle() != session_.game().puzzle() || session_.game().solved() ||
        (game.canUndo() && game.grid() != session_.game().grid()))
        session_.start(game);
    showPage(page);
}

void MainWindow::mend(const ReadError& error)
{
    create_->load({error.salvage.value_or(Puzzle())}, error.draft);
    showPage(create_);
    create_->notice().tell(Notice::Tone::Problem, [error] {
        //: %1 names the line and the cause.
        return tr("%1 What could be read is on the board, for you to mend. Your game is as you left it.")
            .arg(error.message());
    });
}

Sheet MainWindow::currentSheet() const
{
    return &currentPage() == create_ ? Sheet{create_->puzzle()} : Sheet::of(session_.game());
}

bool MainWindow::suits(Format format)
{
    if (canHold(format, currentSheet().puzzle))
        return true;
    currentPage().notice().tell(Notice::Tone::Problem, [] {
        return tr("That format is for classic 9×9 puzzles. This one can be a line of cells, a text grid or a picture.");
    });
    return false;
}

void MainWindow::report(const Exporter::Result& result)
{
    if (!result.problem.isEmpty())
        currentPage().notice().tell(Notice::Tone::Problem, [result] { return result.problem; });
    else if (!result.path.isEmpty())
        currentPage().notice().tell(Notice::Tone::Information,
                                    [result] { return tr("Saved as %1").arg(QDir::toNativeSeparators(result.path)); });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    importer_.open(*event->mimeData());
    // Never a move, which would take the text or the file away from where it came from.
    event->setDropAction(Qt::CopyAction);
    event->accept();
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
