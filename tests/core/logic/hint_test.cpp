#include "core/logic/finder.h"
#include "core/logic/grading.h"
#include "core/logic/tutor/goal.h"
#include "core/logic/verifier.h"
#include "core/search/solver.h"
#include "tests/support/examples.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/support/tutoring.h"

namespace pasapas::test {

class TutorTest : public QObject {
    Q_OBJECT

private slots:
    void aHintEndsInADigitAndIsProved()
    {
        for (const Technique technique : deductionsUpTo(Grade::Extreme)) {
            const Position position = examplePosition(technique);
            const auto hint = nextDigit(position);
            QVERIFY2(!hint.empty() && proves(position, hint), std::string(keyOf(technique)).c_str());
            QCOMPARE(std::ranges::count_if(hint, [](const Line& line) { return !placementsOf(line).empty(); }), 1);
            QVERIFY(solutionOf(examplePuzzle(technique)).holds(placementsOf(hint.back()).front()));
            QCOMPARE(hint.size() == 1, isSingle(technique) || !placementsOf(hint.front()).empty());
        }
    }

    void aHintLeavesOutWhatItDoesNotNeed()
    {
        const Position position = examplePosition(Technique::XyWing);
        const auto hint = nextDigit(position);
        for (std::size_t skipped = 0; skipped + 1 < hint.size(); ++skipped) {
            auto shorter = hint;
            shorter.erase(shorter.begin() + static_cast<int>(skipped));
            QVERIFY(!proves(position, shorter));
        }
    }

    void anAimedHintEndsInThatCell()
    {
        const Position position = properStart(examplePuzzle(Technique::Pointing));
        for (const Cell aim : position.emptyCells()) {
            const auto hint = digitOf(position, aim);
            QVERIFY(!hint.empty() && proves(position, hint));
            QCOMPARE(placementsOf(hint.back()).front().cell, aim);
        }
    }

    void withSeveralSolutionsLogicGoesAsFarAsItCan()
    {
        const Position start = puzzleOf(lines::severalSolutions).start();
        Position position = start;
        for (auto hint = nextDigit(position); !hint.empty(); hint = nextDigit(position)) {
            QVERIFY(proves(position, hint));
            applyAll(hint, position);
        }
        QCOMPARE(findSolutions(position, 10000).count, findSolutions(start, 10000).count);
        for (const Cell open : position.emptyCells()) {
            int possible = 0;
            for (const Digit digit : position.candidates(open))
                possible += askWhy(position, {open, digit}).kind == Answer::Kind::Possible ? 1 : 0;
            QVERIFY(possible >= 2);
        }
        QVERIFY(nextDigit(Puzzle().start()).empty());
    }

    void everyWrongCandidateIsRefuted()
    {
        const Puzzle puzzle = examplePuzzle(Technique::ForcingNet);
        const Position position = examplePosition(Technique::ForcingNet);
        const Grid solution = solutionOf(puzzle);
        Random random(1);
        for (int round = 0; round < 6; ++round) {
            const Cell open = random.pick(position.emptyCells());
            const Candidate wrong{open, position.candidates(open).without(solution[open]).first()};
            const Answer answer = askWhy(position, wrong);
            QCOMPARE(answer.kind, Answer::Kind::RuledOut);
            QVERIFY(proves(position, answer.proof));
            QVERIFY(Goal{.against = wrong}.metBy(position.rules(), answer.proof.back()));
            QVERIFY(!firstUnproved(position, eventsOf(answer.proof)));
        }
    }

    void thePlainestReasonIsGiven()
    {
        const Position position =
            puzzleOf("..49.8.7.7..64...86.....91...34...9...........8...53...35.....18...59..3.6.3.74..").start();
        // A hidden pair would say it too.
        const Answer answer = askWhy(position, candidate("A1", 5));
        QCOMPARE(answer.proof.size(), 1U);
        QCOMPARE(std::get<Step>(answer.proof.front().argument).technique, Technique::CrossHatch);
        QCOMPARE(askWhy(position, candidate("A1", 3)).kind, Answer::Kind::Forced);
        QVERIFY(askWhy(position, candidate("A1", 4)).proof.empty());
    }

    void whatElseIsListedEasiestFirst()
    {
        const Position position = examplePosition(Technique::Pointing);
        std::vector<Step> steps;
        for (const Line& line : ask(position, {Question::Kind::Everything}).proof)
            steps.push_back(folded(line).value());
        QCOMPARE(steps.at(0).technique, Technique::Pointing);
        QVERIFY(std::ranges::is_sorted(steps, {}, [](const Step& step) { return rankOf(step.technique); }));
        QVERIFY(steps.back().technique > Technique::Pointing);
    }
};

PASAPAS_TEST(TutorTest)

} // namespace pasapas::test

#include "hint_test.moc"
