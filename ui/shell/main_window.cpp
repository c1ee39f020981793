#include "ui/shell/main_window.h"

#include "core/setter/generator.h"
#include "ui/common/busy_bar.h"
#include "ui/common/icons.h"
#include "ui/library/library_page.h"
#include "ui/play/play_page.h"
#include "ui/shell/header.h"
#include "ui/shell/new_game_dialog.h"

#include <QCloseEvent>
#include <QMimeData>

namespace pasapas {
namespace {

QString languageOf(const Settings& settings)
{
    return settings.language().isEmpty() ? systemLanguage() : settings.language();
}

ThemeChoice appliedPalette(const Settings& settings)
{
    applyPalette(settings.theme());
    return settings.theme();
}

} // namespace

MainWindow::MainWindow(const Places& places)
    : settings_(places.settingsFile),
      translation_(languageOf(settings_)),
      theme_(appliedPalette(settings_)),
      zoom_(this, settings_),
      session_(places.gamesFolder),
      tracker_(places.progressFile, session_),
      actions_(this, settings_),
      pages_(new Pages(session_, settings_, tracker_, actions_.add(HelpTopic::Window, newGameRow()), places.draftFile)),

      unsaved_(new Notice("unsaved")),
      importer_(this, settings_),
      exports_(*pages_, settings_, session_),
      backups_(*pages_, settings_, session_, tracker_),
      starter_(session_)
{
    // The window took its font before the application's was set, and would hand that one down.
    setFont({});
    setWindowTitle(QStringLiteral("Pas a Pas"));
    setWindowIcon(applicationIcon());
    declareGameActions();
    declareViewActions();
    declareZoomActions();
    exports_.declareActions(actions_);
    backups_.declareActions(actions_);
    declareOtherActions();
    declareFetchActions();
    actions_.refresh();

    const auto addBusyBars = [this](Page& page) {
        page.addMessage(new BusyBar(importer_.job(), [this] { return importer_.activity(); }));
        page.addMessage(new BusyBar(backups_.job(), [] { return tr("Copying your games…"); }));
    };
    addBusyBars(pages_->play());
    connect(pages_, &Pages::made, this, addBusyBars);
    pages_->play().addMessage(unsaved_);
    pages_->play().addMessage(new BusyBar(starter_.job(), [] { return tr("Making a new puzzle…"); }));

    auto* central = new QWidget;
    auto* layout = new QVBoxLayout(central);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new Header(actions_, *pages_));
    layout->addWidget(pages_, 1);
    setCentralWidget(central);
    if (!restoreGeometry(settings_.windowGeometry()))
        resize(zoom_.firstSize());
    zoom_.apply();

    setAcceptDrops(true);
    connectPages();
    connectImporter();
    connect(&settings_, &Settings::changed, this, &MainWindow::applySettings);
    connect(&settings_, &Settings::failed, this, &MainWindow::report, Qt::QueuedConnection);

    connect(&session_, &Session::saved, this, [this](const Wording& problem) {
        if (problem)
            unsaved_->report(problem);
        else
            unsaved_->hide();
    });
    applyStyleSheet();
    openFirstGame(places);
}

MainWindow::~MainWindow()
{
    // The pages refer to the session and the settings, which would otherwise be gone before them.
    hide();
    delete takeCentralWidget();
}

void MainWindow::connectPages()
{
    connect(pages_, &QStackedWidget::currentChanged, &actions_, &ActionTable::refresh);

    connect(pages_, &Pages::gameNeeded, &starter_, &GameStarter::startEasy);
    connect(pages_, &Pages::gameRequested, this, [this](Technique technique) {
        newGame({.grade = gradeOf(technique), .symmetry = settings_.spec().symmetry, .technique = technique});
    });
    connect(pages_, &Pages::dailyRequested, this, &MainWindow::playDaily);
    connect(&starter_, &GameStarter::failed, this, &MainWindow::report);
    connect(&tracker_, &ProgressTracker::failed, this, &MainWindow::report, Qt::QueuedConnection);
}

