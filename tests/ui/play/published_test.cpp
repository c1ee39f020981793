#include "core/learn/progress_store.h"
#include "tests/support/published.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/board/spoken_cell.h"
#include "ui/paint/painter.h"

#include <QComboBox>
#include <QPainter>
#include <QSpinBox>

namespace pasapas::test {

class PublishedTest : public QObject {
    Q_OBJECT

    static Cell at(const char* name) { return Plan(6).cellNamed(name).value(); }

    static void open(const Driver& driver, const Published& puzzle)
    {
        driver.paste(puzzle.link());
        driver.settle();
    }

    static QImage pictureOf(const Scene& scene, const Theme& theme)
    {
        QImage picture(400, 400, QImage::Format_RGB32);
        picture.fill(theme.window);
        QPainter painter(&picture);
        paintBoard(painter, {*scene.rules, picture.rect()}, scene, theme);
        return picture;
    }

    static QColor colourAt(const Scene& scene, const Theme& theme, Point place)
    {
        return pictureOf(scene, theme)
            .pixelColor(BoardGeometry(*scene.rules, QRectF(0, 0, 400, 400)).pointAt(place).toPoint());
    }

    static void stroke(const Driver& driver, const std::vector<Point>& places)
    {
        BoardWidget& board = driver.board();
        const auto pixel = [&board](Point place) { return board.boardGeometry().pointAt(place).toPoint(); };
        QTest::mousePress(&board, Qt::LeftButton, {}, pixel(places.front()));
        for (const Point place : places) {
            QMouseEvent move(QEvent::MouseMove, pixel(place), board.mapToGlobal(pixel(place)), Qt::NoButton,
                             Qt::LeftButton, {});
            QCoreApplication::sendEvent(&board, &move);
        }
        QTest::mouseRelease(&board, Qt::LeftButton, {}, pixel(places.back()));
    }

    static QString spoken(const Driver& driver, const char* name)
    {
        return SpokenCell::of(driver.board().scene(), at(name));
    }

private slots:
    void drawingsHaveTheSettersColoursInBothThemes()
    {
        Scene scene(Published()
                        .square("A1", 1, "#FF000080")
                        .line("C1 C3", "#0000FF")
                        .disc("E1+E2", 0.3, "#000000")
                        .disc("E3+E4", 0.3, "#FFFFFF")
                        .square("F6", 0.8, "#FFFFFF")
                        .sheet()
                        .puzzle);
        for (const Theme& theme : {Theme::light(), Theme::dark(), Theme::paper()}) {
            QCOMPARE(colourAt(scene, theme, {0.5, 2.5}).hslHue(), 240);
            QCOMPARE(colourAt(scene, theme, {1, 4.5}), QColor(Qt::black));
            QCOMPARE(colourAt(scene, theme, {3, 4.5}), QColor(Qt::white));
            QCOMPARE(colourAt(scene, theme, {5.5, 5.5}), theme.surface);
        }
        QCOMPARE(colourAt(scene, Theme::light(), {0.5, 0.5}), QColor(255, 127, 127));
        // A selection is seen through whatever is drawn.
        scene.selected = {at("F6")};
        for (const Theme& theme : {Theme::light(), Theme::dark()})
            QCOMPARE(colourAt(scene, theme, {5.5, 5.5}), theme.selection);
    }

    void fogShowsNothingOfWhatItHides()
    {
        const auto base = [] {
            return Published("Killer rules apply. Grey circles are odd.").cage("A1 A2", "3").fog("A1 A2");
        };
        const Published more = base().cage("E1 E2", "4").disc("C3", 0.8, "#CFCFCF").text("D4", "?").givens("F6 A6");
        for (const Theme& theme : {Theme::light(), Theme::dark()})
            QCOMPARE(pictureOf(Scene(more.sheet().puzzle), theme), pictureOf(Scene(base().sheet().puzzle), theme));

        const Driver driver;
        open(driver, more);
        for (const char* name : {"E1", "C3", "D4", "F6"})
            QCOMPARE(spoken(driver, name), QString(name) + ", empty, in fog");
        QCOMPARE(driver.the<QWidget>("rulesCard").findChildren<QLabel*>("rule").size(), 1);
        driver.click(at("D3"));
        driver.type(Digit(4));
        QVERIFY(spoken(driver, "C3").contains("Odd") && spoken(driver, "D4").contains("marked “?”"));
        QCOMPARE(driver.the<QWidget>("rulesCard").findChildren<QLabel*>("rule").size(), 3);
        driver.key(Qt::Key_F6);
        driver.settle();
        QVERIFY(driver.board().objectName() == "watchBoard" && !driver.board().scene().digits.at(at("F6")));
    }

    void theSolutionChecksShowsAndFinishes()
    {
        const Driver driver;
        open(driver, Published("A <b>secret</b> rule applies.").givensBut("A1 A2 B4 B5 C1 C3 D4 D6 E2 E3 F5 F6"));
        QCOMPARE(driver.the<QLabel>("setterText").textFormat(), Qt::PlainText);
        QVERIFY(!driver.game().canUndo() && !driver.board().scene().digits.at(at("A1")));
        driver.click(at("A1"));
        driver.type(Digit(2));
        driver.key(Qt::Key_K);
        QCOMPARE(driver.board().scene().wrong, CellSet{at("A1")});
        for (const Cell cell : driver.game().playable()) {
            driver.board().select(cell);
            driver.choose("showCell");
        }
        QCOMPARE(driver.text("title"), "Solved!");
        ProgressStore store(driver.progressFile());
        QVERIFY(!store.refresh() && store.progress().timesAt(std::nullopt).size() == 1);
        QVERIFY(!store.progress().games.at(0).grade && store.progress().games.at(0).hints == 12);
    }

