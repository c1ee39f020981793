#include "core/logic/cost.h"
#include "core/logic/finder.h"
#include "core/logic/grading.h"
#include "core/logic/trim.h"
#include "core/logic/tutor/net_offers.h"
#include "core/logic/tutor/proof_search.h"
#include "core/logic/tutor/shortest_solve.h"
#include "core/logic/tutor/tutor.h"
#include "core/logic/verifier.h"
#include "core/search/solver.h"
#include "core/setter/generator.h"
#include "tests/support/examples.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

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
        const Proof shortest = findHint(position);
        const Proof easiest = findHint(position, {.style = HintStyle::EasiestFirst});
        QVERIFY(proves(position, shortest) && proves(position, easiest));
        QCOMPARE(shortest.size(), 2U);
        QVERIFY(std::get<Supposition>(shortest.front().argument).supposed == candidate("G4", 8));
        QCOMPARE(shortest.back().needs, std::vector{0});
        QVERIFY(easiest.size() > 10 && !supposes(easiest));
    }

    void aHintIsProvedLeanAndNoLongerThanTheEasiestWay()
    {
        Random random(12);
        int shortest = 0;
        int easiest = 0;
        for (int round = 0; round < 30; ++round) {
            const Position position = stuckPosition(generate({.grade = Grade::Extreme}, random).value());
            const Proof hint = findHint(position);
            QVERIFY(proves(position, hint) && !firstUnproved(position, eventsOf(hint)));
            QVERIFY(!hasIdleLine(position, hint));
            QVERIFY(findHint(position) == hint);
            const int other = readingCost(position, findHint(position, {.style = HintStyle::EasiestFirst}));
            QVERIFY(readingCost(position, hint) <= other);
            shortest += readingCost(position, hint);
            easiest += other;
        }
        QVERIFY(shortest < easiest * 4 / 5);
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
            const Proof hint = findHint(examplePosition(technique));
            QCOMPARE(hint.size(), 1U);
            QCOMPARE(std::get<Step>(hint.front().argument).technique, technique);
        }
    }

    void easyPuzzlesKeepToPatterns()
    {
        Random random(13);
        for (int round = 0; round < 6; ++round) {
            const Position position = stuckPosition(generate({.grade = Grade::Hard}, random).value());
            QVERIFY(!supposes(findHint(position)));
            const Proof aimed = findHint(position, {random.pick(position.emptyCells())});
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
        std::stop_source source;
        int reported = 0;
        const SearchControl control{source.get_token(), [&](int positions) {
                                        reported = positions;
                                        source.request_stop();
                                    }};
        QVERIFY(findHint(examplePosition(Technique::ForcingNet), {}, control).empty());
        QCOMPARE(reported, 1);
        source = {};
        QVERIFY(
            findShortestSolve(examplePosition(Technique::ForcingNet), {source.get_token(), control.progress}).empty());
    }

    void theShortestSolveUsesAllThatItRemoves()
    {
        for (const Technique technique :
             {Technique::HiddenTriple, Technique::AlsChain, Technique::ForcingNet, Technique::CageConflict}) {
            const Position start = properStart(examplePuzzle(technique));
            const Proof solve = findShortestSolve(start);
            QVERIFY(proves(start, solve));
            std::set<Candidate> used;
            std::set<Candidate> removed;
            Position position = start;
            for (const Line& line : solve) {
                std::ranges::copy(relianceOf(start, position, line).gone, std::inserter(used, used.end()));
                removed.insert(removalsOf(line).begin(), removalsOf(line).end());
                apply(line, position);
            }
            QVERIFY(position.grid() == solutionOf(examplePuzzle(technique)));
            QVERIFY(!removed.empty() && std::ranges::includes(used, removed));

            Proof walked;
            for (const Event& event : stepsOf(start, {allTechniques()}))
                walked.push_back(lineOf(std::get<Step>(event)));
            QVERIFY(readingCost(start, solve) < readingCost(start, walked));
        }
    }

    void theShortestSolveStopsWhereLogicDoes()
    {
        QVERIFY(findShortestSolve(puzzleOf(lines::noSolution).start()).empty());
        Position position = puzzleOf(lines::severalSolutions).start();
        const auto count = findSolutions(position, 10000).count;
        const Proof solve = findShortestSolve(position);
        QVERIFY(proves(position, solve));
        applyAll(solve, position);
        QCOMPARE(findSolutions(position, 10000).count, count);
        QVERIFY(findHint(position).empty());
    }

    void everyKindOfBoardGetsProvedAnswers()
    {
        Random random(14);
        for (const Variant& variant : everyKind()) {
            const Puzzle puzzle = generate({.grade = variant.grades().back(), .variant = variant}, random).value();
            const Position start = properStart(puzzle);
            const Grid solution = solutionOf(puzzle);
            const Cell aim = random.pick(start.emptyCells());
            for (const HintStyle style : {HintStyle::Shortest, HintStyle::EasiestFirst})
                for (const Digit digit :
                     start.candidates(aim) & DigitSet{solution[aim], random.pick(start.candidates(aim))}) {
                    const Proof proof = askWhy(start, {aim, digit}, style).proof;
                    QVERIFY2(!proof.empty() && proves(start, proof), puzzle.line().c_str());
                    QCOMPARE(std::ranges::count(digit == solution[aim] ? placementsOf(proof.back())
                                                                       : removalsOf(proof.back()),
                                                Candidate{aim, digit}),
                             1);
                }
        }
    }
};

PASAPAS_TEST(ShortestTest)

} // namespace pasapas::test

#include "shortest_test.moc"
