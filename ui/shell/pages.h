#pragma once

#include "core/formats/reading.h"
#include "core/learn/exercise.h"
#include "core/learn/path.h"
#include "core/logic/technique.h"
#include "core/scan/scanner.h"

#include <QDate>
#include <QHash>
#include <QStackedWidget>

namespace pasapas {

class Corrections;
class CreatePage;
class Game;
class LearnPage;
class LessonPage;
class LibraryPage;
class Page;
class PlayPage;
class PracticePage;
class ReviewPage;
class ScanPage;
class Session;
class Settings;
class ProgressTracker;
class WatchPage;

/// The pages, and the ways between them. Each but Play is made when it is first wanted, so that the window starts
/// sooner.
class Pages : public QStackedWidget {
    Q_OBJECT

public:
    /// What the header offers. A lesson belongs to Learn, and a review to Play.
    enum class Section : std::uint8_t { Play, Watch, Learn, Create, Games, Collection };

    Pages(Session& session, Settings& settings, ProgressTracker& tracker, QAction* newGame, QString draftFile);

    PlayPage& play() const { return *play_; }
    WatchPage& watch();
    LearnPage& learn();
    CreatePage& create();
    LibraryPage& library();
    Page& current() const;
    Section section() const { return sections_.value(currentWidget()); }
    /// The pages that between them have every key. It makes those that are still to be made.
    std::vector<const Page*> withKeys();

    void open(Section section);
    void open(Page& page);
    /// Plays or watches a game that has come from outside.
    void start(const Game& game, Page& page);
    /// Offers a puzzle to the page showing, and otherwise makes it the game in hand.
    void receive(const Sheet& sheet);
    /// Begins the guided game, or goes on with it.
    void openFirstHour();
    /// Opens Create on an empty board.
    void typeIn();
    void mend(const ReadError& error);
    /// Shows what was read from a picture.
    void check(const Scanner::Result& scanned);
    /// Before quitting: keeps a picture's corrections, and tries again if Create's draft is unsaved. Returns whether it
    /// is now safe.
    bool saveDraft();

signals:
    void made(pasapas::Page& page);
    /// The page, or its status.
    void changed();
    void gameNeeded();
    /// The puzzle of a short link in the collection.
    void fetchRequested(const QString& id);
    void gameRequested(pasapas::Technique technique);
    void dailyRequested(pasapas::Grade grade, QDate day);
    void saveRequested(const QString& kind, const QString& suffix, const QString& text);

private:
    template <typename Kind>
    Kind* adopt(Kind* page, Section section);
    LessonPage& lesson();
    PracticePage& practice();
    ReviewPage& review();
    void openReview(const Game& game);
    void openTask(const Task& task, std::vector<Exercise> own = {});
    ScanPage& scan();
    void trace(const Corrections& read);
    /// Moves to Create what a person was correcting in a picture, before it goes. Returns what to tell them, if
    /// anything.
    Wording keepCorrections();
    /// Opens a page that closes back to the one showing.
    void visit(Page& page);

    Session& session_;
    Settings& settings_;
    ProgressTracker& tracker_;
    QString draftFile_;
    QHash<const QWidget*, Section> sections_;
    PlayPage* play_;
    WatchPage* watch_ = nullptr;
    LearnPage* learn_ = nullptr;
    CreatePage* create_ = nullptr;
    LibraryPage* library_ = nullptr;
    LessonPage* lesson_ = nullptr;
    PracticePage* practice_ = nullptr;
    ReviewPage* review_ = nullptr;
    ScanPage* scan_ = nullptr;
    QHash<const Page*, Page*> origins_; ///< For a page that closes, the one that it goes back to.
};

} // namespace pasapas
