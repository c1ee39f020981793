#include "core/explain/eureka.h"
#include "core/explain/tellers/judgement.h"
#include "core/formats/chain_reader.h"
#include "core/learn/bank.h"
#include "core/logic/finder.h"
#include "core/logic/techniques/links.h"
#include "core/logic/verifier.h"
#include "tests/support/puzzles.h"
#include "tests/support/reasoning.h"
#include "tests/support/suite.h"

#include <set>

namespace pasapas::test {

class JudgeTest : public QObject {
    Q_OBJECT

    using Kind = Misstep::Kind;

    static Position stuck()
    {
        return puzzleOf(".2.6...8..86.5.2.939..827.6.572.8....1.943675.39....2897...4.62.6......7.43726..1").start();
    }

    static Judgement judged(const Position& position, const QString& text)
    {
        return judge(position, std::get<ClaimedChain>(ChainReader::read(text, position.rules())));
    }

    static QString told(const Position& position, const Judgement& judgement)
    {
        const Trail trail(position);
        return JudgementTeller(judgement, trail, {}).verdict().whole().plain().replace(QChar::Nbsp, ' ');
    }

    /// Whether it is proved, by the verifier too, and leaves none of the step's removals.
    static bool covers(Position position, const Judgement& judgement, const Step& step)
    {
        if (!judgement.proves() || !proves(position, judgement.step))
            return false;
        apply(judgement.step, position);
        return std::ranges::none_of(step.removals, [&](Candidate c) { return position.allows(c); });
    }

    /// An empty board on which some houses or cells have just the options listed.
    static Position boardWith(const char* words, const std::vector<std::vector<Candidate>>& choices)
    {
        Position position = Puzzle::fromLine(std::string(81, '.') + words).value().start();
        for (const std::vector<Candidate>& options : choices) {
            const auto [first, digit] = options.front();
            const Premise premise =
                first == options.back().cell
                    ? Premise(CellPremise{first})
                    : HousePremise{position.rules().houseHolding({first, options.back().cell})->id, digit};
            for (const Candidate option : optionsOf(position, premise))
                if (std::ranges::count(options, option) == 0)
                    position.remove(option);
        }
        return position;
    }

private slots:
    void ourOwnChainsComeBackFromTheirNotationAndTheirDrawing()
    {
        using enum Technique;
        int drawn = 0;
        for (const Technique technique :
             {Skyscraper, EmptyRectangle, XyWing, WWing, XChain, XyChain, Aic, WxyzWing, AlsXz, AlsXyWing, AlsAic})
            for (const std::vector<Exercise> bank = bankOf(keyOf(technique));
                 const Exercise& exercise : std::span(bank).first(cases(4)))
                for (const Step& step : findAll(exercise.position, technique)) {
                    const QString text = Eureka::of(step, exercise.position);
                    const Judgement judgement = judged(exercise.position, text);
                    QVERIFY2(covers(exercise.position, judgement, step) && judgement.unfounded.empty(),
                             qPrintable(text));
                    QVERIFY2(gradeOf(technique) == Grade::Extreme || judgement.step.technique == technique,
                             qPrintable(text));
                    // A drawing cannot pass twice through one note.
                    const auto* chain = std::get_if<Chain>(&step.evidence);
                    std::set<Candidate> notes;
                    bool simple = chain != nullptr;
                    for (const Link& link : simple ? chain->links : std::vector<Link>())
                        for (const Node& node : {link.from, link.to})
                            for (const Cell one : node.cells)
                                simple = notes.insert({one, node.digit}).second && simple;
                    if (!simple)
                        continue;
                    const Judgement ofDrawing = judge(exercise.position, drawingOf(*chain));
                    QVERIFY2(!ofDrawing.misstep && (chain->links.front().cells.size() > 1 || technique == AlsAic ||
                                                    covers(exercise.position, ofDrawing, step)),
                             qPrintable(text + ' ' + QString::fromStdString(exercise.line())));
                    ++drawn;
                }
        QVERIFY(drawn > cases(50));
    }

