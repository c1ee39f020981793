#include "core/formats/puzzle_reader.h"
#include "core/game/saved_game.h"
#include "tests/support/examples.h"
#include "tests/support/files.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/shell/print_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QMimeData>
#include <QRadioButton>
#include <QTimer>
#ifdef QT_SVG_LIB
#include <QSvgRenderer>
#endif

namespace pasapas::test {

class FilesTest : public QObject {
    Q_OBJECT

    /// Answers the next file dialog.
    static void chooseFile(const QString& path)
    {
        QTimer::singleShot(0, [path] {
            auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
            dialog->findChild<QWidget*>("fileNameEdit")->setProperty("text", path);
            static_cast<QDialog*>(dialog)->accept();
        });
    }

private slots:
    void aBackupIsRestoredOnAnotherComputer()
    {
        const QTemporaryDir folder;
        {
            const Driver there;
            there.paste(lines::medium);
            there.key(Qt::Key_H);
            there.settle();
            there.key(Qt::Key_H);
            chooseFile(folder.filePath("all.pasapas-backup"));
            there.choose("backUp");
            there.settle();
        }
        const Driver here;
        const Puzzle inHand = here.game().puzzle();
        chooseFile(folder.filePath("all.pasapas-backup"));
        here.choose("restore");
        here.settle();
        QVERIFY(here.text("status") == "3 games" && here.game().puzzle() == inHand);
        QVERIFY(readFile(here.progressFile()).contains(R"("hinted":1)"));
    }

    void aSavedCopyOpensWithItsHistory()
    {
        const QTemporaryDir folder;
        const Driver driver;
        driver.paste(lines::medium);
        driver.click(cell("A1"));
        driver.type(Digit(2));
        driver.type(Digit(7));
        chooseFile(folder.filePath("mine"));
        driver.choose("save");
        QVERIFY(driver.text("notice").endsWith("mine.pasapas"));
        driver.choose("new-easy");
        QTRY_VERIFY(!driver.game().canUndo());
        driver.window().open(folder.filePath("mine.pasapas"));
        QTRY_COMPARE(driver.game().cursor(), 2);
    }

