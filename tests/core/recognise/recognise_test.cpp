#include "core/board/kinds/kinds.h"
#include "core/recognise/meaning.h"
#include "tests/core/formats/outcome.h"
#include "tests/support/published.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace pasapas::test {

class RecogniseTest : public QObject {
    Q_OBJECT

    using Draw = std::function<void(Published&)>;

    struct Case {
        const char* text;
        Draw draw;
        const char* words;
    };

    static constexpr auto green = "#67F067";
    static constexpr auto purple = "#F067F0";
    static constexpr auto blue = "#2ECBFF";
    static constexpr auto orange = "#FFA600";
    static constexpr auto grey = "#CFCFCF";
    static constexpr auto white = "#FFFFFF";

    static std::vector<Case> lineCases()
    {
        return {
            {"Digits increase along a thermometer.", [](auto& p) { p.line("A4 A1").disc("A1", 0.8, grey); },
             "thermometers=A1+A2+A3+A4"},
            {"Digits increase along a thermometer.",
             [](auto& p) { p.line("A1 A3").line("A2 B2 B3").disc("A1", 0.8, grey); },
             "thermometers=A1+A2+A3,A1+A2+B2+B3"},
            {"Thermometers:\nDigits on a thermometer rise or stay the same.",
             [](auto& p) { p.line("A1 A3").disc("A1", 0.8, grey); }, "slow-thermometers=A1+A2+A3"},
            {"Neighbours on a green line differ by at least three.", [](auto& p) { p.line("A1 B1", green); },
             "whispers=A1+B1"},
            {"Neighbours on an orange line differ by 4 or more.", [](auto& p) { p.line("E2 D2", orange); },
             "whispers=4:E2+D2"},
            {"A purple line has a set of consecutive digits.",
             [](auto& p) { p.line("A1 A2", purple).line("A2 A4", purple).line("A2 A3", purple); },
             "renbans=A1+A2+A3+A4"},
            {"Box borders divide a blue line into parts with one sum.", [](auto& p) { p.line("B2 B1 C1 C2 D3", blue); },
             "region-sum-lines=B2+B1+C1+C2+D3"},
            {"Grey lines are palindromes.", [](auto& p) { p.line("C1 C2 D3 D4"); }, ""},
            {"Grey lines are palindromes.", [](auto& p) { p.line("A2 B1 C1"); }, "palindromes=A2+B1+C1"},
            {"Digits on a line lie between those in its circles.",
             [](auto& p) { p.line("A1 A6").disc("A1", 0.8, white).disc("A3", 0.8, white).disc("A6", 0.8, white); },
             "between-lines=A1+A2+A3,A3+A4+A5+A6"},
            {"Neighbours on a line have the same difference.", [](auto& p) { p.line("A2 A5", blue); },
             "same-difference-lines=A2+A3+A4+A5"},
            {"The digits on each line sum to 9.", [](auto& p) { p.line("A2 A4").line("B1 B2"); },
             "sum-cages=9:A2+A3+A4,9:B1+B2"},
            {"An arrow sums to its circle.", [](auto& p) { p.arrow("A3 A1").disc("A3", 0.8, white); },
             "arrows=A3+A2+A1"},
        };
    }

