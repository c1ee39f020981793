#include "core/explain/explanation.h"
#include "core/explain/language.h"
#include "core/logic/finder.h"
#include "core/logic/verifier.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace pasapas::test {

/// Each rule is explained as its setter would put it.
class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void aRuleGivesItsOwnReason_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("told");
        QTest::newRow("thermometer")
            << "thermometers=A1+A2+A3"
            << "Digits grow along the thermometer, from A1 to A3. A1 is at least 1, so A2 is at least 2. A3 is at most "
               "9, so A2 and A1 are at most 8 and 7. So A1 cannot be 8 or 9; A2 cannot be 1 or 9.";
        QTest::newRow("whisper") << "whispers=A1+A2"
                                 << "A1 and A2 are neighbours on the whisper: they differ by 5 or more. No digit is "
                                    "that far from the 5. So A1 and A2 cannot be 5.";
        QTest::newRow("black dot") << "black-dots=A1+A2"
                                   << "A black dot joins A1 and A2: one is double the other. No digit is half or "
                                      "double the 5, the 7 or the 9. So A1 and A2 cannot be 5, 7 or 9.";
        QTest::newRow("arrow") << "arrows=A1+B1+B2+B3"
                               << "On the arrow, B1, B2 and B3 add up to A1. B1, B2 and B3 make at least 1 + 2 + 3 = "
                                  "6. So A1 can only be 6, 7, 8 or 9.";
    }

    void aRuleGivesItsOwnReason()
    {
        QFETCH(const QString, words);
        QFETCH(const QString, told);
        const Translation english("en");
        const Position position = puzzleOf(std::string(81, '.') + ' ' + words.toStdString()).start();
        const Step step = findAll(position, Technique::RuleLimit).at(0);
        QVERIFY(proves(position, step));
        QCOMPARE(explain(step, Trail(position)).whole().plain().replace(QChar::Nbsp, u' '), told);
    }

    void aRenbanOfFiveHoldsTheFive()
    {
        const Translation english("en");
        const Position position = puzzleOf(std::string(81, '.') + " renbans=A1+A2+A3+A4+A5").start();
        const Step step = findAll(position, Technique::RuleMustHold).at(0);
        QVERIFY(proves(position, step));
        QCOMPARE(step.removals,
                 (std::vector{candidate("A6", 5), candidate("A7", 5), candidate("A8", 5), candidate("A9", 5)}));
        QVERIFY(explain(step, Trail(position)).whole().plain().contains("hold the 5 between them"));
    }
};

PASAPAS_TEST(RulesTest)

} // namespace pasapas::test

#include "rules_test.moc"