    void theFirstLinkThatFailsHasItsReason_data()
    {
        QTest::addColumn<int>("link");
        QTest::addColumn<QString>("reason");
        for (const auto& [text, link, reason] :
             {std::tuple("4D1=F1-F7=D7", 3,
                         "Box 6 also has room for the 4 in D8 and D9. Column 7 also has room for the 4 in A7 and H7."),
              {"4D1=F1-(4=1)F7-(1=3)D7", 5, "D7 can also be 4 or 9."},
              {"4D1=F1-D9=A9", 2, "D9 and F1 do not see each other"},
              {"4D1=F1-1F7=4F7", 2, "different digits in different cells"},
              {"4D1=F7", 1, "D1 and F7 share no house"},
              {"4D1=1D5", 1, "only within one cell"},
              {"4D1=F1-F7-D9=A9", 3, "must take turns"},
              {"4D1=F1-5F1=6F1", 2, "box 4 already has the 5"},
              {"(1=349)r4c78,r1c1", 1, "no almost locked set"},
              {"(1=34)r4c78", 1, "just one digit more"},
              {"4D1-F1", 1, "needs a strong link"}})
            QTest::newRow(text) << link << QString(reason);
    }
    void theFirstLinkThatFailsHasItsReason()
    {
        QFETCH(const int, link);
        QFETCH(const QString, reason);
        const Judgement judgement = judged(stuck(), QTest::currentDataTag());
        QCOMPARE(judgement.misstep.value().link, link);
        QVERIFY2(told(stuck(), judgement).contains(reason), qPrintable(told(stuck(), judgement)));
    }

    void aStrongLinkServesAsAWeakOneAndTheTargetMayBeDrawnIn()
    {
        const Step wanted{.removals = {candidate("A1", 4)}};
        for (const char* text : {"4A9=D9-D1=F1", "4A1-A9=D9-D1=F1-A1"})
            QVERIFY2(covers(stuck(), judged(stuck(), text), wanted), text);
        QVERIFY(covers(stuck(), judged(stuck(), "(4=6)D1=(6=4)F1"), wanted));
        std::vector<DrawnLink> ring = drawingOf({judged(stuck(), "4A9=D9-D1=F1").links});
        ring.push_back({candidate("A1", 4), candidate("A9", 4), false});
        ring.push_back({candidate("A1", 4), candidate("F1", 4), false});
        QVERIFY(covers(stuck(), judge(stuck(), ring), wanted));
        ring.push_back({candidate("A1", 4), candidate("A1", 5), true});
        QCOMPARE(judge(stuck(), ring).misstep.value().kind, Kind::Forks);
        // Only what hangs together with the latest link is judged.
        ring.push_back({candidate("D1", 6), candidate("F1", 6), true});
        QCOMPARE(judge(stuck(), ring).links.size(), 1U);
    }

    void aDrawnSetIsShownThePlaceThatItLeftOut()
    {
        const std::vector<DrawnLink> links{{candidate("G3", 8), candidate("H3", 2), true}};
        const Judgement judgement = judge(stuck(), links);
        QCOMPARE(judgement.misstep.value().kind, Kind::PartOfSet);
        QVERIFY2(told(stuck(), judgement).contains("the 8 in H3"), qPrintable(told(stuck(), judgement)));
    }

    void oneSetAloneLocksNoneOfItsDigits()
    {
        const Judgement judgement = judged(stuck(), "(1=34)r4c9,r6c7");
        QVERIFY(!judgement.misstep && !judgement.proves());
    }

    void aConclusionThatDoesNotFollowIsPointedOut()
    {
        const Judgement judgement = judged(stuck(), "4A9=D9-D1=F1 => A1<>4, A7<>4");
        QCOMPARE(judgement.unfounded, std::vector{candidate("A7", 4)});
        QVERIFY(told(stuck(), judgement).contains("does not follow for the 4 in A7"));
    }

