#include "core/setter/diagnosis.h"
#include "core/setter/generator.h"
#include "tests/bench/bench.h"

namespace pasapas::bench {
namespace {

/// A given changed, left out, added, or moved to the next cell, each as often as the others.
TypoFix randomSlip(const Puzzle& puzzle, Random& random)
{
    const Rules& rules = *puzzle.rules;
    const CellSet blanks = puzzle.start().emptyCells();
    for (const int kind = random.below(4);;) {
        const Cell cell = random.pick(puzzle.givens.filled());
        const Candidate given{cell, puzzle.givens[cell]};
        const Cell blank = random.pick(blanks);
        if (kind == 0)
            return {given, Candidate{cell, random.pick(rules.digits().without(given.digit))}};
        if (kind == 1)
            return {given, {}};
        if (kind == 2)
            return {{}, Candidate{blank, random.pick(rules.digits())}};
        if (std::abs(rules.rowOf(blank) - rules.rowOf(cell)) + std::abs(rules.columnOf(blank) - rules.columnOf(cell)) ==
            1)
            return {given, Candidate{blank, given.digit}};
    }
}

} // namespace

/// A slip that leaves one solution cannot be noticed, and is not counted.
void benchTypos(const std::vector<Puzzle>& /*puzzles*/)
{
    constexpr int trials = 500;
    Random random(1);
    for (const Symmetry symmetry : {Symmetry::Rotate, Symmetry::None}) {
        int first = 0;
        int inFive = 0;
        std::vector<double> times;
        while (times.size() < trials) {
            const Puzzle puzzle = generate({allGrades[times.size() % allGrades.size()], symmetry}, random).value();
            const TypoFix slip = randomSlip(puzzle, random);
            const Puzzle typed = slip.appliedTo(puzzle);
            if (findSolutions(typed.start()).unique())
                continue;
            std::vector<TypoFix> typos;
            times.push_back(timeOf([&] { typos = diagnose(typed).typos; }));
            const auto place = std::ranges::find(typos, TypoFix{slip.in, slip.out}) - typos.begin();
            first += place == 0 ? 1 : 0;
            inFive += place < 5 ? 1 : 0;
        }
        const QString kind = symmetry == Symmetry::None ? "asymmetric" : "symmetric";
        report("true mend, " + kind,
               QString("first in %1, among five in %2, of %3").arg(first).arg(inFive).arg(trials));
        report("diagnose, " + kind, times, 99);
    }
}

} // namespace pasapas::bench
