#include "core/board/kinds/kinds.h"
#include "core/explain/kinds.h"
#include "core/formats/puzzle_reader.h"
#include "core/search/solver.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLineEdit>

namespace pasapas::test {

class SettingTest : public QObject {
    Q_OBJECT

    static void take(const Driver& driver, const ConstraintKind& kind)
    {
        auto& list = driver.the<QComboBox>("ruleKind");
        list.setCurrentText(Kinds::name(kind));
        emit list.activated(list.currentIndex());
    }

    static void draw(const Driver& driver, const ConstraintKind& kind, std::initializer_list<const char*> names)
    {
        take(driver, kind);
        std::vector<Cell> cells;
        std::ranges::transform(names, std::back_inserter(cells), cell);
        driver.drag(cells);
    }

    static void begin(const Driver& driver)
    {
        driver.click("createPage");
        driver.click("drawRules");
    }

    static QString words(const Driver& driver)
    {
        return QString::fromStdString(driver.board().scene().rules->plan().words());
    }

private slots:
    void eachLayoutIsDrawnWithTheMouseAndUndone()
    {
        const Driver driver;
        begin(driver);
        draw(driver, kinds::thermometer, {"A3", "A2", "B1"});
        QCOMPARE(words(driver), " thermometers=A3+A2+B1");
        draw(driver, kinds::thermometer, {"A3", "A2", "B1"});
        QCOMPARE(words(driver), "");
        driver.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(words(driver), " thermometers=A3+A2+B1");
        driver.key(Qt::Key_Z, Qt::ControlModifier);

        draw(driver, kinds::odd, {"E5"});
        draw(driver, kinds::ratio, {"C2", "C1"});
        draw(driver, kinds::quadruple, {"G7", "H8"});
        driver.type(Digit(1));
        driver.type(Digit(2));
        draw(driver, kinds::sandwich, {"A9", "B9"});
        driver.type(Digit(1));
        driver.type(Digit(5));
        draw(driver, kinds::clone, {"I1", "I2"});
        driver.click(cell("F4"));
        take(driver, kinds::antiKing);
        driver.click("toggleRule");
        QCOMPARE(words(driver), " rules=anti-king odd=E5 clones=I1+I2+F4+F5 black-dots=C1+C2 "
                                "quadruples=1+2:G7+G8+H7+H8 sandwiches=15:A9+B9");
    }

    void givensAreFilledInAndThePuzzleIsPlayedUnderItsTitle()
    {
        const Driver driver;
        begin(driver);
        draw(driver, kinds::thermometer, {"A1", "A2", "A3", "A4"});
        driver.settle();
        QTRY_COMPARE(driver.board().scene().notes[0], DigitSet::upTo(6));
        QTest::keyClicks(&driver.the<QLineEdit>("puzzleTitle"), "Fever");
        driver.click("fillGivens");
        driver.settle();
        QTRY_VERIFY(driver.shown("playCreated") != nullptr && driver.shown("playCreated")->isEnabled());
        driver.click("copyLink");
        const Sheet linked =
            std::get<Sheet>(PuzzleReader::readAll(QGuiApplication::clipboard()->text().toUtf8()).at(0));
        driver.click("playCreated");
        QCOMPARE(linked.puzzle, driver.game().puzzle());
        QVERIFY(findSolutions(driver.game().puzzle()).unique());
        QCOMPARE(driver.game().puzzle().rules->plan().words(), " thermometers=A1+A2+A3+A4");
        QCOMPARE(driver.game().record().title, "Fever");
    }
};

PASAPAS_TEST(SettingTest)

} // namespace pasapas::test

#include "setting_test.moc"
