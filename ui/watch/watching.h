#pragma once

#include "core/game/job.h"
#include "core/game/session.h"
#include "core/learn/class_examples.h"
#include "ui/common/settings.h"
#include "ui/transport/playhead.h"

namespace pasapas {

/// The state of Watch: which puzzle, by which methods, and the solve that comes of them. It has no widget, and it reads
/// the game and never changes it.
class Watching : public QObject {
    Q_OBJECT

public:
    /// What the player has asked for.
    struct Wishes {
        std::set<Technique> ticked{Technique::BasicFiller, Technique::DeepFiller};
        bool constraints = true; ///< Stands for the techniques of sums and of other rules.
        bool shortest = false;
        bool choose = false; ///< The class makes the guesses.
        bool fromGivens = false;
    };

    Watching(const Session& session, const Settings& settings);

    const Wishes& wishes() const { return wishes_; }
    /// Null for the player's own game.
    const ClassExample* example() const { return example_; }
    const Game& game() const { return exampleGame_ ? *exampleGame_ : session_.game(); }
    bool hasOwnPosition() const;
    /// The techniques that are ticked, as far as they apply to a board.
    Method tickedMethod(const Rules& rules) const;
    Playhead& playhead() { return playhead_; }
    const Playhead& playhead() const { return playhead_; }
    Job& job() { return job_; }
    bool solving() const { return job_.running(); }
    /// A method's steps so far, or the percentage of its budget that the shortest solve has spent.
    int progress() const { return progress_->load(); }
    /// The cell that the class is about to guess in.
    std::optional<Cell> picked() const { return picked_; }
    /// What the picked cell can be.
    DigitSet options() const;

    void wish(const std::function<void(Wishes&)>& change);
    void show(const ClassExample* example);
    /// It solves only while somebody is watching.
    void setWatched(bool watched);
    /// Solves again, unless what is loaded is what is asked for.
    void solve() { record(0); }
    void pick(std::optional<Cell> cell);
    /// In the picked cell. It takes the place of any guesses that were chosen from here on.
    void guess(Digit digit);
    void guessAsTheSolver();

signals:
    /// Anything that shows.
    void changed();
    /// The wishes, or the puzzle that they are for.
    void wished();
    void puzzleChanged();

private:
    void record(int openAt);
    Position position() const;
    void stepped();

    const Session& session_;
    const Settings& settings_;
    Wishes wishes_;
    const ClassExample* example_ = nullptr;
    std::optional<Game> exampleGame_;
    std::optional<std::uint64_t> guessSeed_;
    std::vector<Candidate> chosen_; ///< For the start and the techniques of the solve that is loaded.
    std::optional<Cell> picked_;
    bool watched_ = false;
    Playhead playhead_;
    std::shared_ptr<std::atomic<int>> progress_ = std::make_shared<std::atomic<int>>(0);
    Job job_;
};

} // namespace pasapas
