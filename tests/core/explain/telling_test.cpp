#include "core/explain/explanation.h"
#include "core/explain/language.h"
#include "core/explain/tellers/statements.h"
#include "core/logic/verifier.h"
#include "tests/support/mixtures.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

#include <set>

namespace pasapas::test {

/// The kinds of fault in docs/reference/glossary.md, in sentences as they come out.
class TellingTest : public QObject {
    Q_OBJECT

    static Position board(const std::string& words, std::initializer_list<Candidate> givens = {},
                          std::initializer_list<Candidate> gone = {})
    {
        Puzzle puzzle = puzzleOf(std::string(81, '.') + ' ' + words);
        for (const auto [given, digit] : givens)
            puzzle.givens.set(given, digit);
        Position position = puzzle.start();
        for (const Candidate struck : gone)
            position.remove(struck);
        return position;
    }

    static QString plainOf(const Event& event, const Trail& trail)
    {
        return explain(event, trail, {.recalls = false}).whole().plain().replace(QChar::Nbsp, u' ');
    }

    static QString told(const Position& position, const Event& event, const char* language = "en")
    {
        const Translation translation(language);
        const auto* step = std::get_if<Step>(&event);
        return step == nullptr || proves(position, *step) ? plainOf(event, Trail(position)) : QString("unproved");
    }

    static Step removing(std::vector<Candidate> removals, int relation = 0)
    {
        return {Technique::RuleLimit, {RulePremise{static_cast<RelationId>(relation)}}, {}, std::move(removals)};
    }

    static Step placing(Candidate placed, int relation = 0)
    {
        return {Technique::RuleLimit, {RulePremise{static_cast<RelationId>(relation)}}, {placed}, {}};
    }

    /// The kind of the first fault in one paragraph; empty if it has none.
    static QString faultIn(const QString& paragraph)
    {
        static const QList<std::pair<QString, QRegularExpression>> faults{
            {"two conclusions joined",
             QRegularExpression(R"((?:^|\. )So [^.]*\. So |(?i:p[eo]r tanto?),[^.]*\. P[eo]r tanto?,)")},
            {"a sentence said twice", QRegularExpression(R"((?:^|\. )(\pL[^.]+\.) (?:.* )?\1)")},
            {"a reason said for each of two cells",
             QRegularExpression(R"((?:If|Si) [A-F]\d ([^.,]+), [A-F]\d ([^.]+\.) (?:If|Si) [A-F]\d \1, [A-F]\d \2)")},
            {"a digit listed twice",
             QRegularExpression(R"(\b(the \d|el \d|l.1)(?:,| and| i| y) \1[,. ](?!in|d.|a |en ))")},
            {"a house that runs into a list",
             QRegularExpression(R"((?:fila|columna|bloc|bloque) \w, [A-F]\d(?:, [A-F]\d)* [iye] [A-F]\d no )")},
        };
        for (const auto& [kind, pattern] : faults)
            if (paragraph.contains(pattern))
                return kind;
        return {};
    }

private slots:
    void anIndexerSpeaksOfItsOwnCellAndDigit()
    {
        QCOMPARE(told(board("row-indexers=E9", {candidate("E9", 2)}), placing(candidate("B9", 5), 1)),
                 "E9, in row 5 from the top, says which row of its column holds the 5. B9 is in row 2. E9 is 2. So B9 "
                 "is 5.");
        QCOMPARE(told(board("column-indexers=B1", {candidate("B1", 4)}), placing(candidate("B4", 1), 2)),
                 "B1, in column 1, says which column of its row holds the 1. B1 is 4. So B4 is 1.");
        QCOMPARE(told(board("box-indexers=A7", {candidate("A7", 5)}), placing(candidate("B8", 1), 3), "ca"),
                 "A7 és la casella 1 del seu bloc i diu en quina casella del bloc va l’1. B8 és la casella 5. A7 és 5. "
                 "Per tant, B8 és 1.");
    }

    void aQuadrupleCountsARepeatedDigit()
    {
        const Position position = board("quadruples=5+3+5+7:C3+C4+D3+D4");
        QCOMPARE(told(position, removing({candidate("C3", 1)})),
                 "The circle says that C3, C4, D3 and D4 include the 3, the 5 twice and the 7. Those digits leave no "
                 "room there for any other. So C3 cannot be 1.");
    }

