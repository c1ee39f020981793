#include "core/logic/finder.h"
#include "core/logic/outline.h"
#include "core/logic/proof.h"
#include "tests/support/examples.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace pasapas::test {

class OutlineTest : public QObject {
    Q_OBJECT

    using Part = Outline::Part;

    /// The parts cover those steps once each and in order, and so do theirs. Returns their lines.
    static int linesCovered(const Outline& outline, const std::vector<Part>& parts, int first, int last)
    {
        int lines = 0;
        for (const Part& part : parts) {
            if (part.first != first || (part.kind == Part::Kind::Step) != (part.first == part.last))
                return -1;
            if (part.kind != Part::Kind::Step &&
                linesCovered(outline, outline.partsOf(part), part.first, part.last) != part.lines)
                return -1;
            lines += part.lines;
            first = part.last + 1;
        }
        return first == last + 1 ? lines : -1;
    }

private slots:
    void singlesAloneAreOneRunWithNoCrux()
    {
        const Recording recording(puzzleOf(lines::easy).start(), {});
        const Outline solve(recording, Outline::Subject::Solve);
        QCOMPARE(solve.parts(), (std::vector<Part>{{Part::Kind::Singles, 1, recording.size(), recording.size()}}));
        QVERIFY(!solve.crux());
        const Outline hint(recording, Outline::Subject::Hint);
        QCOMPARE(hint.parts().size(), 2U);
        QCOMPARE(hint.parts().back().first, recording.size());
        QVERIFY(!hint.crux());
    }

    void nothingHasNoParts()
    {
        const Recording recording(std::vector<Event>(), puzzleOf(lines::easy).start());
        const Outline outline(recording, Outline::Subject::Hint);
        QVERIFY(outline.parts().empty() && outline.lines() == 0 && !outline.crux() && !outline.hardest());
    }

    void suppositionsFoldAllThatIsInside()
    {
        const Recording recording(puzzleOf(lines::backtracks).start(), {{Technique::BasicFiller}});
        const Outline outline(recording, Outline::Subject::Solve);
        QCOMPARE(linesCovered(outline, outline.parts(), 1, recording.size()), recording.size());
        const Part hardest = outline.hardest().value();
        QCOMPARE(hardest.kind, Part::Kind::Supposition);
        QCOMPARE(recording.backtrackOf(hardest.first), hardest.last);
    }

    void theCruxIsFollowedByTheLongestRun()
    {
        const auto isRun = [](const Part& part) { return part.kind == Part::Kind::Singles; };
        const Recording recording(examplePuzzle(Technique::XyChain).start(), {deductionsUpTo(Technique::XyChain)});
        const Outline outline(recording, Outline::Subject::Solve);
        QCOMPARE(linesCovered(outline, outline.parts(), 1, recording.size()), outline.lines());
        const auto crux = std::ranges::find(outline.parts(), outline.crux().value());
        QVERIFY(!recording.summary(crux->first).isSingle());
        for (const Part& part : outline.parts())
            QVERIFY(part.kind != Part::Kind::Singles || part.first == 1 ||
                    part.lines <= std::find_if(crux, outline.parts().end(), isRun)->lines);

        const Step chain = std::get<Step>(recording.event(outline.hardest().value().first));
        QCOMPARE(chain.technique, Technique::XyChain);
        QCOMPARE(outline.hardest()->lines, std::ssize(std::get<Chain>(chain.evidence).links));
        int counted = 0;
        for (const Outline::Use use : outline.techniques())
            counted += use.count;
        QCOMPARE(counted, recording.size());
        QCOMPARE(outline.techniques().back().technique, Technique::XyChain);
    }

    void theCruxOfAHintIsItsDearestPart()
    {
        const Position start = examplePosition(Technique::XyChain);
        const Step chain = findAll(start, Technique::XyChain).at(0);
        const Step cheap{Technique::Pointing, {chain.premises.front()}, {}, chain.removals};
        const Recording recording({cheap, chain, cheap}, start);
        QCOMPARE(Outline(recording, Outline::Subject::Hint).crux().value().first, 2);
    }

    void aNetCountsItsLines()
    {
        const Line single{Step{Technique::BasicFiller, {CellPremise{cell("A1")}}, {candidate("A1", 1)}}};
        const Line net{Supposition{candidate("A2", 2), {single, single}, CellPremise{cell("A3")}}};
        QCOMPARE(linesIn(folded(net).value()), 3);
    }

    void aHugeSolveHasFewPartsAtEachLevel()
    {
        const Recording recording(puzzleOf(lines::defeatsPlainBacktracking).start(), {{}}, 300'000);
        const Outline outline(recording, Outline::Subject::Solve);
        QCOMPARE(outline.lines(), recording.size());
        QVERIFY(!outline.crux());
        for (std::vector<Part> parts = outline.parts(); !parts.empty();
             parts = outline.partsOf(std::ranges::max(parts, {}, &Part::lines)))
            QVERIFY(parts.size() <= 729);
    }
};

PASAPAS_TEST(OutlineTest)

} // namespace pasapas::test

#include "outline_test.moc"