    void aPlayerSaysWhatALineMeans()
    {
        Driver driver;
        const Published puzzle = Published("Les línies xiuxiuegen.")
                                     .line("E2 D2", "#FFA600")
                                     .givensBut("A1 A2 B4 B5 C1 C3 D4 D6 E2 E3 F5 F6");
        open(driver, puzzle);
        driver.click("tellMeaning");
        QCOMPARE(driver.the<QComboBox>("meaningDrawings").currentText(), "Lines, in orange");
        QCOMPARE(driver.board().scene().pointed, (CellSet{at("D2"), at("E2")}));
        driver.the<QSpinBox>("meaningNumber").setValue(6);
        driver.click("meaningApply");
        QVERIFY(driver.text("meaningOutcome").contains("does not keep") &&
                driver.game().rules().plan().constraints().empty());
        driver.the<QSpinBox>("meaningNumber").setValue(5);
        driver.click("meaningApply");
        driver.settle();
        driver.reopen();
        // Its link leads back to the game, though that has a rule more.
        driver.click(at("A1"));
        driver.type(Digit(1));
        open(driver, Published("Another.").givens("A1"));
        open(driver, puzzle);
        QVERIFY(driver.game().canUndo() && driver.game().puzzle().line().ends_with("whispers=5:E2+D2"));

        QEvent enter(QEvent::Enter);
        QCoreApplication::sendEvent(driver.shown("rule"), &enter);
        QCOMPARE(driver.board().scene().pointed, (CellSet{at("D2"), at("E2")}));
        driver.choose("tellMeaning");
        driver.the<QComboBox>("meaningDrawings").setCurrentIndex(0);
        QCOMPARE(driver.the<QSpinBox>("meaningNumber").value(), 5);
        driver.click("meaningForget");
        QVERIFY(driver.game().rules().plan().constraints().empty());
    }

    void thePenIsSavedAndUndoneLikeAnyMark()
    {
        Driver driver;
        QVERIFY(driver.shown("draw") == nullptr);
        open(driver, Published("Draw a loop.").givens("A1"));
        driver.click("draw");
        stroke(driver, {{0.5, 0.5}, {2.5, 0.5}, {3.5, 1.5}});
        stroke(driver, {{1, 4.5}});
        driver.click("penBorder");
        stroke(driver, {{0, 3}, {1, 3}, {1, 4}});
        driver.click("penShade");
        driver.drag({at("A1"), at("B1")});
        driver.click("penLetter");
        driver.key(Qt::Key_H);
        driver.click("penColour");
        for (const Qt::Key colour : {Qt::Key_1, Qt::Key_2}) {
            driver.key(colour, Qt::AltModifier);
            driver.key(Qt::Key_Return);
        }
        QCOMPARE(driver.game().cursor(), 7);

        driver.reopen();
        QCOMPARE(spoken(driver, "A1"), "A1, 1, given, Blue circle, Orange square, shaded, letters H, line to A2");
        QCOMPARE(spoken(driver, "B4"), "B4, empty, line to A3");
        QCOMPARE(spoken(driver, "D1"), "D1, empty, border with C1, border with D2");
        QCOMPARE(spoken(driver, "E2"), "E2, empty, no line to E1");
        driver.key(Qt::Key_Q);
        stroke(driver, {{1.5, 0.5}, {0.5, 0.5}});
        QCOMPARE(spoken(driver, "A2"), "A2, empty, line to A3");
        while (driver.game().canUndo())
            driver.choose("undo");
        QCOMPARE(spoken(driver, "A1"), "A1, 1, given");
    }

    void thePenWorksFromTheKeys()
    {
        const Driver driver;
        open(driver, Published("Draw a loop."));
        driver.key(Qt::Key_Q);
        driver.goTo(at("A1"));
        driver.key(Qt::Key_Right, Qt::ShiftModifier);
        driver.key(Qt::Key_Return);
        driver.key(Qt::Key_Q, Qt::ShiftModifier);
        driver.key(Qt::Key_Return);
        QCOMPARE(driver.board().scene().pen.size(), 1U + 6U);
        driver.choose("clearPen");
        QVERIFY(driver.board().scene().pen.empty());
    }

    void anOblongBoardHasJustItsOwnCells()
    {
        const Driver driver;
        driver.paste("{id:'a',ce:[[,,,,],[,,,,]],ca:[{v:'rules: Place 0 to 9.'},{v:'solution: 0123456789'}]}");
        driver.settle();
        driver.click(Cell(0));
        driver.key(Qt::Key_0);
        driver.key(Qt::Key_Up);
        driver.type(Digit(5));
        QVERIFY(driver.game().symbolAt(Cell(0)) == '0' &&
                driver.game().isRight({Cell(5), driver.game().grid()[Cell(5)]}));
        driver.key(Qt::Key_H);
        driver.settle();
        driver.click("hintDigit");
        QCOMPARE(driver.game().grid().filled(), driver.board().selection() | CellSet{Cell(5)});
        QCOMPARE(driver.game().grid().filled().size(), 2);
    }
};

PASAPAS_TEST(PublishedTest)

} // namespace pasapas::test

#include "published_test.moc"