    void theGreaterCellIsToldByItsBound()
    {
        QCOMPARE(told(board("minimum=A1"), removing({candidate("A1", 9), candidate("A2", 1)})),
                 "A1 is a minimum: it is less than A2. A1 is at least 1, so A2 is at least 2. A2 is at most 9, so A1 "
                 "is at most 8. So A1 cannot be 9; A2 cannot be 1.");
    }

    void twoEmptyCellsOfAnEquationAreToldAsPartners()
    {
        const Position position = board("zippers=A1+A2+A3", {candidate("A2", 8)}, {candidate("A3", 5)});
        QCOMPARE(
            told(position, removing({candidate("A1", 3), candidate("A1", 4)})),
            "A1 and A3 add up to the middle of the zipper, A2. That is A1 + A3 = 8. If A1 or A3 were 4, the other "
            "would have to repeat it. If A1 were 3, A3 would have to be 5, which it cannot. So A1 cannot be 3 or 4.");
    }

    void oneCellShowsWhichWayABetweenLineGoes()
    {
        const Position position = board("between-lines=A1+A2+A3+A4", {candidate("A1", 6), candidate("A2", 4)});
        QCOMPARE(told(position, removing({candidate("A3", 8), candidate("A4", 5)})),
                 "The digits on the line lie between those of A1 and A4. A1 is 6 and A2 is 4. As A2 is less than A1, "
                 "so is all the line, and A4 is the least. So A3 cannot be 8; A4 cannot be 5.");
    }

    void theEndOfALockoutLineIsNamed()
    {
        const Position position = board("lockouts=A1+A2+A3", {candidate("A1", 3), candidate("A2", 8)});
        QVERIFY(told(position, removing({candidate("A3", 5), candidate("A3", 9)}))
                    .endsWith("If A3 were 5, no candidate of A1 would be far enough from it. If A3 were 9, A2 could "
                              "not keep the rule. So A3 cannot be 5 or 9."));
    }

    void aThermometerThatFailsIsCounted()
    {
        QVERIFY(told(board("thermometers=A1+A2+A3+A4", {candidate("A2", 8)}), DeadEnd{RulePremise{}})
                    .contains("Counting up from the 8 in A2, A4 would have to be at least 10, which it cannot."));
    }

    void aSandwichDrawsOneConclusion()
    {
        QCOMPARE(told(board("sandwiches=2:A1+A2", {candidate("A1", 1)}), placing(candidate("A3", 9))),
                 "In row A, the digits between the 1 and the 9 add up to 2. The number of cells between them can only "
                 "be 1. The candidates shown put the 1 and the 9 in A1 and A3. So A3 is 9.");
    }

    void aReasonOfTwoCellsIsSaidOnce()
    {
        const std::initializer_list<Candidate> gone{candidate("A1", 3), candidate("A2", 3)};
        const std::vector removals{candidate("A1", 6), candidate("A2", 6)};
        QVERIFY(told(board("black-dots=A1+A2", {}, gone), removing(removals))
                    .endsWith("other. If A1 or A2 were 6, the other would have to be 3, and neither can. So A1 and A2 "
                              "cannot be 6."));
    }

    void aRuleOfTwoPairsIsSaidOnce()
    {
        Step step = removing({candidate("A2", 4), candidate("A2", 6)});
        step.technique = Technique::RuleConflict;
        step.premises.emplace_back(RulePremise{RelationId{1}});
        QCOMPARE(told(board("whispers=A1+A2+A3"), step),
                 "A1 and A2 are neighbours on the whisper: they differ by 5 or more. The same goes for A2 and A3. If "
                 "A2 were 4, A1 and A3 would be 9. Then A1 and A3 would repeat the 9 in row A. If A2 were 6, A1 and A3 "
                 "would be 1. Then A1 and A3 would repeat the 1 in row A. So A2 cannot be 4 or 6.");
    }

