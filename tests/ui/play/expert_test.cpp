#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/board/spoken_cell.h"
#include "ui/paint/note_layout.h"
#include "ui/paint/shapes.h"

#include <QListWidget>
#include <QRegularExpression>
#include <QTextDocumentFragment>

namespace pasapas::test {

/// The tools for hard puzzles.
class ExpertTest : public QObject {
    Q_OBJECT

    static QString spoken(const Driver& driver, Cell at) { return SpokenCell::of(driver.board().scene(), at); }
    static QString killer() { return QString(81, '.') + " cages=10:A1+A2+A3,17:A4+A5"; }

private slots:
    void theFirstScreenShowsNoneOfThem()
    {
        const Driver driver;
        driver.click(driver.game().playable().first());
        for (const char* name :
             {"corner", "colour1", "strongLink", "filter", "automaticCandidates", "cageCard", "lens"})
            QVERIFY2(driver.shown(name) == nullptr, name);
    }

    void cornerAndCentreNotesGoIntoSeveralCells()
    {
        Driver driver;
        driver.paste(lines::backtracks);
        const auto open = driver.game().playable().toList();
        driver.click(open[0]);
        driver.click(open[1], Qt::ShiftModifier);
        driver.key(Qt::Key_X);
        driver.type(Digit(1));
        driver.key(Qt::Key_Z);
        driver.type(Digit(2), Qt::ShiftModifier);
        driver.type(Digit(3), Qt::ControlModifier);
        driver.reopen();
        for (const Cell at : {open[0], open[1]})
            QVERIFY2(spoken(driver, at).endsWith("notes 3, corner notes 1 and 2"), qPrintable(spoken(driver, at)));
        driver.click("undo");
        driver.click("undo");
        QCOMPARE(driver.board().scene().corner[open[1].index()], DigitSet{Digit(1)});
    }

    void noTwoNotesOverlapOrLeaveTheirCell()
    {
        for (const QString& line : {QString(81, '.'), killer(), QString(256, '.')}) {
            Scene scene(puzzleOf(line.toStdString()));
            scene.centred = true;
            const BoardGeometry geometry(*scene.rules, {0, 0, 900, 900});
            const int most = scene.rules->digits().size();
            for (int centre = 0; centre <= most; ++centre)
                for (int corner = 0; corner <= most; ++corner) {
                    scene.notes[0] = DigitSet::upTo(centre);
                    scene.corner[0] = DigitSet::upTo(corner);
                    const NoteLayout layout(geometry, scene);
                    std::vector<QRectF> rects;
                    for (const Digit digit : scene.notes[0])
                        rects.push_back(layout.rect({Cell(0), digit}).adjusted(1, 1, -1, -1));
                    for (const Digit digit : scene.corner[0])
                        rects.push_back(layout.cornerRect({Cell(0), digit}).adjusted(1, 1, -1, -1));
                    for (const QRectF& rect : rects) {
                        QVERIFY(geometry.rect(Cell(0)).contains(rect));
                        QCOMPARE(
                            std::ranges::count_if(rects, [&](const QRectF& other) { return rect.intersects(other); }),
                            1);
                    }
                }
        }
    }

    void automaticCandidatesRememberWhatWasStruck()
    {
        Driver driver;
        driver.paste(lines::backtracks);
        const Position start = driver.game().position();
        const Cell at = start.cellsWithCandidates(3).first();
        const Digit struck = start.candidates(at).first();
        const Digit other = start.candidates(at).without(struck).first();
        const Cell peer = (start.places(other) & start.rules().peers(at)).first();
        const auto shown = [&] { return driver.board().scene().notes[at.index()]; };
        driver.key(Qt::Key_A);
        QCOMPARE(shown(), start.candidates(at));
        driver.click(at);
        driver.type(struck, Qt::ShiftModifier);
        driver.click(peer);
        driver.type(other);
        QCOMPARE(shown(), start.candidates(at).without(struck).without(other));
        driver.key(Qt::Key_Delete);
        driver.reopen();
        QCOMPARE(shown(), start.candidates(at).without(struck));
    }

    void markAndFilterFollowTheEliminations()
    {
        const Driver driver;
        driver.paste(lines::backtracks);
        const Position start = driver.game().position();
        const Cell at = (start.places(Digit(1)) - start.places(Digit(2))).first();
        driver.key(Qt::Key_N, Qt::ShiftModifier);
        driver.key(Qt::Key_M);
        driver.type(Digit(1));
        QVERIFY(!driver.board().scene().marks.shaded.contains(at));
        driver.click(at);
        driver.type(Digit(1), Qt::ShiftModifier);
        QVERIFY(driver.board().scene().marks.shaded.contains(at));

        driver.click("filter");
        driver.type(Digit(2));
        const CellSet either = (start.places(Digit(1)) | start.places(Digit(2))).without(at);
        QCOMPARE(driver.board().scene().marks.tints.at(0).cells, either);
        driver.key(Qt::Key_S);
        QCOMPARE(driver.board().scene().marks.tints.at(0).cells, either);
        driver.click("unmark");
        QVERIFY(driver.board().scene().marks.tints.empty());
    }

