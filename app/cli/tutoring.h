#pragma once

#include "app/cli/step_printer.h"
#include "core/formats/reading.h"
#include "core/logic/tutor/tutor.h"

namespace pasapas::cli {

/// What hint and why share: who is asking, and how an answer is printed.
class Tutoring {
public:
    explicit Tutoring(const Arguments& arguments);

    /// A command's own options, and then these.
    static std::vector<Option> options(std::vector<Option> own = {});

    /// Prints the whole answer. If the player has gone wrong, that is the answer.
    void answer(const Sheet& sheet, Question question, Report& report) const;

private:
    const Arguments& arguments_;
    Learner learner_;
    int effort_;
};

Option effortOption();
int effortOf(const Arguments& arguments);
/// The sentence that goes with the result `limit`.
QString budgetSpent(int effort);

} // namespace pasapas::cli
