#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QTabWidget>

namespace pasapas::test {

class AccessTest : public QObject {
    Q_OBJECT

    static QString nameOf(QWidget* widget)
    {
        return QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
    }

    static void checkControls(const Driver& driver)
    {
        QSet<QWidget*> reached;
        for (int press = 0; press < 100; ++press) {
            driver.key(Qt::Key_Tab);
            reached << QApplication::focusWidget();
        }
        for (QWidget* widget : reached)
            QVERIFY2(!nameOf(widget).isEmpty() || widget->inherits("QTabBar"),
                     qPrintable(widget->objectName() + widget->metaObject()->className()));
        for (QAbstractButton* button : driver.window().centralWidget()->findChildren<QAbstractButton*>())
            if (button->isVisible() && button->isEnabled() && !button->parent()->inherits("QTabBar"))
                QVERIFY2(reached.contains(button), qPrintable(button->objectName()));
    }

private slots:
    void theBoardIsATableOfNamedCells()
    {
        const Driver driver;
        driver.paste("1......24123.3..");
        driver.click(cell("A2"));
        driver.type(Digit(1));
        driver.key(Qt::Key_Right);
        driver.type(Digit(3), Qt::ShiftModifier);
        driver.type(Digit(4), Qt::ShiftModifier);
        QAccessibleInterface* board = QAccessible::queryAccessibleInterface(&driver.board());
        const QAccessibleTableInterface* table = board->tableInterface();
        QCOMPARE(table->rowCount(), 4);
        const auto at = [table](int row, int column) { return table->cellAt(row, column)->text(QAccessible::Name); };
        QCOMPARE(at(0, 0), "A1, 1, given, clashes");
        QCOMPARE(at(0, 1), "A2, 1, clashes");
        QCOMPARE(at(0, 2), "A3, empty, notes 3 and 4");
        QCOMPARE(board->focusChild(), table->cellAt(0, 2));
        driver.key(Qt::Key_P);
        QCOMPARE(at(0, 0), "A1, covered");
    }

    void tabReachesEveryControlAndEachHasAName()
    {
        const Driver driver;
        driver.click("createPage");
        driver.paste(lines::easy);
        for (const char* page : {"playPage", "watchPage", "learnPage", "createPage", "myGames"}) {
            driver.click(page);
            driver.settle();
            checkControls(driver);
            for (QTabWidget* tabs : driver.window().findChildren<QTabWidget*>())
                for (int tab = 1; tabs->isVisible() && tab < tabs->count(); ++tab) {
                    driver.key(Qt::Key_Tab, Qt::ControlModifier);
                    QCOMPARE(tabs->currentIndex(), tab);
                    driver.settle();
                    checkControls(driver);
                }
        }
    }
};

PASAPAS_TEST(AccessTest)

} // namespace pasapas::test

#include "access_test.moc"