    void anIdleChainIsNudgedOnOrBack()
    {
        for (const Exercise& exercise : bankOf("xy-chain")) {
            std::vector<Link> links = std::get<Chain>(exercise.easiestStep().value().evidence).links;
            links.pop_back();
            const Judgement judgement = judge(exercise.position, drawingOf({links}));
            QVERIFY(!judgement.misstep && !judgement.proves() &&
                    told(exercise.position, judgement).contains("Every link holds"));
            const Nudge nudge = nudgeFor(exercise.position, links);
            QVERIFY(nudge.kind == Nudge::Kind::Lengthen && nudge.linksToGo == 1 &&
                    linksWeakly(exercise.position, nudge.end, nudge.next.from));
        }
        const Judgement past = judged(stuck(), "4A9=D9-D1=F1-(4=1)F7");
        QVERIFY(!past.misstep && !past.proves());
        QCOMPARE(nudgeFor(stuck(), past.links).kind, Nudge::Kind::Shorten);
    }

    void aWeakLinkMayComeFromAnyRule_data()
    {
        QTest::addColumn<QString>("chain");
        QTest::newRow(" rules=anti-knight") << "(1=2)C3-(2=1)D5";
        QTest::newRow(" white-dots=C3+C4") << "(1=2)C3-(8=1)C4";
        QTest::newRow(" thermometers=C3+C4+C5") << "(1=6)C3-(5=1)C5";
        QTest::newRow(" cages=20:C3+C4+C5") << "(1=4)C3-(5=1)C5";
    }
    void aWeakLinkMayComeFromAnyRule()
    {
        QFETCH(const QString, chain);
        const ClaimedChain claimed = std::get<ClaimedChain>(ChainReader::read(chain, *Rules::classic()));
        std::vector<std::vector<Candidate>> cells(2);
        for (std::size_t index = 0; const auto& [where, digits] : claimed.terms)
            cells[index++ / 2].push_back({where.first(), digits.first()});
        const Position position = boardWith(QTest::currentDataTag(), cells);
        const Judgement judgement = judge(position, claimed);
        QVERIFY(judgement.proves() && proves(position, judgement.step));
        QVERIFY(!told(position, judgement).contains('{'));
        QCOMPARE(judge(boardWith("", cells), claimed).misstep.value().link, 2);
    }

    void anEndMayRuleOutThroughADot()
    {
        const Position position = boardWith(" white-dots=C3+C4", {{candidate("C3", 1), candidate("C3", 2)}});
        const Judgement judgement = judged(position, "(1=2)C3");
        QVERIFY(covers(position, judgement, {.removals = {candidate("C4", 9)}}));
        QVERIFY(told(position, judgement).contains("Either way"));
    }

    void colouringsAreJudged()
    {
        for (const Exercise& exercise : bankOf("3d-medusa")) {
            const Step step = exercise.easiestStep().value();
            const auto& medusa = std::get<Medusa>(step.evidence);
            ClaimedColours colours(medusa.colours.begin(), medusa.colours.end());
            const Judgement judgement = judge(exercise.position, colours);
            QVERIFY(covers(exercise.position, judgement, step) && judgement.step.technique == Technique::Medusa);
            colours[0].push_back(colours[1].back());
            colours[1].pop_back();
            QCOMPARE(judge(exercise.position, colours).misstep.value().kind, Kind::SameColour);
        }
        const Judgement pair = judge(stuck(), ClaimedColours{{candidate("D1", 4)}, {candidate("F1", 4)}});
        QVERIFY(pair.step.technique == Technique::Colouring && proves(stuck(), pair.step));
        const Judgement loose =
            judge(stuck(), ClaimedColours{{candidate("D1", 4)}, {candidate("F1", 4), candidate("D9", 4)}});
        QVERIFY(told(stuck(), loose).contains("Row D also has room for the 4 in D7 and D8."));
        QCOMPARE(judge(stuck(), ClaimedColours{{candidate("D1", 4)}, {candidate("F1", 4), candidate("I8", 9)}})
                     .misstep.value()
                     .kind,
                 Kind::Untied);
    }

    void theCellsOfEveryPatternAreKnown()
    {
        for (const Technique technique : allTechniques()) {
            if (isSingle(technique) || usesConstraints(technique) || familyOf(technique) == Family::Net)
                continue;
            const Exercise exercise = bankOf(keyOf(technique)).front();
            const Judgement judgement =
                judge(exercise.position, cellsToShow(exercise.position, exercise.easiestStep().value()));
            QVERIFY2(judgement.proves() && judgement.step.technique == technique &&
                         proves(exercise.position, judgement.step),
                     std::string(keyOf(technique)).c_str());
        }
    }

