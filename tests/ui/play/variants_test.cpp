#include "core/board/kinds/kinds.h"
#include "core/formats/fpuzzles/puzzle_links.h"
#include "tests/support/mixtures.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/board/spoken_cell.h"

#include <QLabel>

namespace pasapas::test {

class VariantsTest : public QObject {
    Q_OBJECT

private slots:
    void theHintsFinishAPastedLink()
    {
        Random random(1);
        const Puzzle puzzle = puzzleWith({&kinds::thermometer, &kinds::ratio}, random);
        const Driver driver;
        driver.paste(PuzzleLinks::write({.puzzle = puzzle, .title = "<i>Fever</i>"}));
        driver.settle();
        QCOMPARE(driver.game().puzzle(), puzzle);
        QVERIFY(driver.the<QWidget>("rulesCard").findChild<QLabel*>("title")->text().contains("&lt;i&gt;Fever"));
        QVERIFY(driver.text("rule").contains("Thermometer."));
        for (int presses = 0; presses < 2000 && driver.game().grid() != solutionOf(puzzle); ++presses) {
            driver.key(Qt::Key_H);
            driver.settle();
        }
        QCOMPARE(driver.game().grid(), solutionOf(puzzle));
    }

    void aCellIsSpokenWithItsRules()
    {
        const Driver driver;
        driver.paste(QString::fromStdString(std::string(lines::easy) + " odd=A1"));
        driver.settle();
        QVERIFY(SpokenCell::of(driver.board().scene(), cell("A1")).contains("Odd"));
        QVERIFY(!SpokenCell::of(driver.board().scene(), cell("A2")).contains("Odd"));
    }

    void underAnUnreadRuleNothingIsProvedOrCalledWrong()
    {
        Driver driver;
        driver.paste(QString::fromStdString(std::string(lines::easy) + " unread=prime"));
        driver.settle();
        const Cell blank = driver.game().puzzle().start().emptyCells().first();
        const Digit right = solutionOf(puzzleOf(lines::easy))[blank];
        driver.click(blank);
        driver.type(Digit(right.value() % 9 + 1));
        driver.key(Qt::Key_H);
        driver.settle();
        QCOMPARE(driver.text("title"), "No hint");
        driver.reopen();
        driver.settle();
        QCOMPARE(driver.game().puzzle().rules->plan().unread, std::vector<std::string>{"prime"});
        QVERIFY(driver.game().grid().at(blank));
    }
};

PASAPAS_TEST(VariantsTest)

} // namespace pasapas::test

#include "variants_test.moc"
