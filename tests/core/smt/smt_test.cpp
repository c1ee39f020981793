#include "core/board/kinds/cages.h"
#include "core/search/solver.h"
#include "core/smt/smt.h"
#include "tests/support/mixtures.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <QProcess>

#include <set>

namespace pasapas::test {

class SmtTest : public QObject {
    Q_OBJECT

    static QString askZ3(const QString& script)
    {
        QProcess z3;
        z3.start("z3", {"-in"});
        z3.write(script.toUtf8());
        z3.closeWriteChannel();
        if (!z3.waitForFinished(300'000))
            qFatal("z3 did not answer. Is it installed?");
        return z3.readAllStandardOutput();
    }

    static std::uint64_t countByZ3(const Puzzle& puzzle, Smt::Encoding encoding)
    {
        std::optional<Grid> model;
        for (std::uint64_t count = 0; count < 2; ++count) {
            const QString answer = askZ3(Smt::script(puzzle, encoding, model));
            if (answer.startsWith("unsat"))
                return count;
            model = Smt::model(*puzzle.rules, answer);
            if (!model || !puzzle.positionOf(*model).full() || puzzle.positionOf(*model).clashing())
                qFatal("Not a solution: %s", qPrintable(answer));
        }
        return 2;
    }

private slots:
    void z3AgreesOnEveryKind()
    {
        Random random(4);
        std::set<std::uint64_t> seen;
        std::vector<Variant> variants = everyKind();
        variants.emplace_back();
        for (const Variant& variant : variants) {
            const Puzzle proper = puzzleOf(variant, random);
            Puzzle mistyped = proper;
            const Cell blank = random.pick(proper.start().emptyCells());
            mistyped.givens.set(blank, random.pick(proper.rules->digits().without(solutionOf(proper)[blank])));
            Puzzle loosened = proper;
            while (findSolutions(loosened.start()).unique())
                if (Plan plan = loosened.rules->plan(); !kinds::cagesOf(plan).empty()) {
                    plan.removeIf([last = plan.constraints().back()](const Constraint& cage) { return cage == last; });
                    loosened.rules = Rules::of(plan);
                } else {
                    loosened.givens.set(random.pick(loosened.givens.filled()), std::nullopt);
                }
            for (const Puzzle& puzzle : {proper, mistyped, loosened}) {
                const std::uint64_t ours = *seen.insert(findSolutions(puzzle.start()).count).first;
                QVERIFY2(countByZ3(puzzle, Smt::Encoding::Ints) == ours, puzzle.line().c_str());
                QVERIFY2(countByZ3(puzzle, Smt::Encoding::Arrays) == ours, puzzle.line().c_str());
            }
        }
        QCOMPARE(seen.size(), 3U);
    }

    void z3AgreesOnEveryKindOfConstraint()
    {
        Random random(5);
        for (int round = 0; const KindList& kinds : kindsAndMixtures(cases(6), random)) {
            // With no given to spare, its one solution rests on the constraints, and one given fewer leaves several.
            Puzzle puzzle = puzzleWith(kinds, random);
            const auto encoding = ++round % 2 == 0 ? Smt::Encoding::Ints : Smt::Encoding::Arrays;
            QVERIFY2(countByZ3(puzzle, encoding) == 1, puzzle.line().c_str());
            if (puzzle.givens.filled().empty() || round % 4 != 0)
                continue;
            puzzle.givens.set(random.pick(puzzle.givens.filled()), std::nullopt);
            QVERIFY2(countByZ3(puzzle, encoding) == 2, puzzle.line().c_str());
        }
    }
};

PASAPAS_TEST(SmtTest)

} // namespace pasapas::test

#include "smt_test.moc"
