#pragma once

#include "core/explain/language.h"
#include "ui/common/job.h"
#include "ui/play/session.h"
#include "ui/shell/menus.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;
class QToolButton;

namespace pasapas {

class CreatePage;
class Notice;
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

protected:
    void closeEvent(QCloseEvent* event) override;
    bool event(QEvent* event) override;

private:
    QWidget* makeHeader();
    void connectActions();
    void applySettings();
    Page& currentPage() const;
    void showPage(Page* page);
    void refreshHeader();

    void openFirstGame();
    void newGame(Grade grade);
    void play(const Puzzle& puzzle, Page* page);
    void rateGame();
    void paste();
    void copy();

    Settings settings_;
    Translation translation_;
    ThemeChoice theme_;
    Session session_;
    WindowActions actions_;
    PlayPage* play_;
    WatchPage* watch_;
    CreatePage* create_;
    QStackedWidget* pages_;
    QLabel* status_;
    QToolButton* pause_;
    Notice* unsaved_;
    Job generating_;
    Job rating_;
};

} // namespace pasapas
