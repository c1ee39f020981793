#include "core/setter/diagnosis.h"

#include "core/logic/grading.h"
#include "core/setter/symmetry.h"

#include <algorithm>

namespace pasapas {
namespace {

/// Drops each given that the conflict can do without. Proving that is the slow part, so it tries ever longer runs.
CellSet minimalConflict(Puzzle puzzle, const Budget& budget)
{
    const std::vector<Cell> givens = puzzle.givens.filled().toList();
    for (std::size_t next = 0, run = 1; next < givens.size() && !budget.over();) {
        run = std::min(run, givens.size() - next);
        Puzzle fewer = puzzle;
        for (const Cell cell : std::span(givens).subspan(next, run))
            fewer.givens.set(cell, std::nullopt);
        if (findSolutions(fewer, 1, budget).none()) {
            puzzle = fewer;
            next += run;
            run *= 2;
        } else if (run > 1) {
            run = 1;
        } else {
            ++next;
        }
    }
    return puzzle.givens.filled();
}

Grid nearestOther(const Position& start, const Grid& first, const Budget& budget)
{
    std::optional<Grid> nearest;
    for (const Cell cell : start.emptyCells()) {
        Position denial = start;
        denial.remove({cell, first[cell]});
        const Solutions other = findSolutions(denial, 1, budget);
        if (other.count > 0 &&
            (!nearest || differences(other.first, first).size() < differences(*nearest, first).size()))
            nearest = other.first;
    }
    return nearest.value_or(first);
}

/// Gives the whole solution, then takes back every added digit that is not needed.
std::vector<Candidate> settlingGivens(const Puzzle& puzzle, const Grid& solution, const Budget& budget)
{
    Puzzle settled = puzzle;
    settled.givens = solution;
    std::vector<Candidate> needed;
    for (const Cell cell : puzzle.rules->cells() - puzzle.givens.filled()) {
        settled.givens.set(cell, std::nullopt);
        if (findSolutions(settled, 2, budget).several()) {
            settled.givens.set(cell, solution[cell]);
            needed.push_back({cell, solution[cell]});
        }
    }
    return needed;
}

std::vector<TypoFix> everyMend(const Puzzle& puzzle)
{
    const Rules& rules = *puzzle.rules;
    std::vector<TypoFix> mends;
    for (const Cell cell : rules.cells()) {
        const auto digit = puzzle.givens.at(cell);
        if (!digit) {
            for (const Digit added : rules.digits())
                mends.push_back({{}, Candidate{cell, added}});
            continue;
        }
        const Candidate given{cell, *digit};
        for (const Digit other : rules.digits().without(*digit))
            mends.push_back({given, Candidate{cell, other}});
        mends.push_back({given, {}});
        for (const Cell next : rules.beside({cell}) - puzzle.givens.filled())
            mends.push_back({given, Candidate{next, given.digit}});
    }
    return mends;
}

/// The odds that the mended puzzle was the one printed, and that copying it went wrong in just this way.
double oddsOf(const TypoFix& mend, const Puzzle& mended, const Budget& budget)
{
    const int digits = mended.rules->digits().size();
    const int givens = std::max(1, mended.givens.filled().size());
    const int blanks = std::max(1, mended.rules->cellCount() - givens);
    // Each kind of slip is taken to be as common as the others, and shared among the ways to make it.
    constexpr int freeNeighbours = 3;
    const int ways = !mend.out  ? givens
                     : !mend.in ? blanks * digits
                                : givens * (mend.in->cell == mend.out->cell ? digits - 1 : freeNeighbours);
    // Setters favour symmetry, which chance almost never gives, and an accidental puzzle is harder than a meant one.
    const bool symmetric = symmetryOf(mended) != Symmetry::None;
    constexpr std::array byGrade{16.0, 6.0, 3.0, 2.0, 1.0};
    return (symmetric ? 1000 : 1) * byGrade[static_cast<int>(gradeOf(mended, budget))] / ways;
}

/// Without relations or a Sukaku's candidates, two digits that are given nowhere can swap places in any solution.
bool leavesDigitsToSwap(const Puzzle& puzzle)
{
    DigitSet absent = puzzle.rules->digits();
    for (const Cell cell : puzzle.givens.filled())
        absent.erase(puzzle.givens[cell]);
    return absent.size() > 1 && !puzzle.rules->hasArithmetic() && puzzle.excluded.empty();
}

std::vector<TypoFix> likelyTypos(const Puzzle& puzzle, const std::vector<TypoFix>& mends, const Budget& budget)
{
    std::vector<std::pair<double, TypoFix>> weighed;
    for (const TypoFix& mend : mends)
        if (const Puzzle mended = mend.appliedTo(puzzle);
            !budget.over() && !leavesDigitsToSwap(mended) && findSolutions(mended, 2, budget).unique())
            weighed.emplace_back(oddsOf(mend, mended, budget), mend);
    std::ranges::stable_sort(weighed, std::greater(), &std::pair<double, TypoFix>::first);
    std::vector<TypoFix> typos(weighed.size());
    std::ranges::transform(weighed, typos.begin(), &std::pair<double, TypoFix>::second);
    return typos;
}

Diagnosis examine(const Puzzle& puzzle, const Budget& budget)
{
    const Position start = puzzle.start();
    Diagnosis diagnosis{.solutions = findSolutions(start, 2, budget)};
    if (diagnosis.solutions.several()) {
        const Solutions more = findSolutions(start, Diagnosis::countLimit, budget);
        diagnosis.solutions = more.several() ? more : Solutions{2, diagnosis.solutions.first, false};
    }
    // On a large board that is far from finished, trying every mend would take minutes and find nothing.
    if (diagnosis.solutions.unique() || !diagnosis.solutions.settled ||
        (diagnosis.solutions.count == Diagnosis::countLimit && !puzzle.rules->isClassic()))
        return diagnosis;
    std::vector<TypoFix> mends = everyMend(puzzle);
    if (diagnosis.solutions.none()) {
        diagnosis.culprits = start.clashing() ? clashes(*puzzle.rules, puzzle.givens) : minimalConflict(puzzle, budget);
        // A mend that leaves all the culprits in place leaves no solution.
        std::erase_if(mends,
                      [&](const TypoFix& mend) { return !mend.out || !diagnosis.culprits.contains(mend.out->cell); });
        diagnosis.typos = likelyTypos(puzzle, mends, budget);
        return diagnosis;
    }
    diagnosis.typos = likelyTypos(puzzle, mends, budget);
    // Where one given is enough, the solution shown first is the one that the likeliest such given leaves.
    if (const auto added = std::ranges::find(diagnosis.typos, std::optional<Candidate>(), &TypoFix::out);
        added != diagnosis.typos.end()) {
        diagnosis.solutions.first = findSolutions(added->appliedTo(puzzle), 1, budget).first;
        diagnosis.settling = {*added->in};
    } else {
        diagnosis.settling = settlingGivens(puzzle, diagnosis.solutions.first, budget);
    }
    if (!budget.over())
        diagnosis.other = nearestOther(start, diagnosis.solutions.first, budget);
    return diagnosis;
}

} // namespace

Puzzle TypoFix::appliedTo(Puzzle puzzle) const
{
    if (out)
        puzzle.givens.set(out->cell, std::nullopt);
    if (in)
        puzzle.givens.set(in->cell, in->digit);
    return puzzle;
}

Diagnosis diagnose(const Puzzle& puzzle, const Budget& budget)
{
    Diagnosis diagnosis = examine(puzzle, budget);
    diagnosis.cut = budget.over();
    // A search that was cut short may have passed for one that found nothing.
    if (diagnosis.cut)
        diagnosis.settling.clear();
    return diagnosis;
}

} // namespace pasapas
