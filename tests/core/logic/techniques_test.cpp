#include "core/logic/finder.h"
#include "core/logic/grading.h"
#include "core/logic/trail.h"
#include "core/logic/verifier.h"
#include "core/search/solver.h"
#include "tests/support/examples.h"
#include "tests/support/files.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace pasapas::test {

class TechniquesTest : public QObject {
    Q_OBJECT

    static void addTechniques(bool (*wanted)(Technique))
    {
        QTest::addColumn<int>("index");
        for (const Technique technique : deductionsUpTo(Grade::Extreme))
            if (wanted(technique))
                QTest::newRow(std::string(keyOf(technique)).c_str()) << static_cast<int>(technique);
    }

    static Technique fetched()
    {
        QFETCH(const int, index);
        return static_cast<Technique>(index);
    }

    /// An empty board on which the step's premises have just the options that they had, and perhaps one more.
    static Position alone(const Step& step, const Position& from, std::optional<Candidate> extra = {})
    {
        const Position empty = Puzzle().start();
        Position position = empty;
        position.setUniqueGivens(CellSet());
        for (const Premise& premise : step.premises)
            for (const Candidate option : optionsOf(empty, premise))
                if (!from.allows(option) && option != extra)
                    position.remove(option);
        return position;
    }

    /// Whether the technique draws the step's first conclusion there, by steps that are all proved.
    static bool concludes(const Position& position, const Step& step)
    {
        const Candidate wanted = step.removals.empty() ? step.placements.front() : step.removals.front();
        bool found = false;
        for (const Step& other : findAll(position, step.technique)) {
            if (!proves(position, other))
                qFatal("A step is not proved");
            found = found || std::ranges::count(step.removals.empty() ? other.placements : other.removals, wanted) > 0;
        }
        return found;
    }

    /// Full houses and two of the uniqueness patterns need filled cells around them, and sums and rules need their
    /// board.
    static bool standsAlone(Technique technique)
    {
        return !usesConstraints(technique) && technique != Technique::FullHouse &&
               technique != Technique::AvoidableRectangle && technique != Technique::BugPlusOne;
    }

private slots:
    void theManualListsThemInOrder()
    {
        QStringList keys;
        for (const Technique technique : allTechniques())
            keys << QString::fromStdString(std::string(keyOf(technique)));
        QStringList listed;
        for (const QString& line : QString(readFile(PASAPAS_SOURCE_DIR "/docs/reference/techniques.md")).split('\n'))
            for (const auto& key : QRegularExpression("`([a-z0-9-]+)`").globalMatch(line.section('|', 2, 2)))
                listed << key.captured(1);
        QCOMPARE(listed, keys);
    }

    void findsAProvedAndTrueStep_data()
    {
        addTechniques([](Technique) { return true; });
    }
    void findsAProvedAndTrueStep()
    {
        const Position position = examplePosition(fetched());
        const Grid solution = solutionOf(examplePuzzle(fetched()));
        const auto steps = findAll(position, fetched());
        QVERIFY(!steps.empty());
        for (const Step& step : steps) {
            QCOMPARE(step.technique, fetched());
            QVERIFY(proves(position, step));
            QVERIFY(std::ranges::all_of(step.placements, [&](Candidate c) { return solution.holds(c); }));
            QVERIFY(std::ranges::none_of(step.removals, [&](Candidate c) { return solution.holds(c); }));
        }
    }

    void aNearMissIsNotTaken_data() { addTechniques(standsAlone); }
    void aNearMissIsNotTaken()
    {
        const Position example = examplePosition(fetched());
        Step step = findAll(example, fetched()).at(0);
        step.removals.resize(std::min<std::size_t>(step.removals.size(), 1));
        QVERIFY(concludes(alone(step, example), step));
        int nearMisses = 0;
        for (const Premise& premise : step.premises)
            for (const Candidate extra : optionsOf(Puzzle().start(), premise))
                if (const Position loosened = alone(step, example, extra);
                    nearMisses < 3 && !followsFromPremises(loosened, step)) {
                    QVERIFY(!concludes(loosened, step));
                    ++nearMisses;
                }
        QVERIFY(nearMisses > 0);
    }

    void uniquenessNeedsOneSolution_data() { addTechniques(assumesOneSolution); }
    void uniquenessNeedsOneSolution()
    {
        Position position = examplePosition(fetched());
        const Step step = findAll(position, fetched()).at(0);
        position.setUniqueGivens(std::nullopt);
        QVERIFY(findAll(position, fetched()).empty());
        QVERIFY(!proves(position, step));
    }

