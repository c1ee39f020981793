#pragma once

#include "core/game/game_store.h"
#include "core/game/job.h"

#include <QElapsedTimer>
#include <QObject>

#include <functional>

namespace pasapas {

/// The game in hand, with its clock. Every change to it passes through here, and is saved at once.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(const QString& folder) : store_(folder) {}
    /// For exercises. It saves nothing, rates nothing, and never undoes the moves that a game begins with.
    Session() : store_({}), scratch_(true) {}
    ~Session() override;
    Q_DISABLE_COPY_MOVE(Session)

    const Game& game() const { return game_; }
    /// False until a game has been resumed or started.
    bool hasGame() const { return hasGame_; }
    bool canUndo() const { return game_.cursor() > floor_; }

    /// Takes up the last game if it is unfinished, or its finish is still to be counted. Returns what to tell the
    /// player about its file, if anything.
    Wording resumeLatest();
    /// The game before it stays in the store. A puzzle that was left unsaved is taken up where it was left.
    void start(Game game);
    /// These two return what to tell the player if they fail.
    Wording resume(const QString& path);
    Wording remove(const QString& path);
    const GameStore& store() const { return store_; }
    /// Runs an action on the game. It returns whether it changed anything.
    void act(const std::function<bool(Game&)>& action);
    /// Changes what is kept about the game, which is no move.
    void amend(const std::function<void(Game&)>& change);
    /// See Game::setRules.
    void setRules(const Plan& plan);

    /// Settles and rates the puzzle in the background. A new game starts it; call it again after a cancel.
    void study();
    Job& studying() { return studying_; }

    /// Asking again before any digit has changed, or candidate been struck, is the same hint.
    void countHint();
    /// Help that comes after the finish is no help.
    void noteAid(Aid aid);
    /// A hint has shown the player that technique, in that position unless it was inside a supposition.
    void noteHinted(Technique technique, const std::optional<Position>& position = {});

    std::chrono::milliseconds played() const;
    /// The clock runs while the player is at the board of an unfinished game.
    void setAttended(bool attended);
    bool clockRunning() const { return clock_.isValid(); }

    /// It waits for the disk, which a change to a long game does not.
    void save();
    /// In this game, or in one left since.
    bool hasUnsavedMoves() const { return moved_ || !left_.empty(); }

signals:
    void started();
    void changed();
    void amended();
    /// For the first time in this game.
    void hinted(pasapas::Technique technique);
    /// The solutions of a puzzle that was slow to search are now known.
    void settled();
    /// The first move to complete the grid, or a later one that completes it again.
    void finished();
    /// After each attempt: what to tell the player, or nothing if it worked.
    void saved(const pasapas::Wording& problem);

private:
    /// A game that was put aside while it could not be saved. It keeps its file, and each later save tries it too.
    struct Left {
        Game game;
        GameStore store;
        QDateTime played;
    };

    void adopt(Game game, GameStore store);
    void settleClock();
    void saveChange();
    std::function<Wording()> prepareSave();
    void report(const Wording& problem);

    GameStore store_;
    bool scratch_ = false;
    int floor_ = 0;
    Game game_;
    std::vector<Left> left_;
    QDateTime lastPlayed_; ///< Until there is one it is null, which is earlier than any time.
    bool moved_ = false;   ///< Since the last save.
    bool hasGame_ = false;
    bool attended_ = false;
    QElapsedTimer clock_;
    Job studying_;
    Job saving_;
    bool behind_ = false; ///< The game has changed since the save that is under way.
};

} // namespace pasapas
