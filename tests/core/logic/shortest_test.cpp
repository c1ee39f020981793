#include "core/logic/cost.h"
#include "core/logic/finder.h"
#include "core/logic/grading.h"
#include "core/logic/trim.h"
#include "core/logic/tutor/net_offers.h"
#include "core/logic/tutor/proof_search.h"
#include "core/logic/verifier.h"
#include "core/search/solver.h"
#include "core/setter/generator.h"
#include "tests/support/examples.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/support/tutoring.h"

#include <set>

namespace pasapas::test {

class ShortestTest : public QObject {
    Q_OBJECT

    static bool supposes(const Proof& proof)
    {
        return !std::ranges::all_of(proof,
                                    [](const Line& line) { return std::holds_alternative<Step>(line.argument); });
    }

    /// Whether some line can be left out with the rest still proved.
    static bool hasIdleLine(const Position& start, const Proof& proof)
    {
        for (int skipped = 0; skipped + 1 < std::ssize(proof); ++skipped) {
            Proof shorter = proof;
            shorter.erase(shorter.begin() + skipped);
            if (proves(start, shorter))
                return true;
        }
        return false;
    }

private slots:
    void oneShortNetBeatsManyEasySteps()
    {
        const Position position = properStart(puzzleOf(lines::longWayRound));
        const Proof shortest = nextDigit(position);
        const Proof easiest = nextDigit(position, knowing({}));
        QVERIFY(proves(position, shortest) && proves(position, easiest));
        QCOMPARE(shortest.size(), 2U);
        QVERIFY(std::get<Supposition>(shortest.front().argument).supposed == candidate("G4", 8));
        QCOMPARE(shortest.back().needs, std::vector{0});
        QVERIFY(easiest.size() > 4 && !supposes(easiest));
    }

    void aHintIsProvedLeanAndShorterThanTheEasiestWay()
    {
        Random random(12);
        int shortest = 0;
        int easiest = 0;
        for (int round = 0; round < cases(30); ++round) {
            const Position position = stuckPosition(generate({.grade = Grade::Extreme}, random).value());
            const Proof hint = nextDigit(position);
            QVERIFY(proves(position, hint) && !firstUnproved(position, eventsOf(hint)));
            QVERIFY(!hasIdleLine(position, hint));
            QVERIFY(nextDigit(position) == hint);
            const int other = readingCost(position, nextDigit(position, knowing({})));
            shortest += readingCost(position, hint);
            easiest += other;
        }
        QVERIFY(shortest < easiest);
    }

    void everyNetOfferedIsProvedAtItsPrice()
    {
        const Position position = examplePosition(Technique::ForcingNet);
        NetSearch search(position);
        int splits = 0;
        for (const NetOffer& offer : offerNets(search, NetSearch::unbounded, NetKinds::AlsoCases, {})) {
            const Line line = lineOf(search, offer);
            QVERIFY(proves(position, Proof{line}) && proves(position, folded(line).value()));
            QCOMPARE(readingCost(position, line), offer.cost);
            splits += offer.split ? 1 : 0;
        }
        QVERIFY(splits > 0);
    }

    void aSingleIsAlwaysTheHint()
    {
        for (const Technique technique : deductionsUpTo(Technique::DeepFiller)) {
            const Proof hint = nextDigit(examplePosition(technique));
            QCOMPARE(hint.size(), 1U);
            QCOMPARE(std::get<Step>(hint.front().argument).technique, technique);
        }
    }

    void easyPuzzlesKeepToPatterns()
    {
        Random random(13);
        for (int round = 0; round < 6; ++round) {
            const Position position = stuckPosition(generate({.grade = Grade::Hard}, random).value());
            QVERIFY(!supposes(nextDigit(position)));
            const Proof aimed = digitOf(position, random.pick(position.emptyCells()));
            QVERIFY(!aimed.empty() && proves(position, aimed) && !supposes(aimed));
        }
        QVERIFY(readingCost(Technique::Aic, 3) < readingCost(Technique::ForcingNet, 3));
    }

