#include "core/logic/backtracking.h"
#include "core/logic/finder.h"
#include "core/logic/verifier.h"
#include "tests/support/examples.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace pasapas::test {

class VerifierTest : public QObject {
    Q_OBJECT

    /// In box 1, the 5 is left only A1 and A2.
    static Position pointingPosition()
    {
        Position position = Puzzle().start();
        for (const char* name : {"A3", "B1", "B2", "B3", "C1", "C2", "C3"})
            position.remove(candidate(name, 5));
        return position;
    }

private slots:
    void provesWhatFollows()
    {
        const Step step{.premises = {HousePremise{house("box 1"), Digit(5)}}, .removals = {candidate("A9", 5)}};
        QVERIFY(followsFromPremises(pointingPosition(), step));
    }

    void refusesWhatDoesNot()
    {
        const std::vector<Premise> premises{HousePremise{house("box 1"), Digit(5)}};
        const Position position = pointingPosition();
        QVERIFY(!followsFromPremises(position, {.premises = premises, .removals = {candidate("D1", 5)}}));
        QVERIFY(!followsFromPremises(position,
                                     {.premises = premises, .removals = {candidate("A9", 5), candidate("A9", 4)}}));
        QVERIFY(!followsFromPremises(position, {.premises = premises, .placements = {candidate("A1", 5)}}));
        QVERIFY(!followsFromPremises(position, {.premises = premises, .removals = {candidate("A3", 5)}}));
        QVERIFY(!followsFromPremises(position, {.premises = premises}));
        QVERIFY(!followsFromPremises(position, {.removals = {candidate("A9", 5)}}));
    }

    void refusesAMisplacedBacktrackOrDeadEnd()
    {
        const Position start = Puzzle().start();
        const Candidate tried = candidate("A1", 1);
        using Events = std::vector<Event>;
        QCOMPARE(firstUnproved(start, Events{Guess{tried}, Backtrack{tried}}), 1U);
        QCOMPARE(firstUnproved(start, Events{Guess{tried}, DeadEnd{CellPremise{cell("A2")}}}), 1U);
        QCOMPARE(firstUnproved(start, Events{Guess{tried}, Guess{candidate("A2", 1)}}), 1U);
    }

    void refusesFalseEvidenceForATrueConclusion()
    {
        const auto refuses = [](Technique technique, const std::function<void(Step&)>& spoil) {
            const Position position = examplePosition(technique);
            Step step = findAll(position, technique).at(0);
            const bool provedBefore = proves(position, step);
            spoil(step);
            return provedBefore && followsFromPremises(position, step) && !proves(position, step);
        };
        using enum Technique;
        QVERIFY(refuses(CrossHatch, [](Step& step) { step.technique = FullHouse; }));
        QVERIFY(refuses(Pointing, [](Step& step) { step.technique = Claiming; }));
        QVERIFY(refuses(HouseSum, [](Step& step) { step.technique = CageCombination; }));
        QVERIFY(refuses(HiddenPair, [](Step& step) { step.technique = HiddenTriple; }));
        QVERIFY(refuses(NakedPair, [](Step& step) { step.evidence = {}; }));
        QVERIFY(refuses(FinnedXWing, [](Step& step) { std::get<Cover>(step.evidence).fins = {}; }));
        QVERIFY(refuses(Aic, [](Step& step) {
            Link& link = std::get<Chain>(step.evidence).links.at(1);
            link = link.reversed();
        }));
        QVERIFY(refuses(Skyscraper, [](Step& step) {
            auto& links = std::get<Chain>(step.evidence).links;
            std::swap(links.front().house, links.back().house);
        }));
        QVERIFY(refuses(XyWing, [](Step& step) { std::get<Blossom>(step.evidence).petals.pop_back(); }));
        QVERIFY(refuses(Colouring, [](Step& step) { std::get<Colours>(step.evidence).cells[1] = {}; }));
        QVERIFY(refuses(SueDeCoq, [](Step& step) { std::ranges::reverse(std::get<Crossing>(step.evidence).digits); }));
        QVERIFY(refuses(HiddenRectangle,
                        [](Step& step) { std::get<Rectangle>(step.evidence).way = Rectangle::Way::OneDigit; }));
        QVERIFY(refuses(ForcingChain, [](Step& step) {
            Line line = lineOf(step);
            std::get<Supposition>(line.argument).inside.pop_back();
            step.evidence = Net{std::make_shared<const Line>(line)};
        }));
    }

    void refusesASplitThatMissesACase()
    {
        const Position position = pointingPosition();
        Cases split{HousePremise{house("box 1"), Digit(5)},
                    {{candidate("A1", 5), {}}, {candidate("A2", 5), {}}},
                    {},
                    {candidate("A9", 5)}};
        QVERIFY(proves(position, Proof{{split}}));
        split.removals = {candidate("D1", 5)};
        QVERIFY(!proves(position, Proof{{split}}));
        split.cases.pop_back();
        QVERIFY(!proves(position, Proof{{split}}));
    }

    void noticesAStepLeftOut()
    {
        const Position start = puzzleOf(lines::backtracks).start();
        std::vector<Event> steps = stepsOf(start, {});
        QVERIFY(!firstUnproved(start, steps));
        steps.erase(std::ranges::find(steps, EventKind::DeadEnd, kindOf));
        QVERIFY(firstUnproved(start, steps));
    }
};

PASAPAS_TEST(VerifierTest)

} // namespace pasapas::test

#include "verifier_test.moc"
