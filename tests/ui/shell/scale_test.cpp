#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/common/scale.h"
#include "ui/common/zoom.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QMenuBar>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QSplitter>
#include <QTabWidget>
#include <QTest>
#include <QToolButton>
#include <QTreeWidget>

#include <cmath>

namespace pasapas::test {

class ScaleTest : public QObject {
    Q_OBJECT

    /// A row that wraps takes a few turns of the layouts.
    static void letLayoutsSettle()
    {
        for (int turn = 0; turn < 8; ++turn)
            QCoreApplication::processEvents();
    }

    static void resize(const Driver& driver, QSize size)
    {
        driver.window().resize(size);
        // The scale follows once the size has rested.
        QTRY_VERIFY_WITH_TIMEOUT(!driver.window().findChild<Zoom*>()->waiting(), 60000);
        letLayoutsSettle();
    }

    static void press(const Driver& driver, Qt::Key key, int times = 1)
    {
        for (int count = 0; count < times; ++count)
            driver.key(key, Qt::ControlModifier);
        letLayoutsSettle();
    }

    static double points(const Driver& driver, const char* name) { return driver.shown(name)->font().pointSizeF(); }

    /// The controls and words that are squeezed, cut off, or on top of another.
    static QStringList misfits(const QWidget& window)
    {
        letLayoutsSettle();
        QStringList found;
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            const auto* label = qobject_cast<const QLabel*>(widget);
            if (!widget->isVisible() || widget->parent()->inherits("QTabBar") ||
                widget->parent()->inherits("QMenuBar") ||
                (!widget->inherits("QAbstractButton") && !widget->inherits("QComboBox") && label == nullptr))
                continue;
            const bool yields = widget->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored ||
                                widget->minimumWidth() == 1 || (label != nullptr && label->wordWrap());
            const int height = widget->hasHeightForWidth() ? widget->heightForWidth(widget->width())
                                                           : widget->minimumSizeHint().height();
            if ((!yields && widget->width() < widget->minimumSizeHint().width()) || widget->height() < height)
                found << widget->objectName() + " is squeezed";
            for (const QWidget* part = widget; !part->isWindow(); part = part->parentWidget()) {
                if (part->parent()->objectName() == "qt_scrollarea_viewport")
                    continue;
                if (!part->parentWidget()->rect().contains(part->geometry()))
                    found << widget->objectName() + " is cut off";
                for (const QWidget* other : part->parent()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
                    if (part == widget && other != part && other->isVisible() && !other->isWindow() &&
                        other->geometry().intersects(part->geometry()))
                        found << widget->objectName() + " overlaps " + other->objectName();
            }
        }
        return found;
    }

    /// Calls `look` on each page and tab, and with a hint and a lesson open.
    static void tour(const Driver& driver, const std::function<void(const QString&)>& look)
    {
        for (const char* page : {"playPage", "watchPage", "learnPage", "createPage", "myGames"}) {
            driver.choose(page);
            driver.settle();
            look(page);
            for (QTabWidget* tabs : driver.window().findChildren<QTabWidget*>())
                for (int turn = 1; tabs->isVisible() && turn <= tabs->count(); ++turn) {
                    tabs->setCurrentIndex(turn % tabs->count());
                    driver.settle();
                    look(QString("%1, tab %2").arg(page).arg(tabs->currentIndex()));
                }
        }
        driver.choose("learnPage");
        driver.click("pathBegin");
        look("lesson");
        driver.choose("learnPage");
        driver.the<QTreeWidget>("techniques").setCurrentItem(driver.the<QTreeWidget>("techniques").topLevelItem(4));
        driver.click("learnStart");
        driver.settle();
        look("practice");
        driver.choose("playPage");
        for (int stage = 0; stage < 3; ++stage) {
            driver.key(Qt::Key_H);
            driver.settle();
            look("hint");
        }
        driver.key(Qt::Key_Escape);
        driver.key(Qt::Key_N, Qt::ShiftModifier);
        look("notes");
        driver.paste("(1=2)r1c1 - (2=3)r1c2");
        driver.settle();
        look("verdict");
        driver.key(Qt::Key_Escape);
        driver.key(Qt::Key_Escape);
        driver.key(Qt::Key_F, Qt::ShiftModifier);
        driver.choose("review");
        driver.settle();
        look("review");
        driver.choose("playPage");
    }

