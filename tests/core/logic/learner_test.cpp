#include "core/logic/cost.h"
#include "core/logic/finder.h"
#include "core/logic/grading.h"
#include "core/logic/verifier.h"
#include "core/setter/generator.h"
#include "tests/support/examples.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/support/tutoring.h"

namespace pasapas::test {

/// The order in which the tutor chooses what to say.
class LearnerTest : public QObject {
    Q_OBJECT

    /// Inside suppositions too. To suppose is not counted as one.
    static std::set<Technique> techniquesIn(const Proof& proof)
    {
        std::set<Technique> used;
        for (const Line& line : proof)
            if (const auto* step = std::get_if<Step>(&line.argument))
                used.insert(step->technique);
            else if (const auto* supposition = std::get_if<Supposition>(&line.argument))
                used.merge(techniquesIn(supposition->inside));
            else
                used.insert(Technique::ForcingNet);
        return used;
    }

    static Grade hardestIn(const Proof& proof)
    {
        Grade grade = Grade::Medium;
        for (const Technique technique : techniquesIn(proof))
            grade = std::max(grade, gradeOf(technique));
        return grade;
    }

    static Step nextStep(const Position& position, const Learner& learner)
    {
        const Proof proof = ask(position, {Question::Kind::NextStep}, learner).proof;
        return proof.size() == 1 ? folded(proof.front()).value() : Step();
    }

    const std::vector<Technique> singles_ = deductionsUpTo(Technique::DeepFiller);

private slots:
    void nothingIsHarderThanThePuzzleNeeds()
    {
        Random random(31);
        for (int round = 0; round < cases(40); ++round) {
            const Grade grade = allGrades.at(round % 4);
            const Puzzle puzzle = generate({.grade = grade}, random).value();
            const Position position = grade >= Grade::Hard ? stuckPosition(puzzle) : properStart(puzzle);
            const Cell open = random.pick(position.emptyCells());
            for (const Learner& learner : {Learner(), knowing({}), knowing(singles_), knowing(allTechniques(), true)}) {
                std::vector<Proof> proofs{nextDigit(position, learner)};
                for (const Digit digit : position.candidates(open))
                    proofs.push_back(askWhy(position, {open, digit}, learner).proof);
                for (const Proof& proof : proofs) {
                    QVERIFY2(!proof.empty() && proves(position, proof), puzzle.line().c_str());
                    QVERIFY2(hardestIn(proof) <= std::max(grade, Grade::Medium), puzzle.line().c_str());
                }
            }
            QVERIFY(hardestIn(shortestSolve(position)) <= std::max(grade, Grade::Medium));
        }
    }

    void aBeginnersMistakeIsToldByWhatThePuzzleNeeds()
    {
        Random random(33);
        for (int round = 0; round < cases(5); ++round) {
            const Position position = properStart(generate({.grade = Grade::Easy}, random).value());
            for (const Cell open : position.emptyCells()) {
                const Digit digit = random.pick(position.candidates(open));
                const Proof proof = askWhy(position, {open, digit}, knowing({Technique::FullHouse})).proof;
                QVERIFY(!proof.empty() && proves(position, proof));
                for (const Technique technique : techniquesIn(proof))
                    QCOMPARE(gradeOf(technique), Grade::Easy);
                if (const auto* tried = std::get_if<Supposition>(&proof.back().argument)) {
                    QVERIFY(std::holds_alternative<HousePremise>(tried->deadEnd));
                    // Each line follows from what was supposed.
                    QVERIFY(std::ranges::none_of(tried->inside, [](const Line& line) { return line.needs.empty(); }));
                }
            }
        }
    }

    void aLongWayIsCutShortByAKnownPatternOfTheGradeThatIsNeeded()
    {
        Random random(34);
        const Learner expert = knowing(deductionsUpTo(Grade::Expert));
        bool cut = false;
        for (int round = 0; round < 60 && !cut; ++round) {
            const Position position = stuckPosition(generate({.grade = Grade::Extreme}, random).value());
            const Proof easier = nextDigit(position, expert);
            const Proof shorter = nextDigit(position);
            cut = hardestIn(easier) < hardestIn(shorter);
            QVERIFY(!cut || (readingCost(position, easier) > pageCost / 3 &&
                             readingCost(position, shorter) < readingCost(position, easier)));
        }
        QVERIFY(cut);
    }