    void aMoveIsNamedOnceAndIsNotShared()
    {
        const Position position = board("rules=anti-knight", {},
                                        {candidate("D1", 5), candidate("E1", 5), candidate("F1", 5), candidate("D3", 5),
                                         candidate("E3", 5), candidate("F3", 5)});
        const Step step{Technique::RulePointing, {HousePremise{house("box 4"), Digit(5)}}, {}, {candidate("E4", 5)}};
        QVERIFY(told(position, step)
                    .endsWith("E4 shares row E with E2, and is a knight's move away from D2 and F2, so it is not 5."));
    }

    void aSumOfTwoCellsNamesItsSign()
    {
        QVERIFY(told(board("xv=5:A1+A2"),
                     Step{Technique::CageCombination, {RulePremise{RelationId{1}}}, {}, {candidate("A1", 9)}})
                    .startsWith("A V joins A1 and A2: they add up to 5."));
    }

    void aCountSaysAfterwardsWhatItSkips()
    {
        QVERIFY(told(board("thermometers=A1+A2+A3", {}, {candidate("A2", 2)}), removing({candidate("A3", 3)}))
                    .endsWith("A1 is at least 1, so A2 and A3 are at least 3 and 4. The count skips the 2, which A2 "
                              "cannot be. So A3 cannot be 3."));
    }

    void aListOfWaysSaysWhyItDecidesACell()
    {
        QVERIFY(told(board("cages=3:A1+A2", {candidate("G1", 2)}),
                     Step{Technique::CageCombination, {RulePremise{}}, {candidate("A1", 1)}, {}})
                    .endsWith("3 can only be 1 + 2. Of those digits, A1 has only the 1 left. So A1 is 1."));
    }

    void twoLinesOnOneRuleStateItOnce()
    {
        Position position = board("black-dots=H7+I7");
        for (const char* name : {"A7", "B7", "C7", "D7", "E7", "F7", "G7"})
            position.remove(candidate(name, 8));
        const Step step{Technique::RulePointing,
                        {HousePremise{house("column 7"), Digit(8)}, RulePremise{}},
                        {},
                        {candidate("I8", 4)}};
        QCOMPARE(told(position, step).count("A black dot"), 1);
        QVERIFY(told(position, step)
                    .endsWith("So H7 = 8 would force I7 = 4. (2) Likewise, I7 = 8 would force H7 = 4. Wherever the 8 "
                              "goes, H7 or I7 is then 4. Those cells are in box 9, so I8 cannot be 4."));
    }

    void aDigitThatFailsSaysWhatItWouldAskOfAnotherCell()
    {
        const Position position = board("renbans=A1+A2", {}, {candidate("A2", 5), candidate("A2", 7)});
        QVERIFY(told(position, removing({candidate("A1", 6)}))
                    .endsWith("If A1 were 6, A2 would have to be 5 or 7, which it cannot. So A1 cannot be 6."));
    }

    void cellsThatAskTheSameOfAnotherShareASentence()
    {
        const Position position = board("renbans=A1+A2+A3", {}, {candidate("A3", 2), candidate("A3", 3)});
        QVERIFY(told(position, removing({candidate("A1", 1), candidate("A2", 1)}))
                    .contains("If A1 or A2 were 1, A3 would have to be 2 or 3, which it cannot."));
    }

    void aSlowThermometerGrowsWithinAHouse()
    {
        QVERIFY(told(board("slow-thermometers=A1+A2+A3"), removing({candidate("A3", 2)}))
                    .endsWith("They must still grow between cells that see each other. A1 is at least 1, so A2 and A3 "
                              "are at least 2 and 3. So A3 cannot be 2."));
    }

    void anArrowNeedsADigitByItsBounds()
    {
        const Step step{Technique::RuleMustHold, {RulePremise{}}, {}, {candidate("A9", 1)}};
        QVERIFY(told(board("arrows=B1+A1+A2+A3", {candidate("B9", 9)}), step)
                    .contains("Try it with no 1 in A1, A2 or A3. A1, A2 and A3 make at least 2 + 3 + 4 = 9. But B1 is "
                              "at most 8. So the 1 must go in A1, A2 or A3."));
    }