    /// What should be twice as large at twice the scale.
    static QList<int> measures(const Driver& driver)
    {
        letLayoutsSettle();
        const QWidget* card = driver.shown("stepCard");
        const auto& play = driver.the<QToolButton>("play");
        return {driver.window().findChild<QMenuBar*>()->fontMetrics().height(),
                driver.shown("title")->fontMetrics().height(),
                driver.shown("text")->fontMetrics().height(),
                driver.shown("newGame")->height(),
                driver.shown("advanced")->sizeHint().width(),
                driver.shown("timeline")->height(),
                card->layout()->contentsMargins().left(),
                card->layout()->spacing(),
                card->minimumHeight(),
                play.iconSize().width(),
                play.minimumWidth(),
                driver.the<QToolButton>("chooseTechniques").iconSize().width()};
    }

private slots:
    void cleanup() { applyScale(1); }

    void everythingGrowsWithTheWindowAndComesBack()
    {
        const Driver driver;
        driver.choose("watchPage");
        driver.settle();
        const QList<int> normal = measures(driver);
        const int column = driver.shown("sideColumn")->width();
        driver.window().resize(2560, 1400);
        QTRY_COMPARE(currentScale(), 2.0);
        const QList<int> large = measures(driver);
        for (qsizetype index = 0; index < normal.size(); ++index)
            QVERIFY2(qAbs(large[index] - 2 * normal[index]) <= normal[index] / 6,
                     qPrintable(QString("%1: %2 to %3").arg(index).arg(normal[index]).arg(large[index])));
        QVERIFY(driver.shown("sideColumn")->width() > column * 18 / 10);

        for (const QSize size : {QSize(1500, 900), QSize(3840, 2160), QSize(1920, 1080), QSize(1280, 690)})
            resize(driver, size);
        QCOMPARE(measures(driver), normal);
    }

    void aPageMadeAtALargeScaleIsLikeOneThatGrew()
    {
        QList<int> normal;
        QList<int> grown;
        {
            const Driver driver;
            driver.choose("watchPage");
            driver.settle();
            normal = measures(driver);
            resize(driver, {2560, 1400});
            grown = measures(driver);
        }
        const Driver driver;
        resize(driver, {2560, 1400});
        driver.choose("watchPage");
        driver.settle();
        const QList<int> made = measures(driver);
        resize(driver, {1280, 690});
        const QList<int> shrunk = measures(driver);
        // A font's height is not quite in proportion to its size.
        for (qsizetype index = 0; index < made.size(); ++index) {
            QVERIFY2(qAbs(made[index] - grown[index]) <= grown[index] / 10, qPrintable(QString::number(index)));
            QVERIFY2(qAbs(shrunk[index] - normal[index]) <= normal[index] / 10, qPrintable(QString::number(index)));
        }
    }

    void draggingAnEdgeRestylesOnlyWhenItRests()
    {
        const Driver driver;
        for (int width = 1280; width <= 2400; width += 20)
            driver.window().resize(width, width * 7 / 12);
        QCOMPARE(currentScale(), 1.0);
        QTRY_COMPARE(currentScale(), 2.0);
        resize(driver, {2450, 1430});
        QCOMPARE(currentScale(), 2.0);
    }

    void theKeysZoomAndTheZoomIsKept()
    {
        Driver driver;
        const double normal = points(driver, "hint");
        press(driver, Qt::Key_Plus);
        const double larger = points(driver, "hint");
        QVERIFY(larger > normal);
        press(driver, Qt::Key_Equal);
        QVERIFY(points(driver, "hint") > larger);
        press(driver, Qt::Key_Minus);
        QCOMPARE(points(driver, "hint"), larger);
        driver.reopen();
        QCOMPARE(points(driver, "hint"), larger);
        press(driver, Qt::Key_Minus, 2);
        QVERIFY(points(driver, "hint") < normal);
        driver.choose("normalSize");
        QCOMPARE(points(driver, "hint"), normal);
    }

    void zoomStopsWhereTheWindowIsFullAndTurnsBackAtOnce()
    {
        const Driver driver;
        press(driver, Qt::Key_Plus, 20);
        QCOMPARE(driver.window().size(), QSize(1280, 690));
        const double largest = currentScale();
        QVERIFY(largest > 1.4);
        press(driver, Qt::Key_Minus);
        QVERIFY(currentScale() < largest);
        press(driver, Qt::Key_Minus, 20);
        const double smallest = currentScale();
        QVERIFY(smallest > 0.75);
        press(driver, Qt::Key_Plus);
        QVERIFY(currentScale() > smallest);
    }

