#pragma once

#include "core/explain/explanation.h"
#include "ui/paint/scene.h"
#include "ui/print/illustration.h"

#include <map>

namespace pasapas {

class Recording;

struct WorkedStep {
    Scene scene;
    Explanation told;
    int number = 0;                       ///< As in Watch; 0 for a remark that is no step.
    std::vector<Illustration> drawings{}; ///< Under its words.
    Text routine{};                       ///< The singles that follow, which need no picture of their own.
};

/// How a solution is to be worked. With neither, it goes from hint to hint, by any technique.
struct Working {
    std::optional<Method> method{};
    bool shortest = false;
};

/// A solve for paper: each notable step with its picture.
class WorkedSolution {
    Q_DECLARE_TR_FUNCTIONS(WorkedSolution)

public:
    /// The puzzle has one solution.
    static std::vector<WorkedStep> of(const Puzzle& puzzle, const Working& working, Notation notation,
                                      const std::stop_token& stop);
    /// Says which methods it uses.
    static QString described(const Working& working);

private:
    WorkedSolution(const Puzzle& puzzle, const Working& working, Notation notation);

    /// Returns false once there is no room for more.
    bool add(const Event& event);
    bool isNotable(const Event& event);
    /// The tree so far at each guess and dead end, and the whole of it last.
    void addTrees(const Recording& recording);

    const Puzzle& puzzle_;
    Voice voice_;
    bool forClass_; ///< The singles are what is being taught, so more of them get a picture.
    Trail trail_;
    std::vector<WorkedStep> steps_;
    int taken_ = 0;
    std::vector<Text> routine_;
    std::map<Technique, int> pictured_;
    bool prepared_ = false; ///< The event before ruled something out.
};

} // namespace pasapas
