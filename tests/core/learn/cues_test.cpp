#include "core/learn/bank.h"
#include "core/learn/cues.h"
#include "core/learn/lessons.h"
#include "core/learn/objection.h"
#include "core/learn/primer.h"
#include "core/logic/finder.h"
#include "core/logic/verifier.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <set>

namespace pasapas::test {

class CuesTest : public QObject {
    Q_OBJECT

    static bool isWhole(const Text& text)
    {
        const QString words = text.plain();
        return words.size() > 5 && !words.contains('{') && !words.contains("  ") && !words.contains(" .");
    }

    static void checkCues(const Script& script, const Rules& rules)
    {
        QVERIFY(!script.empty() && isWhole(script.back().learnt.text));
        for (const Cue& cue : script) {
            QVERIFY2(isWhole(cue.asked.text) && cue.cells.empty() != cue.digits.empty(),
                     qPrintable(cue.asked.text.plain()));
            for (const Cell cell : cue.cells.empty() ? CellSet() : rules.cells() - cue.cells)
                QVERIFY2(isWhole(cue.refusals.at(cell.index())), qPrintable(cue.refusals.at(cell.index()).plain()));
            for (const Digit digit : cue.digits.empty() ? DigitSet() : rules.digits() - cue.digits)
                QVERIFY2(isWhole(cue.refusals.at(digit.index())), qPrintable(cue.refusals.at(digit.index()).plain()));
        }
    }

private slots:
    void initTestCase()
    {
        for (const Technique technique : allTechniques())
            if (const std::string key(keyOf(technique)); bankOf(key).size() < 4)
                QFAIL(("Run scripts/positions: there are too few exercises for " + key).c_str());
    }

    void everyTourEndsInItsProvedStep()
    {
        for (const Technique technique : allTechniques()) {
            const std::vector<Exercise> bank = bankOf(keyOf(technique));
            for (const Exercise& exercise : std::span(bank).first(3)) {
                const Step step = findFirst(exercise.position, {&technique, 1}).value();
                QVERIFY(proves(exercise.position, step));
                const Script script = Cues(step, Trail(exercise.position), {}).script();
                checkCues(script, exercise.position.rules());
                const Highlights& end = script.back().learnt.highlights;
                CellSet changed;
                for (const Candidate removed : step.removals) {
                    changed.insert(removed.cell);
                    QVERIFY2(std::ranges::count(end.candidates, removed, &Highlights::Marked::candidate) +
                                     std::ranges::count(end.digits, removed, &Highlights::Marked::candidate) >
                                 0,
                             keyOf(technique).data());
                }
                for (const Candidate placed : step.placements)
                    QVERIFY(std::ranges::count(end.digits, placed, &Highlights::Marked::candidate) > 0);
                if (const Family family = familyOf(technique);
                    family == Family::LockedDigit || family == Family::NakedSubset || family == Family::Fish)
                    QVERIFY2(script.back().cells == changed, keyOf(technique).data());
            }
        }
    }

    void aFishIsToldTheWayRoundThatItLies()
    {
        std::set<HouseKind> met;
        for (const Exercise& exercise : bankOf("x-wing")) {
            const Step step = exercise.easiestStep().value();
            const Rules& rules = exercise.position.rules();
            const HouseKind kind = rules.house(std::get<HousePremise>(step.premises.front()).house).kind;
            const QString base = kind == HouseKind::Row ? "row" : "column";
            met.insert(kind);
            QVERIFY(
                Cues(step, Trail(exercise.position), {}).script().front().asked.text.plain().contains("of " + base));
            QVERIFY(Lessons::idea(step, rules).startsWith("Take some [" + base));
        }
        QCOMPARE(met.size(), 2U);
    }

    void theGuessOfTheLessonIsRefuted()
    {
        const Exercise stuck = bankOf("guessing").at(0);
        QVERIFY(!findFirst(stuck.position, Method().techniques));
        const Step step = Primer::shortestWrongGuess(stuck.position);
        QVERIFY(proves(stuck.position, step));
        const Script script = Cues(step, Trail(stuck.position), {}).backtracking();
        checkCues(script, stuck.position.rules());
        QVERIFY(script.size() >= 5 && script.size() <= 10);
        QCOMPARE(script.back().digits, DigitSet{solutionOf(stuck.puzzle)[step.removals.front().cell]});
    }

    void aWrongAnswerGetsAReasonAndNoAnswer()
    {
        for (const Technique technique : deductionsUpTo(Technique::XyWing)) {
            const Exercise exercise = bankOf(keyOf(technique)).at(0);
            const Grid solution = solutionOf(exercise.puzzle);
            for (const Cell cell : exercise.position.emptyCells())
                for (const Digit digit : exercise.position.rules().digits()) {
                    const Drill::Claim wrong{{cell, digit}, !solution.holds({cell, digit})};
                    const View reason = Objection::to(wrong, exercise.position, technique, {});
                    QVERIFY2(isWhole(reason.text) && !reason.text.plain().contains(" ,"),
                             qPrintable(reason.text.plain()));
                    QVERIFY(reason.highlights.digits.empty() && !reason.text.plain().contains("must be"));
                }
        }
    }
};

PASAPAS_TEST(CuesTest)

} // namespace pasapas::test

#include "cues_test.moc"