    void whatIsKnownComesBeforeWhatIsEasier()
    {
        const Position position = examplePosition(Technique::Pointing);
        QCOMPARE(nextStep(position, knowing(singles_)).technique, Technique::Pointing);
        int harder = 0;
        for (const Technique technique : deductionsUpTo(Grade::Expert))
            if (!isSingle(technique) && !findAll(position, technique).empty()) {
                Learner learner = knowing(singles_);
                learner.known.insert(technique);
                QCOMPARE(nextStep(position, learner).technique, technique);
                harder += gradeOf(technique) == Grade::Expert ? 1 : 0;
            }
        QVERIFY(harder > 0);
    }

    void theEasiestNewTechniqueIsTaken()
    {
        for (const Technique technique : deductionsUpTo(Technique::AlsChain))
            if (!usesConstraints(technique))
                QCOMPARE(nextStep(examplePosition(technique), knowing({})).technique, technique);
    }

    void aSingleIsToldAsThePlayerKnowsIt()
    {
        const Position position = properStart(puzzleOf(lines::easy));
        const Learner learner = knowing({Technique::DeepFiller});
        for (const Cell open : position.emptyCells())
            QCOMPARE(techniquesIn(digitOf(position, open, learner)), learner.known);
    }

    void whoeverKeepsCandidatesGetsNoNetWhileThereIsAPattern()
    {
        Random random(32);
        const Learner learner = knowing(allTechniques(), true);
        for (int round = 0; round < cases(5); ++round)
            for (Position position = stuckPosition(generate({.grade = Grade::Extreme}, random).value());
                 !position.full();) {
                const Proof hint = ask(position, {}, learner).proof;
                QVERIFY(hint.size() == 1 && proves(position, hint));
                const auto easiest = findFirst(position, deductionsUpTo(Technique::AlsChain));
                QCOMPARE(std::holds_alternative<Step>(hint.front().argument), easiest.has_value());
                QVERIFY(!easiest || hardestIn(hint) == std::max(gradeOf(easiest->technique), Grade::Medium));
                applyAll(hint, position);
            }
    }

    void aDigitOverAPageAwayGivesWayToAStep()
    {
        const Position far = properStart(puzzleOf(lines::longWayRound));
        QVERIFY(readingCost(far, nextDigit(far, knowing(singles_))) > pageCost);
        const Answer step = ask(far, {}, knowing(singles_));
        QVERIFY(step.farFromDigit && step.proof.size() == 1 && proves(far, step.proof));
        QVERIFY(std::holds_alternative<Step>(step.proof.front().argument));

        const Answer digit = ask(examplePosition(Technique::Pointing), {}, knowing(singles_));
        QVERIFY(!digit.farFromDigit && digit.proof.size() > 1 && !placementsOf(digit.proof.back()).empty());
    }

    void clearingTheBasicsLeavesNoneAndWritesNothing()
    {
        Position position = examplePosition(Technique::NakedTriple);
        const Grid before = position.grid();
        const Proof basics = ask(position, {Question::Kind::Basics}).proof;
        QVERIFY(!basics.empty() && proves(position, basics));
        QVERIFY(std::ranges::all_of(techniquesIn(basics), isBasic));
        applyAll(basics, position);
        QCOMPARE(position.grid(), before);
        for (const Technique technique : allTechniques())
            QVERIFY(!isBasic(technique) || findAll(position, technique).empty());
    }

    void aSpentBudgetIsSaidAndAlwaysAtTheSamePoint()
    {
        const Position position = examplePosition(Technique::ForcingNet);
        const Cell open = position.emptyCells().first();
        const Candidate wrong{
            open, position.candidates(open).without(solutionOf(examplePuzzle(Technique::ForcingNet))[open]).first()};
        using enum Question::Kind;
        for (const auto kind : {Hint, NextDigit, NextStep, ThisCell, WhyNot, Solve}) {
            Question question{.kind = kind, .about = wrong, .effort = 1e-8, .solutions = findSolutions(position)};
            QVERIFY(ask(position, question).limit);
            // Whatever is found on the way up is proved, and found again.
            for (Answer answer{.limit = true}; answer.limit; question.effort *= 4) {
                QVERIFY(question.effort < 4);
                answer = ask(position, question);
                QVERIFY(proves(position, answer.proof) && ask(position, question).proof == answer.proof);
                QVERIFY(answer.limit || !answer.proof.empty());
            }
        }
    }
};

PASAPAS_TEST(LearnerTest)

} // namespace pasapas::test

#include "learner_test.moc"