    void linksAreDrawnByMouseOrKeys()
    {
        Driver driver;
        driver.paste(lines::backtracks);
        driver.key(Qt::Key_N, Qt::ShiftModifier);
        const auto places = driver.game().position().places(Digit(1)).toList();
        const auto one = [&places](int index) { return Candidate{places[index], Digit(1)}; };
        driver.key(Qt::Key_S);
        driver.clickNote(one(0));
        QCOMPARE(driver.board().scene().linkStart, one(0));
        driver.clickNote(one(1));
        driver.key(Qt::Key_S, Qt::ShiftModifier);
        driver.type(Digit(1));
        driver.goTo(places[2]);
        driver.type((DigitSet::upTo(9) - driver.game().position().candidates(places[2])).first());
        QVERIFY(driver.text("verdict").contains("is not a candidate"));
        driver.type(Digit(1));
        driver.reopen();
        QCOMPARE(driver.board().scene().links,
                 (std::vector<DrawnLink>{{one(0), one(1), true}, {one(1), one(2), false}}));
        QVERIFY(
            spoken(driver, places[1]).contains(QRegularExpression("strong link from 1 to 1 in .., weak link from 1")));
        driver.click("undo");
        QCOMPARE(driver.board().scene().links.size(), 1U);
        driver.key(Qt::Key_C, Qt::ShiftModifier);
        QVERIFY(driver.board().scene().links.empty());
    }

    void eachColourHasAShapeAndAName()
    {
        const Driver driver;
        driver.paste(lines::backtracks);
        driver.key(Qt::Key_N, Qt::ShiftModifier);
        const auto open = driver.game().playable().toList();
        QSet<QString> names;
        std::vector<QPainterPath> shapes;
        for (int colour = 0; colour < 8; ++colour) {
            driver.type(Digit(colour + 1), Qt::AltModifier);
            driver.doubleClick(open[colour]);
            QCOMPARE(driver.board().scene().colours[colour], CellSet{open[colour]});
            const Candidate note{open[colour + 8], driver.game().marks(open[colour + 8]).notes.first()};
            driver.clickNote(note, Qt::RightButton);
            QCOMPARE(driver.board().scene().colouredNotes.at(note), colour);
            names << spoken(driver, open[colour]).section(", ", -1);
            const QPainterPath shape = badgeShape(static_cast<Shape>(colour), {0, 0, 10, 10});
            QCOMPARE(std::ranges::count(shapes, shape), 0);
            shapes.push_back(shape);
        }
        QCOMPARE(names.size(), 8);
    }

    void singlesAreFilledInOneMove()
    {
        const Driver driver;
        driver.paste(lines::easy);
        driver.key(Qt::Key_F, Qt::ShiftModifier);
        QVERIFY(driver.game().solved());
        QVERIFY(!driver.text("text").contains("all by yourself"));
        driver.click("undo");
        QVERIFY(driver.game().grid() == driver.game().puzzle().givens);
    }

    void aCagesCombinationsCanBeStruck()
    {
        Driver driver;
        driver.paste(killer());
        driver.settle();
        const auto listed = [&driver] {
            QStringList rows;
            const auto& list = driver.the<QListWidget>("combinations");
            for (int row = 0; row < list.count(); ++row)
                rows << list.item(row)->data(Qt::AccessibleTextRole).toString();
            return rows.join("; ");
        };
        driver.click(cell("A2"));
        QCOMPARE(listed(), "1+2+7; 1+3+6; 1+4+5; 2+3+5");
        auto& list = driver.the<QListWidget>("combinations");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(3)).center());
        QVERIFY(driver.shown("cageCard")->findChild<QLabel*>("text")->text().contains("They all have"));
        list.setFocus();
        driver.key(Qt::Key_Home);
        driver.key(Qt::Key_Space);
        driver.reopen();
        driver.click(cell("A3"));
        QCOMPARE(listed(), "1+2+7, struck; 1+3+6; 1+4+5; 2+3+5, struck");
        driver.click("undo");
        QCOMPARE(listed(), "1+2+7; 1+3+6; 1+4+5; 2+3+5, struck");
    }

    void aSelectionAddsUp()
    {
        const Driver driver;
        driver.paste(killer());
        driver.goTo(cell("A1"));
        for (int steps = 0; steps < 5; ++steps)
            driver.key(Qt::Key_Right, Qt::ShiftModifier);
        const QString markup = driver.shown("cageCard")->findChild<QLabel*>("text")->text();
        QCOMPARE(QTextDocumentFragment::fromHtml(markup).toPlainText(),
                 "The selected cells add up to 27, plus whatever goes in A6.");
    }

    void theSelectedCellOfALargeBoardIsEnlarged()
    {
        const Driver driver;
        driver.paste(QString(256, '.'));
        driver.click(Cell(40));
        QVERIFY(driver.shown("lens") == nullptr);
        driver.key(Qt::Key_A);
        QVERIFY(driver.the<QWidget>("lens").height() > 3 * driver.board().boardGeometry().cellSize());
    }
};

PASAPAS_TEST(ExpertTest)

} // namespace pasapas::test

#include "expert_test.moc"