    void aChangeOfThemeKeepsTheSizeOfTitles()
    {
        const Driver driver;
        driver.settle();
        const double normal = points(driver, "title");
        resize(driver, {2560, 1400});
        driver.choose("darkTheme");
        QCOMPARE(points(driver, "title"), 2 * normal);
        driver.choose("systemTheme");
    }

    void everyPageFits_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("zoom");
        for (const char* language : {"ca", "es", "en"})
            QTest::addRow("%s, small", language) << language << QSize(900, 600) << 0;
        QTest::addRow("ca, low") << "ca" << QSize(800, 450) << 0;
        QTest::addRow("ca, half a screen") << "ca" << QSize(683, 768) << 0;
        QTest::addRow("es, narrowest") << "es" << QSize(480, 700) << 0;
        QTest::addRow("es, zoomed") << "es" << QSize(1280, 720) << 9;
        QTest::addRow("ca, large") << "ca" << QSize(1920, 1080) << 0;
    }

    void everyPageFits()
    {
        QFETCH(const QString, language);
        QFETCH(const QSize, size);
        QFETCH(const int, zoom);
        const Driver driver;
        driver.choose(qPrintable("language-" + language));
        // A hard puzzle has the most said about it.
        driver.paste(lines::longWayRound);
        driver.settle();
        resize(driver, size);
        press(driver, Qt::Key_Plus, zoom);
        QStringList faults;
        tour(driver, [&](const QString& place) {
            QStringList found = misfits(driver.window());
            if (driver.window().size() != size)
                found << "the window grew";
            if (driver.board().height() < size.height() * 2 / 5)
                found << "the board is small";
            if (driver.the<QScrollArea>("sideColumn").horizontalScrollBar()->isVisible())
                found << "the column scrolls sideways";
            for (const QString& fault : found)
                faults << place + ": " + fault;
        });
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void theBoardHasTheHeightOnEveryPage_data()
    {
        QTest::addColumn<QSize>("size");
        for (const QSize size : {QSize(1366, 768), QSize(1280, 690), QSize(1024, 768), QSize(1920, 1080)})
            QTest::addRow("%dx%d", size.width(), size.height()) << size;
    }

    void theBoardHasTheHeightOnEveryPage()
    {
        QFETCH(const QSize, size);
        const Driver driver;
        resize(driver, size);
        const QRect place = driver.board().geometry();
        tour(driver, [&](const QString& page) {
            QVERIFY2(driver.board().boardGeometry().grid().height() >= 0.85 * size.height(), qPrintable(page));
            QCOMPARE(driver.board().geometry(), place);
        });
    }

    void aTallWindowPutsThePaletteUnderTheBoard()
    {
        const Driver driver;
        const auto placeOf = [&driver](const char* name) {
            return driver.shown(name)->mapTo(&driver.window(), QPoint());
        };
        QVERIFY(placeOf("digit1").x() >= driver.board().width());
        QVERIFY(placeOf("digit9").y() > placeOf("digit1").y());
        for (const int width : {683, 480}) {
            resize(driver, {width, 768});
            QCOMPARE(driver.window().width(), width);
            QVERIFY(placeOf("digit1").y() >= driver.board().height());
            QCOMPARE(placeOf("digit9").y(), placeOf("digit1").y());
            QVERIFY(driver.board().boardGeometry().grid().width() > 380);
        }
    }

    void zoomEnlargesTheWordsAndLeavesTheBoard()
    {
        const Driver driver;
        resize(driver, {1366, 768});
        const double words = points(driver, "text");
        const QRectF grid = driver.board().boardGeometry().grid();
        press(driver, Qt::Key_Plus, 4);
        QVERIFY(points(driver, "text") > 1.5 * words);
        QCOMPARE(driver.board().boardGeometry().grid(), grid);
    }

    void theGripSetsTheBoardOnEveryPageAndIsKept()
    {
        Driver driver;
        const int usual = driver.board().width();
        QSplitterHandle* grip = driver.the<QSplitter>("panes").handle(1);
        QTest::mousePress(grip, Qt::LeftButton, {}, {2, 50});
        QTest::mouseMove(grip, {-198, 50});
        QTest::mouseRelease(grip, Qt::LeftButton, {}, {2, 50});
        QCOMPARE(driver.board().width(), usual - 200);
        driver.reopen();
        driver.choose("watchPage");
        QVERIFY(qAbs(driver.board().width() - (usual - 200)) <= 1);
        QTest::mouseDClick(driver.the<QSplitter>("panes").handle(1), Qt::LeftButton);
        driver.choose("playPage");
        QCOMPARE(driver.board().width(), usual);
    }

    void theButtonsOfAHintAndALessonStayPut()
    {
        const Driver driver;
        const auto placeOf = [&driver](const char* name) {
            letLayoutsSettle();
            return driver.shown(name)->mapTo(&driver.window(), QPoint());
        };
        driver.paste(lines::longWayRound);
        driver.settle();
        driver.key(Qt::Key_H);
        driver.settle();
        const QPoint more = placeOf("hintMore");
        for (int page = 0; page < 3 && driver.shown("hintMore") != nullptr; ++page) {
            QCOMPARE(placeOf("hintMore"), more);
            driver.click("hintMore");
        }

        driver.choose("learnPage");
        driver.the<QTabWidget>("learnTabs").setCurrentIndex(1);
        driver.shown("lessons")->setFocus();
        driver.key(Qt::Key_Down);
        driver.key(Qt::Key_Down);
        driver.click("learnStart");
        const std::array before{placeOf("lessonOffer"), placeOf("lessonNext"), placeOf("digit1")};
        while (driver.shown("lessonOffer") != nullptr) {
            QCOMPARE((std::array{placeOf("lessonOffer"), placeOf("lessonNext"), placeOf("digit1")}), before);
            driver.click("lessonOffer");
        }
        QTest::mouseDClick(driver.window().windowHandle(), Qt::LeftButton, {}, before[1] + QPoint(9, 9));
        QCOMPARE(driver.text("status"), "Screen 2 of 3");
    }

    void theColumnScrollsOnlyWhenItMustAndFollowsTheFocus()
    {
        const Driver driver;
        driver.choose("watchPage");
        driver.settle();
        const auto& column = driver.the<QScrollArea>("sideColumn");
        resize(driver, {1100, 600});
        QVERIFY(!column.verticalScrollBar()->isVisible());
        resize(driver, {600, 560});
        QVERIFY(column.verticalScrollBar()->isVisible());
        QWidget* steps = driver.shown("stepList");
        QVERIFY(steps->visibleRegion().boundingRect() != steps->rect());
        steps->setFocus(Qt::TabFocusReason);
        QVERIFY(column.verticalScrollBar()->value() > 0);
        QCOMPARE(steps->visibleRegion().boundingRect().height(), steps->height());
    }

    void dialogsGrowButStayOnTheScreen_data()
    {
        QTest::addColumn<QString>("action");
        for (const char* action : {"newGame", "print", "guide", "keys", "about"})
            QTest::newRow(action) << action;
    }

    void dialogsGrowButStayOnTheScreen()
    {
        QFETCH(const QString, action);
        const Driver driver;
        driver.settle();
        driver.choose("language-ca");
        // The second is far larger than the screen that the tests have.
        for (const QSize size : {QSize(900, 600), QSize(2560, 1400)}) {
            resize(driver, size);
            driver.choose(qPrintable(action));
            auto* dialog = driver.window().findChild<QDialog*>();
            QVERIFY(dialog != nullptr && dialog->isVisible());
            QCOMPARE(misfits(*dialog), QStringList());
            QCOMPARE(dialog->font().pointSizeF(), points(driver, "hint"));
            QCOMPARE(dialog->size().boundedTo(dialog->screen()->availableSize()), dialog->size());
            QVERIFY(dialog->minimumHeight() <= size.height() - 40);
            delete dialog;
        }
    }

    void settingsWithNoZoomOrAWildOneOpen()
    {
        for (const auto& [stored, scale] : {std::pair("language=ca\n[window]\n", 1.0),
                                            {"[window]\nzoom=big\n", 1.0},
                                            {"[window]\nzoom=2147483647\n", std::exp2(4.0 / 6)}}) {
            const QTemporaryDir home;
            writeFile(home.filePath("settings.ini"), stored);
            MainWindow window({home.filePath("settings.ini"), home.filePath("games"), home.filePath("progress.json")});
            window.resize(1600, 750);
            window.show();
            QCOMPARE(currentScale(), scale);
        }
    }
};

PASAPAS_TEST(ScaleTest)

} // namespace pasapas::test

#include "scale_test.moc"
