#pragma once

#include "core/formats/reading.h"
#include "core/logic/technique.h"

#include <QStackedWidget>

namespace pasapas {

class CreatePage;
class LearnPage;
class LessonPage;
class LibraryPage;
class Page;
class PlayPage;
class ReplayPage;
class Session;
class Settings;
class Tracker;
class WatchPage;

/// The pages, and the ways between them. Each but Play is made when it is first wanted, so that the window starts
/// sooner.
class Pages : public QStackedWidget {
    Q_OBJECT

public:
    Pages(Session& session, Settings& settings, Tracker& tracker, QAction* newGame, QString draftFile);

    PlayPage& play() const { return *play_; }
    WatchPage& watch();
    LearnPage& learn();
    CreatePage& create();
    LibraryPage& library();
    Page& current() const;
    /// Which of Play, Watch, Learn and Create the page showing belongs to, from 0. The library is none of them.
    std::optional<int> section() const;

    void open(Page& page);
    /// Plays or watches a game that has come from outside.
    void start(const Game& game, Page& page);
    /// Puts a puzzle where the player is working: in Create, in Watch, or else in Play.
    void receive(const Sheet& sheet);
    void mend(const ReadError& error);
    /// Tries again if Create's draft is unsaved. Returns whether it is now safe.
    bool saveDraft();
    /// Whether Create is showing a board whose regions or cages are not yet right.
    bool malformed() const;
    /// What the page showing is about, as it would be copied, and saved. In Watch and in a replay, that is the game in
    /// hand.
    Sheet currentSheet() const;
    Game currentGame() const;

signals:
    void made(pasapas::Page& page);
    /// The page, or its status.
    void changed();
    void gameNeeded();
    void dailyRequested(pasapas::Grade grade);
    void saveRequested(const QString& kind, const QString& suffix, const QString& text);

private:
    template <typename Kind>
    Kind* adopt(Kind* page);
    LessonPage& lesson();
    ReplayPage& replay();
    /// Opens a page that closes back to the one showing.
    void visit(Page& page);

    Session& session_;
    Settings& settings_;
    Tracker& tracker_;
    QString draftFile_;
    PlayPage* play_;
    WatchPage* watch_ = nullptr;
    LearnPage* learn_ = nullptr;
    CreatePage* create_ = nullptr;
    LibraryPage* library_ = nullptr;
    LessonPage* lesson_ = nullptr;
    ReplayPage* replay_ = nullptr;
    Page* origin_ = nullptr;
};

} // namespace pasapas