    static std::vector<Case> clueCases()
    {
        return {
            {"Cages show their sums, and digits do not repeat in a cage.",
             [](auto& p) { p.cage("A1 A2", "3").cage("C1 C2"); }, "cages=3:A1+A2 open-cages=C1+C2"},
            {"Cages show their sums. Digits may repeat in cages.", [](auto& p) { p.cage("A1 A2", "3"); },
             "sum-cages=3:A1+A2"},
            {"Cages show the product of their digits.", [](auto& p) { p.cage("A3 A4", "12"); },
             "product-cages=12:A3+A4"},
            {"All cages have the same total.", [](auto& p) { p.cage("A4 A5").cage("B1 B2"); },
             "equal-cages=A4+A5,B1+B2"},
            // A 1 and a 2 would do for either dot.
            {"White dots join consecutive digits, and black dots a ratio of 1:2.",
             [](auto& p) { p.disc("A1+A2", 0.3, white).disc("B4+B5", 0.3, "#000000"); },
             "white-dots=A1+A2 black-dots=B4+B5"},
            {"An X joins digits that sum to 10, and a V to 5.",
             [](auto& p) { p.text("A2+A3", "V").text("C5+C6", "X"); }, "xv=5:A2+A3,10:C5+C6"},
            {"An inequality sign points to the lower digit.", [](auto& p) { p.text("A1+A2", "<").text("B1+C1", "v"); },
             "greater-than=A2+A1,B1+C1"},
            {"Digits in a circle are in the four surrounding cells.",
             [](auto& p) { p.disc("A1+A2+B1+B2", 0.6, white, "5 1"); }, "quadruples=1+5:A1+A2+B1+B2"},
            {"Grey circles are odd. Grey squares are even.",
             [](auto& p) { p.disc("A1", 0.7, grey).square("A2", 0.7, grey); }, "odd=A1 even=A2"},
            {"A clue outside is the sum between the 1 and the 6.", [](auto& p) { p.text("A0", "14"); },
             "sandwiches=14:A1+A2"},
            {"X-sum rules apply.", [](auto& p) { p.text("C0", "5"); }, "x-sums=5:C1+C2"},
            {"Numbered rooms.", [](auto& p) { p.text("C0", "3"); }, "numbered-rooms=3:C1+C2"},
            {"A clue outside is the sum of its diagonal.", [](auto& p) { p.text("@4", "8").arrow("@4 @4+A5"); },
             "little-killers=8:A5+B6"},
            {"The blue shapes are clones.",
             [](auto& p) { p.square("A1", 1, blue).square("A2", 1, blue).square("B4", 1, blue).square("B5", 1, blue); },
             "clones=A1+A2+B4+B5"},
            {"𝗞𝗶𝗹𝗹𝗲𝗿 rules apply.\\nNothing else does.", [](auto& p) { p.cage("A1 A2", "3"); }, "cages=3:A1+A2"},
        };
    }

    static std::vector<Case> allCases()
    {
        std::vector<Case> all = lineCases();
        std::ranges::copy(clueCases(), std::back_inserter(all));
        return all;
    }

    static Published drawn(const Case& one, const char* text)
    {
        Published puzzle(text);
        one.draw(puzzle);
        return puzzle;
    }

private slots:
    void aRuleThatIsNamedAndKeptIsRecognised()
    {
        for (const Case& one : allCases())
            QCOMPARE(drawn(one, one.text).words(), one.words);
    }

    void noDrawingIsBelievedUnlessTheTextNamesIt()
    {
        for (const Case& one : allCases())
            QCOMPARE(drawn(one, "Normal sudoku rules apply. The rest is for you to find out.").words(), "");
    }

    void oneDrawingThatBreaksARuleSpoilsItsMotif()
    {
        const auto whispers = [] { return Published("Green lines are German whispers.").line("A1 B1", green); };
        QCOMPARE(whispers().line("F1 F2", blue).words(), "whispers=A1+B1");
        QCOMPARE(whispers().line("F1 F2", green).words(), "");
        QCOMPARE(Published("Cells a knight's move apart hold different digits.").words(), "");
    }

    void aColourThatTheTextGivesToAnotherRuleIsLeftAlone()
    {
        QCOMPARE(Published("Purple lines are renbans. Blue lines are rivers.")
                     .line("A1 A3", purple)
                     .line("B1 B3", blue)
                     .words(),
                 "renbans=A1+A2+A3");
    }

    void aTextThatBendsTheCluesMakesThemMereDrawings()
    {
        QCOMPARE(Published("Cages show their sums. Some cells are doublers.").cage("A1 A2", "3").words(), "");
    }

    void aNegativeRuleNeedsAllItsSigns()
    {
        const auto signs = [](const char* text) {
            Published puzzle(QString("An X joins digits that sum to 10, and a V to 5. ") + text);
            const Plan plan(6);
            for (const Cell one : plan.cells())
                for (const Cell other : Rules(plan).beside({one}))
                    if (const int sum = Published::solution[one.index()] + Published::solution[other.index()] - 2 * '0';
                        one < other && sum % 5 == 0)
                        puzzle.text(QString::fromStdString(plan.nameOf(one) + '+' + plan.nameOf(other)),
                                    sum == 5 ? "V" : "X");
            return puzzle.sheet().puzzle.rules->plan().has(kinds::allXv);
        };
        QVERIFY(signs("All Xs and Vs are given."));
        QVERIFY(!signs("Not all Xs and Vs are given."));
    }

