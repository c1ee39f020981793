#include "core/explain/explanation.h"
#include "core/explain/language.h"
#include "core/logic/finder.h"
#include "core/logic/verifier.h"
#include "core/setter/generator.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/support/tutoring.h"

namespace pasapas::test {

class SumsTest : public QObject {
    Q_OBJECT

    static Position board(const std::string& cages, std::initializer_list<Candidate> givens = {})
    {
        Puzzle puzzle = puzzleOf(std::string(81, '.') + " cages=" + cages);
        for (const auto [given, digit] : givens)
            puzzle.givens.set(given, digit);
        return puzzle.start();
    }

    static QString told(const Position& position, const Event& event)
    {
        const Translation english("en");
        return explain(event, Trail(position)).whole().plain().replace(QChar::Nbsp, u' ');
    }

    static QString told(const Position& position, Technique technique)
    {
        const Step step = findAll(position, technique).at(0);
        return proves(position, step) ? told(position, step) : QString();
    }

private slots:
    void aFewWaysAreListedAndWhatIsLeftIsSaid()
    {
        QCOMPARE(told(board("16:D7+D8"), Technique::CageCombination),
                 "The cage at D7 adds up to 16. With different digits, 16 can only be 7 + 9. So D7 and D8 can only be "
                 "7 or 9.");
    }

    void theLeastOfTheRestIsAReason()
    {
        QCOMPARE(told(board("11:A1+A2+A3"), Technique::CageCombination),
                 "The cage at A1 adds up to 11. Each of A1, A2 and A3 is at most 8, as the other cells make at least 1 "
                 "+ 2 = 3. So A1, A2 and A3 cannot be 9.");
    }

    void aDigitThatIsTakenIsAReason()
    {
        QCOMPARE(told(board("9:A1+A2", {candidate("H2", 5)}),
                      Step{Technique::CageCombination, {RulePremise{}}, {}, {candidate("A1", 4)}}),
                 "The cage at A1 adds up to 9. If A1 were 4, A2 would be 5, but column 2 already has its 5. So A1 "
                 "cannot be 4.");
    }

    void theRuleOf45IsAddedUpInsideAndOutside()
    {
        QCOMPARE(told(board("11:A1+B1,15:A2+B2,10:B3+C3,7:C1+C2"), Technique::HouseSum),
                 "Box 1 adds up to 45. The cages wholly inside make 11 + 15 + 10 + 7 = 43. That leaves 2 for A3. So A3 "
                 "is 2.");
        const Position sticking = board("20:A1+A2+A3+A4+A5,32:A6+A7+A8+A9+B9");
        QCOMPARE(told(sticking, Technique::HouseSum),
                 "Row A adds up to 45. The cages that cover that ground make 20 + 32 = 52. The difference, 7, is in "
                 "the cell that sticks out: B9. So B9 is 7.");
    }

    void theRuleOf45ComesFirstWhereItIsShortest()
    {
        const Position position = board("11:A1+B1,15:A2+B2,10:B3+C3,7:C1+C2");
        const Proof hint = nextDigit(position);
        QCOMPARE(hint.size(), 1U);
        QCOMPARE(std::get<Step>(hint.front().argument).technique, Technique::HouseSum);
        QCOMPARE(techniqueOf(stepsOf(position, {allTechniques()}, 1).at(0)), Technique::HouseSum);
        QCOMPARE(techniqueOf(stepsOf(position, {.techniques = allTechniques(), .shortestSum = false}, 1).at(0)),
                 Technique::CageCombination);
    }

    void whyNotAnswersByTheSum()
    {
        const Position position = board("11:A1+A2+A3");
        const Proof proof = askWhy(position, candidate("A2", 9)).proof;
        QCOMPARE(proof.size(), 1U);
        QVERIFY(
            told(position, eventsOf(proof).at(0)).contains("at most 8, as the other cells make at least 1 + 2 = 3"));
    }

    void twoCagesInAHouseCanClash()
    {
        QVERIFY(told(board("5:A1+A2,6:A3+A4"), Technique::CageConflict)
                    .contains("with 1 + 4 every one of those would repeat one. That leaves 2 + 3 for A1 and A2."));
    }

    void aDigitThatIsNeededAndHasOnePlaceIsAReason()
    {
        Position position = board("27:A1+A2+A3+A4");
        for (const char* name : {"A1", "A2", "A3"})
            position.remove(candidate(name, 9));
        QVERIFY(told(position, Technique::CageCombination)
                    .endsWith("Without the 9, those cells would make at most 5 + 6 + 7 + 8 = 26. They need the 9, "
                              "and it fits only in A4. So A4 is 9."));
    }

    void inAHintASumRemovesAllThatItsReasonShows()
    {
        const Position position = board("10:A1+A2+B1+B2,6:A3+A4");
        const Proof hint = nextDigit(position);
        QCOMPARE(hint.size(), 2U);
        QCOMPARE(std::ranges::count(removalsOf(hint.front()), candidate("A3", 3)), 1);
        QVERIFY(told(position, eventsOf(hint).at(0)).contains("the 1, the 2, the 3 and the 4"));
    }

    void netsGoThroughCages()
    {
        Random random(16);
        const Puzzle puzzle =
            generate({.grade = Grade::Extreme, .variant = Variant::of(Variant::Kind::Killer, 6)}, random).value();
        const auto isSum = [](const Premise& premise) { return std::holds_alternative<RulePremise>(premise); };
        int through = 0;
        for (const Step& net : findAll(puzzle.start(), Technique::ForcingNet)) {
            QVERIFY(proves(puzzle.start(), net));
            through += std::ranges::count_if(net.premises, isSum) > 1 ? 1 : 0;
        }
        QVERIFY(through > 0);
    }
};

PASAPAS_TEST(SumsTest)

} // namespace pasapas::test

#include "sums_test.moc"