    void aFullHouseHasOneEmptyCell()
    {
        QCOMPARE(findAll(puzzleOf("123.............").start(), Technique::FullHouse).size(), 1U);
        QVERIFY(findAll(puzzleOf("12.....3........").start(), Technique::FullHouse).empty());
    }

    void aHiddenRectangleMayStrikeFromACornerOfTwoCandidates()
    {
        Random random(6);
        bool met = false;
        for (int round = 0; round < 2000 && !met; ++round) {
            const Puzzle puzzle = minimalPuzzle(random);
            const Position position = stuckPosition(puzzle);
            for (const Step& step : findAll(position, Technique::HiddenRectangle)) {
                QVERIFY(proves(position, step) && !solutionOf(puzzle).holds(step.removals.front()));
                met = met || position.candidates(step.removals.front().cell).size() == 2;
            }
        }
        QVERIFY(met);
    }

    void aGivenCornerSpoilsAnAvoidableRectangle()
    {
        Position position = examplePosition(Technique::AvoidableRectangle);
        const Step step = findAll(position, Technique::AvoidableRectangle).at(0);
        const Cell corner = (std::get<Rectangle>(step.evidence).corners - position.emptyCells()).first();
        position.setUniqueGivens(position.uniqueGivens().value() | CellSet{corner});
        QVERIFY(!proves(position, step) && !concludes(position, step));
    }

    void aThirdPlaceForAnotherDigitSpoilsABug()
    {
        Position position = examplePosition(Technique::BugPlusOne);
        const Candidate placed = findAll(position, Technique::BugPlusOne).at(0).placements.front();
        for (const Digit other : position.candidates(placed.cell).without(placed.digit))
            QVERIFY(!proves(position, {Technique::BugPlusOne, {CellPremise{placed.cell}}, {{placed.cell, other}}}));
        const Cell pair = position.cellsWithCandidates(2).first();
        position.remove({pair, position.candidates(pair).first()});
        QVERIFY(findAll(position, Technique::BugPlusOne).empty());
    }

    void theFirstChainIsTheShortest()
    {
        for (const Technique technique : {Technique::XyChain, Technique::Aic, Technique::AlsChain}) {
            const Position position = examplePosition(technique);
            const auto length = [](const Step& step) { return std::get<Chain>(step.evidence).links.size(); };
            const Step first = findFirst(position, {&technique, 1}).value();
            for (const Step& other : findAll(position, technique))
                QVERIFY(length(first) <= length(other));
        }
    }

    void everyStepIsProvedInRandomPositions()
    {
        Random random(6);
        int steps = 0;
        for (int round = 0; round < 18; ++round) {
            Puzzle puzzle = minimalPuzzle(random, round % 6 == 5 ? Rules::of(Plan(6)) : Rules::classic());
            const Grid solution = solutionOf(puzzle);
            // A third of the puzzles lose a given, and so have several solutions.
            const bool several = round % 3 == 0;
            if (several)
                puzzle.givens.set(random.pick(puzzle.givens.filled()), std::nullopt);
            Position position = several ? puzzle.start() : properStart(puzzle);
            for (int moves = round % 3 == 1 ? 0 : random.below(12); moves > 0; --moves) {
                const Candidate move{random.pick(position.emptyCells()), random.pick(puzzle.rules->digits())};
                if (solution.holds(move))
                    position.place(move);
                else
                    position.remove(move);
            }
            if (round % 2 == 0)
                deduceAll(position, deductionsUpTo(Grade::Medium));
            for (const Technique technique : deductionsUpTo(Grade::Extreme))
                for (const Step& step : findAll(position, technique)) {
                    QVERIFY2(proves(position, step),
                             (puzzle.givens.line() + ' ' + std::string(keyOf(technique))).c_str());
                    QVERIFY(std::ranges::none_of(step.removals, [&](Candidate c) { return solution.holds(c); }));
                    ++steps;
                }
        }
        QVERIFY(steps > 1000);
    }

    void wholeSolvesAreProvedAndNeedNoGuess()
    {
        Random random(7);
        for (int round = 0; round < 60; ++round) {
            const Position start = properStart(minimalPuzzle(random));
            const auto steps = stepsOf(start, {deductionsUpTo(Grade::Extreme)});
            QVERIFY(!firstUnproved(start, steps));
            QVERIFY(std::ranges::count(steps, EventKind::Guess, kindOf) == 0);
        }
    }

    void noUniquenessUnderAGuess()
    {
        Position position = examplePosition(Technique::UniqueRectangle);
        const Cell other = position.emptyCells().first();
        Trail trail(position);
        trail.follow(Guess{{other, position.candidates(other).first()}});
        QVERIFY(!trail.position().uniqueGivens());
    }
};

PASAPAS_TEST(TechniquesTest)

} // namespace pasapas::test

#include "techniques_test.moc"
