#include "core/explain/findings.h"

#include "core/explain/boards.h"
#include "core/explain/composer.h"
#include "core/explain/kinds.h"

namespace pasapas {

CellSet Findings::differing(const Diagnosis& diagnosis)
{
    return differences(diagnosis.other, diagnosis.solutions.first);
}

Explanation Findings::of(const Puzzle& puzzle, const Diagnosis& diagnosis, Notation notation)
{
    const Composer composer(*puzzle.rules, notation);
    if (diagnosis.solutions.unique() && puzzle.givens == diagnosis.solutions.first)
        return {.title = tr("Complete"),
                .titleRole = Role::Placed,
                .text = Text(tr("The grid is full, and it keeps every rule."))};
    if (diagnosis.solutions.unique())
        return {.title = tr("One solution"),
                .titleRole = Role::Placed,
                .text = Text(tr("This is a proper puzzle, ready to play or to watch."))};
    if (!diagnosis.solutions.settled && !diagnosis.solutions.several())
        return {.title = tr("Not settled"),
                .titleRole = Role::Guess,
                .text = Text(diagnosis.solutions.count == 0
                                 ? tr("No solution has been found so far, and none has been ruled out.")
                                 : tr("It has a solution, but it is not known whether that is the only one."))};
    if (diagnosis.solutions.none()) {
        const QString pattern =
            diagnosis.culprits.empty()  ? tr("Even with no givens, there would be no way to fill the grid.")
            : puzzle.start().clashing() ? tr("The givens in {cells} repeat a digit where the rules do not allow it.")
            : diagnosis.cut             ? tr("The givens in {cells} cannot all be right.")
                                        : tr("No two givens clash, but those in {cells} cannot all be right. Without "
                                                         "any one of them, the others would fit.");
        const Text brokenRule = Kinds::breach(*puzzle.rules, puzzle.givens, notation);
        return {
            .title = tr("No solution"),
            .titleRole = Role::Clash,
            .text = brokenRule.empty() ? composer.sentence(pattern, {{"cells", diagnosis.culprits, Role::Clash}})
                                       : brokenRule,
            .highlights = {.tints = {{diagnosis.culprits, Role::Clash}}, .rings = {{diagnosis.culprits, Role::Clash}}}};
    }
    const int count = static_cast<int>(diagnosis.solutions.count);
    return {
        .title = count < Diagnosis::countLimit && diagnosis.solutions.settled ? tr("%Ln solution(s)", nullptr, count)
                                                                              : tr("%L1 solutions or more").arg(count),
        .titleRole = Role::Guess,
        .text =
            diagnosis.settling.empty()
                ? Text(tr("It needs more givens."))
                : composer.sentence(
                      tr("Two of them differ only in {cells}. Giving {settling} would leave just the first."),
                      {{"cells", differing(diagnosis), Role::Guess}, {"settling", diagnosis.settling, Role::Placed}}),
        .highlights = {.tints = {{differing(diagnosis), Role::Guess}}}};
}

QString Findings::typosHeading(const Diagnosis& diagnosis)
{
    if (diagnosis.typos.empty() && diagnosis.cut)
        return tr("No likely typo has been found so far.");
    return diagnosis.typos.empty() ? tr("No single change to the givens leaves one solution.")
                                   : tr("Likely typos, best first. Each mend leaves one solution:");
}

Text Findings::of(const Rules& rules, const TypoFix& mend, Notation notation)
{
    const Candidate out = mend.out.value_or(Candidate());
    const Candidate in = mend.in.value_or(Candidate());
    const QString pattern = !mend.out             ? tr("Add {new}.")
                            : !mend.in            ? tr("Remove {the out}.")
                            : in.cell == out.cell ? tr("Change {out} to {new}.")
                                                  : tr("Move {the out} to {cell}.");
    return Composer(rules, notation)
        .sentence(pattern, {{"out", out, Role::Removed}, {"new", in, Role::Placed}, {"cell", in.cell, Role::Placed}});
}

} // namespace pasapas