    void suppositionsNestWhereSinglesAreNotEnough()
    {
        const Position position = examplePosition(Technique::ForcingNet);
        const Grid solution = solutionOf(examplePuzzle(Technique::ForcingNet));
        int nested = 0;
        for (const Cell open : position.emptyCells()) {
            const Candidate wrong{open, position.candidates(open).without(solution[open]).first()};
            const Proof proof = nested < 2 ? findNestedProof(position, {.against = wrong}, {}) : Proof();
            if (proof.empty() || folded(proof.back()))
                continue;
            ++nested;
            QVERIFY(proves(position, proof));
            const std::vector<Event> events = eventsOf(proof);
            QVERIFY(events.front() == Event(Guess{wrong}) && events.back() == Event(Backtrack{wrong}));
            QVERIFY(!firstUnproved(position, events));
        }
        QCOMPARE(nested, 2);
    }

    void aSearchReportsAndStops()
    {
        const Position position = examplePosition(Technique::ForcingNet);
        std::atomic<int> percent = 0;
        QVERIFY(!ask(position, {.kind = Question::Kind::NextDigit, .effort = 0.03}, {}, {}, &percent).proof.empty());
        QVERIFY(percent > 0 && percent <= 100);
        std::stop_source source;
        source.request_stop();
        for (const auto kind : {Question::Kind::NextDigit, Question::Kind::NextStep, Question::Kind::Solve}) {
            const Budget meter;
            QVERIFY(ask(position, {kind}, {}, source.get_token()).proof.empty());
            QVERIFY(meter.spent() < 10 * Budget::millisecond);
        }
    }

    void theShortestSolveUsesEveryLine()
    {
        for (const Technique technique :
             {Technique::HiddenTriple, Technique::AlsChain, Technique::ForcingNet, Technique::CageConflict}) {
            const Position start = properStart(examplePuzzle(technique));
            const Proof solve = shortestSolve(start);
            QVERIFY(proves(start, solve));
            std::set<Candidate> used;
            Position position = start;
            for (const Line& line : solve) {
                std::ranges::copy(relianceOf(start, position, line).gone, std::inserter(used, used.end()));
                apply(line, position);
            }
            QVERIFY(position.grid() == solutionOf(examplePuzzle(technique)));
            for (const Line& line : solve)
                QVERIFY(!placementsOf(line).empty() ||
                        std::ranges::any_of(removalsOf(line), [&used](Candidate gone) { return used.contains(gone); }));

            Proof walked;
            for (const Event& event : stepsOf(start, {allTechniques()}))
                walked.push_back(lineOf(std::get<Step>(event)));
            QVERIFY(readingCost(start, solve) < readingCost(start, walked));
        }
    }

    void theShortestSolveStopsWhereLogicDoes()
    {
        QVERIFY(shortestSolve(puzzleOf(lines::noSolution).start()).empty());
        Position position = puzzleOf(lines::severalSolutions).start();
        const auto count = findSolutions(position, 10000).count;
        const Proof solve = shortestSolve(position);
        QVERIFY(proves(position, solve));
        applyAll(solve, position);
        QCOMPARE(findSolutions(position, 10000).count, count);
        QVERIFY(nextDigit(position).empty());
    }

    void everyKindOfBoardGetsProvedAnswers()
    {
        Random random(14);
        for (const Variant& variant : everyKind()) {
            const Puzzle puzzle = generate({.grade = variant.grades().back(), .variant = variant}, random).value();
            const Position start = properStart(puzzle);
            const Grid solution = solutionOf(puzzle);
            const Cell aim = random.pick(start.emptyCells());
            for (const Learner& learner : {Learner(), knowing({}), knowing(allTechniques(), true)})
                for (const Digit digit :
                     start.candidates(aim) & DigitSet{solution[aim], random.pick(start.candidates(aim))}) {
                    const Proof proof = askWhy(start, {aim, digit}, learner).proof;
                    QVERIFY2(!proof.empty() && proves(start, proof), puzzle.line().c_str());
                    const Goal goal =
                        digit == solution[aim] ? Goal{.aim = aim} : Goal{.against = Candidate{aim, digit}};
                    QVERIFY(goal.metBy(start.rules(), proof.back()));
                }
        }
    }
};

PASAPAS_TEST(ShortestTest)

} // namespace pasapas::test

#include "shortest_test.moc"