    void twoCandidatesOnASumSayWhatTheyLeave()
    {
        Position position = board("arrows=A1+A2+A3");
        for (const char* name : {"B1", "B2", "B3", "C1", "C2", "C3"})
            position.remove(candidate(name, 4));
        const Step step{
            Technique::RulePointing, {HousePremise{house("box 1"), Digit(4)}, RulePremise{}}, {}, {candidate("A1", 3)}};
        QVERIFY(told(position, step).contains("With A2 = 4 and A1 = 3, too little would be left for A3."));
    }

    void anAdditionGoesCellByCell()
    {
        const Position position =
            board("arrows=B1+A1+A2+A3", {}, {candidate("A1", 1), candidate("A1", 2), candidate("A1", 3)});
        QVERIFY(told(position, removing({candidate("B1", 6)})).contains("A1, A2 and A3 make at least 4 + 1 + 2 = 7."));
    }

    void aSumDrawsEveryCandidateAndSaysWhichCannotStand()
    {
        const Position position = board("cages=6:A1+B1+B2", {}, {candidate("B1", 3), candidate("B2", 3)});
        const Step step{Technique::CageMustHold, {RulePremise{}}, {}, {candidate("B9", 1)}};
        QVERIFY(
            told(position, step).contains("They need the 3, and it fits only in A1. So the 1 must go in B1 or B2."));
        QVERIFY(std::ranges::any_of(explain(step, Trail(position)).highlights.candidates,
                                    [](const auto& mark) { return mark.candidate == candidate("A1", 1); }));
    }

    void clonesThatShareAShapeShareALetter()
    {
        std::multiset<std::string> letters;
        const Position position = board("clones=A1+A2+D4+D5,G7+G8+D4+D5,I1+I2+B7+B8");
        for (const Decoration& mark : position.rules().decorations())
            if (!mark.text.empty())
                letters.insert(mark.text);
        QCOMPARE(letters.count("a"), 4U);
        QCOMPARE(letters.size(), 6U);
    }

    void eachFaultIsRecognised()
    {
        for (const char* paragraph :
             {"So it is in B9. So B9 is 1.", "A1 té un cercle; per tant, és senar. Per tant, A1 és 1.",
              "A1 is 2. B1 is 3. A1 is 2.", "Si A3 fuera 7, B3 sería 6. Si B3 fuera 7, A3 sería 6.",
              "Han de tenir el 5 i el 5.", "Com que són a la fila E, E2 i E3 no poden ser 9."})
            QVERIFY2(!faultIn(paragraph).isEmpty(), paragraph);
    }

    void claimsThatBeginAlikeSayThatOnce()
    {
        const Puzzle puzzle = puzzleOf("................ numbered-rooms=1:A1+A2+A3+A4");
        const Composer composer(*puzzle.rules, Notation::Letters);
        const std::vector<RelationId>& relations = puzzle.rules->relationsOf(Cell());
        const QString told = Statements(*puzzle.rules, composer).of(relations).plain().replace(QChar::Nbsp, u' ');
        QCOMPARE(told.count("is at place"), 3);
        QVERIFY2(faultIn(told).isEmpty(), qPrintable(told));
    }

    void noStepOfAnyKindHasAFault()
    {
        Random random(31);
        int paragraphs = 0;
        for (const KindList& kinds : kindsAndMixtures(cases(30), random)) {
            const Position start = puzzleWith(kinds, random).start();
            const std::vector<Event> events = stepsOf(start, {allTechniques()});
            for (const char* language : {"en", "ca", "es"}) {
                const Translation translation(language);
                Trail trail(start);
                for (const Event& event : events) {
                    // The lines of one argument may rest on the same rule.
                    const Explanation step = explain(event, trail);
                    for (const Text& paragraph : step.links.empty() ? std::vector{step.whole()} : step.paragraphs()) {
                        const QString plain = paragraph.plain().replace(QChar::Nbsp, u' ');
                        QVERIFY2(faultIn(plain).isEmpty(), qPrintable(faultIn(plain) + ": " + plain));
                        ++paragraphs;
                    }
                    trail.follow(event);
                }
            }
        }
        QVERIFY(paragraphs > 1000);
    }
};

PASAPAS_TEST(TellingTest)

} // namespace pasapas::test

#include "telling_test.moc"
