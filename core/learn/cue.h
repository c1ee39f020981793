#pragma once

#include "core/explain/explanation.h"

#include <functional>

namespace pasapas {

/// One piece of a lesson's board for the learner to find: some cells to click, or some digits to choose.
struct Cue {
    static Cue toClick(const Rules& rules, View asked, const CellSet& cells, View learnt,
                       const std::function<Text(Cell)>& whyNot);
    static Cue toChoose(const Rules& rules, View asked, DigitSet digits, View learnt,
                        const std::function<Text(Digit)>& whyNot);

    View asked;  ///< Its marks show only while it is open.
    View learnt; ///< Its marks stay on the board.
    CellSet cells{};
    DigitSet digits{};
    std::vector<Text> refusals{}; ///< Why each other cell or digit is wrong, by its index.
    std::vector<Text> verdicts{}; ///< If each of the cells is one where a digit fails, why it does, by its index.
    Picture sets{};               ///< Shown while it is open. The digits chosen go into the first set that is open.
    Picture setsLearnt{};         ///< Shown if the script ends with it.
    bool anyOne = false;          ///< One of the cells is enough.
    bool clears = false;          ///< Once it is answered, the marks of the cues before it go.
    bool sumsUp = false;          ///< What it learns repeats all that the cues before it did.
};

using Script = std::vector<Cue>;

} // namespace pasapas
