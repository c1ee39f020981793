#pragma once

#include "core/explain/language.h"
#include "core/game/job.h"
#include "core/game/session.h"
#include "core/learn/progress_tracker.h"
#include "ui/common/actions.h"
#include "ui/common/zoom.h"
#include "ui/shell/backups.h"
#include "ui/shell/export_actions.h"
#include "ui/shell/game_starter.h"
#include "ui/shell/importer.h"
#include "ui/shell/pages.h"

#include <QMainWindow>

namespace pasapas {

/// Joins the pages to the game in hand.
class MainWindow : public QMainWindow {
    Q_OBJECT
    Q_DISABLE_COPY_MOVE(MainWindow)

public:
    /// The window reads and writes nothing outside these.
    struct Places {
        QString settingsFile;
        QString gamesFolder;
        QString progressFile;
        QString draftFile = QFileInfo(progressFile).dir().filePath(QStringLiteral("draft.json"));
    };

    explicit MainWindow(const Places& places);
    ~MainWindow() override;

    const Session& session() const { return session_; }
    /// A file, or a puzzle typed in its place.
    void open(const QString& name) { importer_.openFile(name); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool event(QEvent* event) override;

private:
    // The rows, in window_actions.cpp.
    ActionRow newGameRow();
    ActionRow pageRow(Pages::Section section, ActionRow row);
    void declareGameActions();
    void declareViewActions();
    void declareZoomActions();
    void declareOtherActions();
    void declareFetchActions();
    /// The window's and every page's.
    ActionTable::Entries allActions();

    void connectPages();
    void connectImporter();
    void applySettings();
    void applyTheme();

    void openFirstGame(const Places& places);
    void askForGame();
    void newGame(const PuzzleSpec& spec);
    void playDaily(Grade grade, QDate day = QDate::currentDate());
    void report(const Wording& problem);
    /// Saves all that it can, and asks before anything is lost.
    bool mayQuit();

    Settings settings_;
    Translation translation_;
    ThemeChoice theme_;
    Zoom zoom_;
    Session session_;
    ProgressTracker tracker_;
    ActionTable actions_;
    Pages* pages_;

    Notice* unsaved_;
    Importer importer_;
    ExportActions exports_;
    Backups backups_;
    GameStarter starter_;
};

} // namespace pasapas
