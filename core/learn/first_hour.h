#pragma once

#include "core/game/session.h"
#include "core/learn/progress.h"

namespace pasapas {

class ProgressTracker;

/// The guided game: a 4×4, a 6×6 and an easy 9×9, played with the ordinary tools.
///
/// They are ordinary games, and what has been met is in the player's progress. The guide works out each turn from those
/// two, so it can be left at any point and follows a player who goes their own way.
class FirstHour : public QObject {
    Q_OBJECT

public:
    static constexpr int stageCount = 3;

    /// What the position calls for.
    struct Turn {
        enum class Kind : std::uint8_t {
            Step,
            Wrong,
            Unproved,
            Note,
            Bookmark,
            Suppose,
            DeadEnd,
            Conclude,
            Stuck,
            Finished
        };
        enum class Help : std::uint8_t { None, Nudge, Answer };

        Kind kind{};
        Position position; ///< Without any wrong digit.
        std::optional<Step> step{};
        Help help{};
        bool fresh = false;     ///< The step's technique has yet to be met.
        Candidate subject{};    ///< The digit to take out, or the guess.
        bool supposing = false; ///< A guess is being tried.
        bool praised = false;   ///< It comes of a right digit.
    };

    FirstHour(Session& session, ProgressTracker& tracker, QObject* parent = nullptr);

    static std::vector<Puzzle> puzzles();
    static int stagesDone(const Progress& progress);
    static bool begun(const Progress& progress);
    /// From 0, if the game in hand is one of its own.
    std::optional<int> stage() const { return stage_; }
    /// There is one whenever there is a stage.
    const std::optional<Turn>& turn() const { return turn_; }

    /// Takes up the first stage that is unfinished or, after the last, starts again.
    void open();
    /// Goes back to the game that was in hand before. Returns whether there is one.
    bool leave();
    /// What the turn's button does: more help, the bookmark, the way back, or the next stage.
    void takeOffer();

signals:
    /// The turn has changed and the game has not. It follows the session's own signals before anyone else does.
    void changed();

private:
    void gameStarted();
    void gameChanged();
    void rethink();
    Turn think() const;
    std::optional<Turn> mistake() const;
    /// Until the guess has been met, a digit that only a guess could give.
    std::optional<Turn> leap() const;
    Turn without(Turn::Kind kind, const CellSet& cells) const;
    std::optional<Turn> step(const Position& position) const;
    Turn guess(const Position& position) const;
    bool met(const QString& idea) const;
    void meet(const QString& idea);

    Session& session_;
    ProgressTracker& tracker_;
    std::optional<int> stage_;
    std::optional<Turn> turn_;
    QString before_; ///< The file of the game that it took the place of.
};

} // namespace pasapas
