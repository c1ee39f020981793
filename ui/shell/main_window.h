#pragma once

#include "core/explain/language.h"
#include "ui/common/job.h"
#include "ui/play/session.h"
#include "ui/shell/exporter.h"
#include "ui/shell/importer.h"
#include "ui/shell/menus.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;
class QToolButton;

namespace pasapas {

class CreatePage;
class LibraryPage;
class Page;

/// Joins the pages to the game in hand.
class MainWindow : public QMainWindow {
    Q_OBJECT
    Q_DISABLE_COPY_MOVE(MainWindow)

public:
    /// The window reads and writes nothing outside these two.
    struct Places {
        QString settingsFile;
        QString gamesFolder;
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
    QWidget* makeHeader();
    void connectActions();
    void connectImporter();
    void connectExports();
    void applySettings();
    Page& currentPage() const;
    void showPage(Page* page);
    void refreshHeader();

    void openFirstGame();
    void askForGame();
    void newGame(const Order& order);
    void startEasyGame();
    void play(const Game& game, Page* page);

    void mend(const ReadError& error);
    /// The puzzle on the page that is showing.
    Sheet currentSheet() const;
    /// Whether a format can hold that puzzle. If not, it says so.
    bool suits(Format format);
    void report(const Exporter::Result& result);

    Settings settings_;
    Translation translation_;
    ThemeChoice theme_;
    Session session_;
    WindowActions actions_;
    PlayPage* play_;
    WatchPage* watch_;
    CreatePage* create_;
    LibraryPage* library_;
    QStackedWidget* pages_;
    QLabel* status_;
    QToolButton* pause_;
    Notice* unsaved_;
    Importer importer_;
    Exporter exporter_{this, settings_};
    Job generating_;
};

} // namespace pasapas