    void aBranchingLineHasOneTotalInEachBox()
    {
        // Five in each of three boxes.
        QCOMPARE(Published("Blue lines are region sum lines.").line("A2 A3 B4 A4", blue).line("B4 C4", blue).words(),
                 "region-sum-lines=A2+A3+A4+B4+C4");
    }

    void withNoSolutionAGuessThatLeavesNoneIsDropped()
    {
        const auto killer = [](const char* total) {
            return Published("Killer rules apply.").cage("A1 A2", total).givens("A1 A2").withoutSolution().words();
        };
        QCOMPARE(killer("3"), "cages=3:A1+A2");
        QCOMPARE(killer("4"), "");
    }

    void nothingIsGuessedWhereTheKeysAreEnough()
    {
        const auto wordsWith = [](const QByteArray& keys) {
            QByteArray json =
                "{'size':4,'grid':[" + QByteArrayList(4, "[{},{},{},{}]").join(',') +
                "],'ruleset':'Purple lines are renbans.','line':[{'lines':[['R3C1','R3C2']],'outlineC':'#F067F0'}],"
                "'thermometer':[{'lines':[['R1C1','R1C2','R1C3','R1C4']" +
                keys + "]}]}";
            return outcomeOf(json.replace('\'', '"'));
        };
        QVERIFY(wordsWith({}).contains("renbans"));
        QVERIFY(!wordsWith(",['R4C4','R4C3','R4C2','R4C1'],['R2C3','R2C4','R2C1','R2C2']").contains("renbans"));
    }

    void aKeyThatTheSolutionBreaksIsOnlyADrawing()
    {
        const QByteArray row = "[{},{},{},{}]";
        const auto planWith = [&row](const QByteArray& ruleset) {
            QByteArray json = "{'size':4,'grid':[" + QByteArrayList(4, row).join(',') +
                              "],'solution':'1234341221434321','thermometer':[{'lines':[['R1C2','R1C1']]}],"
                              "'odd':[{'cell':'R1C1'}],'ruleset':'" +
                              ruleset + "'}";
            return std::get<Sheet>(PuzzleReader::readAll(json.replace('\'', '"')).at(0)).puzzle.rules->plan();
        };
        const Plan bent = planWith("This one is upside down.");
        QCOMPARE(bent.words(), " odd=A1");
        QCOMPARE(bent.annex.drawings.size(), 2U);
        // With no text to bend them, it is the solution that is wrong.
        QCOMPARE(planWith("").words(), " odd=A1 thermometers=A2+A1");
        QVERIFY(planWith("").annex.solution.empty());
    }

    void boxesThatTheSolutionBreaksAreOnlyBorders()
    {
        const Plan plan = Published()
                              .set("metadata", QJsonObject{{"rules", "Odd boxes."},
                                                           {"solution", "123456234561345612456123561234612345"}})
                              .sheet()
                              .puzzle.rules->plan();
        QCOMPARE(plan.words(), " rules=latin");
        QCOMPARE(plan.annex.drawings.size(), 6U);
    }

    void aPlayerCanSayWhatADrawingMeans()
    {
        Plan plan = Published("Les línies taronges xiuxiuegen.")
                        .line("E2 D2", orange)
                        .line("A6 B5", orange)
                        .sheet()
                        .puzzle.rules->plan();
        const Motif lines = motifsOf(plan).at(0);
        QVERIFY(lines.form == Motif::Form::Line && lines.hue == Hue::Orange && constraintsOf(lines, plan).empty());
        QVERIFY(addIfKept(plan, lines, {&kinds::whisper, 5}).empty());
        QVERIFY(plan.constraints().empty() && plan.annex.drawings.size() == 2);
        QCOMPARE(addIfKept(plan, lines, {&kinds::whisper, 4}).size(), 2U);
        QVERIFY(constraintsOf(lines, plan) == plan.constraints() && Rules(plan).decorations().empty());
    }
};

PASAPAS_TEST(RecogniseTest)

} // namespace pasapas::test

#include "recognise_test.moc"
