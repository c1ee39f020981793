#pragma once

#include "core/game/session.h"
#include "core/learn/path.h"
#include "ui/learn/solve_activity.h"

namespace pasapas {

class ProgressTracker;

/// A run of exercises, each played as a small game whose moves are the answers. It has no widget.
class Practice final : public QObject {
    Q_OBJECT

public:
    explicit Practice(ProgressTracker& tracker);

    /// It begins with the positions given, which are from the player's own game.
    void open(const Task& task, std::vector<Exercise> own = {});
    /// In the placement test, to pass over an exercise is to fail it.
    void goOn();

    const Task& task() const { return task_; }
    Session& session() { return session_; }
    /// Null once the placement test is over.
    SolveActivity* activity() const { return activity_.get(); }

    /// Whether the path has something else to offer by now.
    bool done() const;
    /// What the run is for, and how far along it is.
    Text goal() const;
    QString status() const;

signals:
    /// An exercise is on the board.
    void begun();
    void changed();

private:
    void setUp();
    void record(Technique technique, bool unaided);
    void answerWithLatestMove();
    Technique pickFromMixture();
    Text placementGoal() const;

    ProgressTracker& tracker_;
    Task task_;
    std::vector<Exercise> own_;
    Placement placement_;
    std::optional<Technique> last_;
    std::size_t begun_ = 0;
    int judged_ = 0;
    int unaided_ = 0;
    bool revising_ = false;      ///< Something was due when it began.
    bool recorded_ = false;      ///< The exercise in hand.
    std::uint64_t answered_ = 0; ///< The serial of the latest move that has been judged.
    Session session_;
    std::unique_ptr<SolveActivity> activity_;
};

} // namespace pasapas