    void aDroppedFileOpensAndItsTitleStaysText()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.sdk"), QByteArray("#D<b>x</b>\n") + lines::medium);
        const Driver driver;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(folder.filePath("a.sdk"))});
        // The newest Qt wants a QPointF here, which Qt 6.4 does not take.
        QT_WARNING_PUSH
        QT_WARNING_DISABLE_DEPRECATED
        QDragEnterEvent enter(QPoint(9, 9), Qt::CopyAction, &data, Qt::LeftButton, {});
        QT_WARNING_POP
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&driver.window(), &enter);
        QCoreApplication::sendEvent(&driver.window(), &drop);
        QTRY_COMPARE(driver.game().puzzle().givens.line(), lines::medium);
        QVERIFY(driver.text("status").startsWith("<b>x</b>"));
        QCOMPARE(driver.the<QLabel>("status").textFormat(), Qt::PlainText);
    }

    void aFileThatCannotBeOpenedLeavesTheGameAlone()
    {
        const QTemporaryDir folder;
        const QByteArray newer = R"({"format":"pasapas-game","version":99})";
        writeFile(folder.filePath("newer"), newer);
        const Driver driver;
        const Puzzle before = driver.game().puzzle();
        driver.window().open(folder.filePath("newer"));
        QTRY_VERIFY(driver.text("notice").contains("newer version"));
        driver.window().open(folder.filePath("none"));
        QTRY_VERIFY(driver.text("notice").contains("no such file"));
        QVERIFY(driver.game().puzzle() == before);
        QCOMPARE(readFile(folder.filePath("newer")), newer);
    }

    void copiesAndExports()
    {
        const QTemporaryDir folder;
        const Driver driver;
        driver.paste(lines::medium);
        driver.choose("copy-sdm");
        QCOMPARE(QApplication::clipboard()->text(), QString(lines::medium).replace('.', '0'));
        for (const char* action : {"exportPng", "export-ss"}) {
            chooseFile(folder.filePath("out"));
            driver.choose(action);
        }
        QVERIFY(QImage(folder.filePath("out.png")) == Exporter::imageOf(Exporter::pictureOf(Scene(driver.game()))));
#ifdef QT_SVG_LIB
        chooseFile(folder.filePath("out"));
        driver.choose("exportSvg");
        QVERIFY(QSvgRenderer(folder.filePath("out.svg")).isValid());
#else
        driver.choose("exportSvg");
        QVERIFY(driver.text("notice").contains("cannot write SVG"));
#endif
        QVERIFY(readFile(folder.filePath("out.ss")).startsWith("...|..8|...\n"));
    }

    void aFormatThatCannotHoldTheBoardIsRefused()
    {
        const Driver driver;
        driver.paste(".234341221434321");
        const QString line = QString::fromStdString(driver.game().puzzle().line());
        QCOMPARE(driver.game().puzzle().rules->size(), 4);
        QApplication::clipboard()->setText("untouched");
        driver.choose("copy-sdm");
        QVERIFY(driver.text("notice").contains("classic 9×9"));
        QCOMPARE(QApplication::clipboard()->text(), "untouched");
        driver.choose("copy-line");
        QCOMPARE(QApplication::clipboard()->text(), line);
    }

    void aCopySaysWhatItLeavesOut()
    {
        const Driver driver;
        driver.paste("#DMine\n" + QString(lines::easy));
        driver.choose("copy-sdm");
        QVERIFY(driver.text("notice").contains("does not keep the title"));
    }

    void whatIsCopiedIsTheBoardShowing()
    {
        const Driver driver;
        driver.paste(lines::easy);
        driver.paste(lines::medium);
        driver.click("myGames");
        driver.settle();
        driver.key(Qt::Key_Down);
        driver.choose("copy");
        QCOMPARE(QApplication::clipboard()->text(), lines::easy);

        driver.click("learnPage");
        driver.key(Qt::Key_Home);
        for (int lesson = 0; lesson < 8; ++lesson)
            driver.key(Qt::Key_Down);
        driver.choose("copy-hodoku");
        const Scene& scene = driver.board().scene();
        const Position copied =
            std::get<Sheet>(PuzzleReader::readAll(QApplication::clipboard()->text().toUtf8()).at(0)).position();
        QCOMPARE(copied.grid(), scene.digits);
        for (const Cell empty : copied.emptyCells())
            QCOMPARE(copied.candidates(empty), scene.notes[empty.index()]);
    }

    void savesABookletFromThePrintDialog()
    {
        const QTemporaryDir folder;
        const Driver driver;
        driver.choose("print");
        const QWidget* dialog = QApplication::activeModalWidget();
        dialog->findChild<QAbstractButton*>("printBooklet")->click();
        chooseFile(folder.filePath("booklet"));
        dialog->findChild<QAbstractButton*>("savePdf")->click();
        QTRY_VERIFY(QFile::exists(folder.filePath("booklet.pdf")));
        // Twelve puzzles at four a page, and a page of answers.
        QCOMPARE(readFile(folder.filePath("booklet.pdf")).count("/Type /Page\n"), 4);
    }

    void aWorkedSolutionAccountsForEveryDigit()
    {
        const Puzzle puzzle = examplePuzzle(Technique::XyWing);
        const Printout printout = Printout::of({Sheet{puzzle}}, {.worked = true});
        CellSet told;
        QStringList titles;
        for (const WorkedStep& step : printout.solutions.at(0).second) {
            titles << step.told.title;
            for (const auto& placed : step.scene.marks.digits)
                told.insert(placed.candidate.cell);
            for (const Span& span : step.routine.spans())
                told |= span.cells;
        }
        QVERIFY(told == puzzle.start().emptyCells());
        QVERIFY(titles.contains("XY-Wing") && titles.size() < told.size() / 2);
        QVERIFY(printout.answers.at(0).scene.digits == solutionOf(puzzle));
    }
};

PASAPAS_TEST(FilesTest)

} // namespace pasapas::test

#include "files_test.moc"