    void aPatternMayBeIdleOrNearlyThere()
    {
        const CellSet corners{cell("B2"), cell("B7"), cell("E2"), cell("E7")};
        const std::vector left{candidate("B2", 5), candidate("E2", 5)};
        const Position nearly = boardWith("", {left, {candidate("B7", 5), candidate("H7", 5), candidate("E7", 5)}});
        QCOMPARE(told(nearly, judge(nearly, corners)),
                 "It is nearly a pattern: X-Wing. Column 7 has a third place for the 5, at H7.");
        Position whole = boardWith("", {left, {candidate("B7", 5), candidate("E7", 5)}});
        const Judgement fish = judge(whole, corners);
        QCOMPARE(fish.step.removals.size(), 14U);
        apply(fish.step, whole);
        QVERIFY(told(whole, judge(whole, corners)).startsWith("The pattern is there: X-Wing."));

        const Position triple = boardWith("", {{candidate("A1", 1), candidate("A1", 2)},
                                               {candidate("A5", 1), candidate("A5", 2), candidate("A5", 3)}});
        QCOMPARE(told(triple, judge(triple, CellSet{cell("A1"), cell("A5")})),
                 "It is nearly a pattern: Naked pair. A5 can also be 3.");
        QCOMPARE(judge(whole, CellSet{cell("A1"), cell("C5"), cell("I9")}).misstep.value().kind, Kind::NoPattern);
    }

    void noRandomReasoningProvesWhatIsFalse()
    {
        Random random(3);
        int proved = 0;
        std::vector<Exercise> exercises = bankOf("aic");
        for (const char* key : {"rule-conflict", "cage-conflict", "variant-chess", "variant-outside"})
            std::ranges::move(bankOf(key), std::back_inserter(exercises));
        for (const Exercise& exercise : exercises) {
            const Position& position = exercise.position;
            const Grid solution = solutionOf(exercise.puzzle);
            for (int round = 0; round < cases(150); ++round) {
                std::vector<DrawnLink> links;
                const Cell start = random.pick(position.emptyCells());
                Candidate at{start, random.pick(position.candidates(start))};
                for (int length = 1 + random.below(5), index = 0; index < length; ++index) {
                    std::vector<Candidate> near = ruledOutBy(position, at);
                    for (const Cell beside : position.rules().beside({at.cell}))
                        std::ranges::copy(optionsOf(position, CellPremise{beside}), std::back_inserter(near));
                    const Candidate next = near[random.below(static_cast<int>(near.size()))];
                    links.push_back({std::min(at, next), std::max(at, next), index % 2 == 0});
                    at = next;
                }
                const Judgement judgement = judge(position, links);
                QVERIFY(!told(position, judgement).isEmpty());
                QVERIFY2(!judgement.proves() || proves(position, judgement.step),
                         qPrintable(Eureka::of(judgement.step, position)));
                QVERIFY(std::ranges::none_of(judgement.step.removals, [&](Candidate c) { return solution.holds(c); }));
                proved += judgement.misstep ? 0 : 1;
            }
        }
        QVERIFY(proved > cases(100));
    }

    void patternsHaveTheirFullNames()
    {
        QStringList names;
        for (const char* key : {"unique-rectangle", "complex-fish"})
            for (const Exercise& exercise : bankOf(key))
                for (const Step& step : findAll(exercise.position, deductionWithKey(key).value()))
                    names << Names::step(step, exercise.position);
        QVERIFY(names.contains("Unique rectangle, type 1") && names.contains("Unique rectangle, type 4"));
        QVERIFY(!names.filter("Finned franken").isEmpty() && !names.filter("Finned mutant").isEmpty());
        const Exercise sets = bankOf("als-xz").front();
        QVERIFY(explain(sets.easiestStep().value(), Trail(sets.position)).names.plain().contains("ALS 2 is"));
    }
};

PASAPAS_TEST(JudgeTest)

} // namespace pasapas::test

#include "judge_test.moc"
