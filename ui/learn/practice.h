#pragma once

#include "core/explain/text.h"
#include "ui/learn/solve_activity.h"

namespace pasapas {

class ProgressTracker;

/// A run of exercises in one technique: first any positions from the player's own game, and then new ones without end.
class Practice {
    Q_DECLARE_TR_FUNCTIONS(Practice)

public:
    Practice(ProgressTracker& tracker, Technique technique, std::vector<Exercise> own);

    /// It must not outlive this object.
    std::unique_ptr<SolveActivity> next();
    /// What the run is for, and how far along it is.
    Text goal() const;
    QString status() const;

private:
    ProgressTracker& tracker_;
    Technique technique_;
    std::vector<Exercise> own_;
    std::size_t begun_ = 0;
    int judged_ = 0;
    int unaided_ = 0;
};

} // namespace pasapas