void MainWindow::connectImporter()
{
    connect(&importer_, &Importer::gameRead, this, [this](const Game& game) {
        session_.start(game);
        pages_->open(pages_->play());
    });
    connect(&importer_, &Importer::sheetRead, pages_, &Pages::receive);
    connect(&importer_, &Importer::collectionRead, this, [this](const QString& name, const auto& readings) {
        pages_->library().loadCollection(name, std::move(*readings));
        actions_["collection"]->setVisible(true);
        actions_["collection"]->trigger();
    });
    connect(&importer_, &Importer::pictureRead, pages_, &Pages::check);
    connect(&importer_, &Importer::salvaged, pages_, &Pages::mend);
    connect(pages_, &Pages::fetchRequested, &importer_, &Importer::openShortLink);
    connect(&importer_, &Importer::remarked, this,
            [this](const Wording& remark) { pages_->current().notice().tell(Notice::Tone::Information, remark); });
    connect(&importer_, &Importer::failed, this, &MainWindow::report);
}

void MainWindow::applySettings()
{
    translation_.switchTo(languageOf(settings_));
    if (settings_.theme() != theme_)
        applyTheme();
}

void MainWindow::applyTheme()
{
    theme_ = appliedPalette(settings_);
    applyStyleSheet();
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::ThemeChange && theme_ == ThemeChoice::System)
        QTimer::singleShot(0, this, &MainWindow::applyTheme);
    return QMainWindow::event(event);
}

void MainWindow::openFirstGame(const Places& places)
{
    // The game that is about to start is saved at once, so nobody is a newcomer twice.
    const bool newcomer = !QFile::exists(places.progressFile) && QDir(places.gamesFolder).isEmpty(QDir::Files);
    const Wording problem = session_.resumeLatest();
    if (!session_.hasGame())
        starter_.startEasy();
    if (newcomer)
        pages_->play().offerFirstHour();
    report(problem);
}

void MainWindow::askForGame()
{
    tracker_.refresh();
    auto* dialog = new NewGameDialog(this, settings_.spec(), tracker_.path().justBeyond());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &NewGameDialog::specChosen, this, &MainWindow::newGame);
    connect(dialog, &NewGameDialog::dailyChosen, this, [this](Grade grade) { playDaily(grade); });
    connect(dialog, &NewGameDialog::typingChosen, actions_["typePuzzle"], &QAction::trigger);
    // The next dialog runs a loop of its own, which must not be inside a click on this one.
    connect(dialog, &NewGameDialog::fileChosen, actions_["open"], &QAction::trigger, Qt::QueuedConnection);
    dialog->open();
}

void MainWindow::newGame(const PuzzleSpec& spec)
{
    if (!spec.technique && !spec.ratings)
        settings_.setSpec(spec);
    pages_->open(pages_->play());
    starter_.startNew(spec);
}

void MainWindow::playDaily(Grade grade, QDate day)
{
    pages_->open(pages_->play());
    starter_.startDaily(grade, day);
}

void MainWindow::report(const Wording& problem)
{
    pages_->current().notice().report(problem);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText() || event->mimeData()->hasImage())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    importer_.open(*event->mimeData());
    // Never a move, which would take the text or the file away from where it came from.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

bool MainWindow::mayQuit()
{
    session_.save();
    if (tracker_.hasUnsavedChanges())
        tracker_.refresh();
    if (settings_.hasUnsavedChanges())
        settings_.save();
    QStringList losses;
    if (session_.hasUnsavedMoves())
        losses << tr("The game could not be saved. If you quit now, your latest moves will be lost.");
    if (!pages_->saveDraft())
        losses << tr(
            "The draft in Create could not be saved. If you quit now, your latest changes to it will be lost.");
    if (tracker_.hasUnsavedChanges())
        losses << tr("Your progress could not be saved. If you quit now, your latest times and practice will be lost.");
    if (settings_.hasUnsavedChanges())
        losses << tr("Your settings could not be saved. If you quit now, your latest changes to them will be lost.");
    return losses.isEmpty() || confirm(this, losses.join(QStringLiteral("\n\n")), tr("Quit anyway"));
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(mayQuit());
    if (!event->isAccepted())
        return;
    importer_.job().cancel();
    settings_.setWindowGeometry(saveGeometry());
}

} // namespace pasapas
