#include "core/formats/not_text.h"
#include "core/scan/scanner.h"
#include "core/search/solver.h"
#include "tests/support/pictures.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QPdfWriter>

namespace pasapas::test {

class ScannerTest : public QObject {
    Q_OBJECT

    /// Whatever the order of its regions and its cages.
    static QString rulesOf(const Puzzle& puzzle)
    {
        QStringList parts;
        const auto add = [&](const CellSet& cells, int number) {
            QString& part = parts.emplace_back(QString(" %1:").arg(number));
            for (const Cell cell : cells)
                part += QString::fromStdString(puzzle.rules->nameOf(cell));
        };
        for (const House& house : puzzle.rules->houses())
            if (!puzzle.rules->isClassic() && (house.kind == HouseKind::Box || house.kind == HouseKind::Diagonal))
                add(house.cells, 0);
        for (const Constraint& constraint : puzzle.rules->plan().constraints())
            add(constraint.area(), constraint.number());
        parts.sort();
        return parts.join(QString());
    }

    static QString told(const Sheet& sheet)
    {
        QString words = lineOf(sheet.puzzle.givens) + rulesOf(sheet.puzzle) + ' ' + lineOf(sheet.grid());
        for (const auto [cell, digit] : sheet.notes)
            words += QString(" %1~%2").arg(cell.index()).arg(digit.value());
        return words;
    }

    /// A line for each puzzle, or the problem.
    static QString outcomeOf(const Scanner::Result& result)
    {
        QStringList lines;
        for (const Scan& scan : result.scans)
            lines << (scan.unreadMarks ? "unread" : told(scan.sheet));
        return result.problem ? result.problem() : lines.join('\n');
    }

    static QByteArray pdfOf(const std::vector<QImage>& pages)
    {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        QPdfWriter writer(&buffer);
        writer.setResolution(100);
        QPainter painter(&writer);
        for (const QImage& page : pages) {
            if (&page != pages.data())
                writer.newPage();
            painter.drawImage(0, 0, page);
        }
        painter.end();
        return buffer.data();
    }

private slots:
    void aPhotoIsReadAnyWayUpWithThePlayersMistake()
    {
        Random random(1);
        for (const double degrees : {4, 33, 92, 187, 260}) {
            const Sheet sheet = begunPuzzle(random);
            const Styling paper{
                .entryInk = QColor(70, 70, 80), .byHand = true, .font = degrees > 90 ? "DejaVu Serif" : "DejaVu Sans"};
            QCOMPARE(outcomeOf(Scanner::read(encoded(photographed(drawn(sheet, paper), degrees, random), "jpeg"))),
                     told(sheet));
        }
    }

    void aBlurredPhotoOfPrintHasNoHandwriting()
    {
        Random random(11);
        for (int round = 0; round < 3; ++round) {
            const Sheet sheet{begunPuzzle(random).puzzle};
            const QImage small = photographed(drawn(sheet, {.boldGivens = true}), 3, random)
                                     .scaledToWidth(190, Qt::SmoothTransformation);
            QCOMPARE(outcomeOf(Scanner::read(encoded(small.scaledToWidth(640, Qt::SmoothTransformation), "jpeg"))),
                     told(sheet));
        }
    }

    void otherBoardsAreReadFromPagesAndFromPhotos()
    {
        Random random(12);
        for (double degrees = 3;
             const Variant& variant :
             {Variant{.size = 4}, Variant{.size = 6}, Variant{.size = 8, .diagonal = true}, Variant{.size = 12},
              Variant{.size = 5, .latin = true}, Variant{.size = 7, .jigsaw = true}, Variant{.jigsaw = true},
              Variant{.diagonal = true}, Variant{.size = 6, .killer = true}, Variant{.killer = true}}) {
            const Sheet sheet{puzzleOf(variant, random)};
            QCOMPARE(outcomeOf(Scanner::read(drawn(sheet))), told(sheet));
            const QImage photo = photographed(drawn(sheet), degrees += 91, random, {1200, 1200});
            QCOMPARE(outcomeOf(Scanner::read(encoded(photo, "jpeg"))), told(sheet));
        }
    }

    void aLargeGridMayUseAnyOfTheUsualSymbols()
    {
        Random random(13);
        const Sheet sheet{puzzleOf(Variant{.size = 16}, random)};
        for (const auto& [written, symbols] : {std::pair("1 2 3 4 5 6 7 8 9 a b c d e f g", Symbols::Ours),
                                               {"1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16", Symbols::Numbers},
                                               {"1 2 3 4 5 6 7 8 9 A B C D E F 0", Symbols::FromZero},
                                               {"A B C D E F G H I J K L M N O P", Symbols::Letters}}) {
            const Scanner::Result result = Scanner::read(drawn(sheet, {.symbols = written}));
            QCOMPARE(outcomeOf(result), told(sheet));
            QCOMPARE(result.scans.front().reading.symbols, symbols);
        }
    }

    void marksThatAreNotReadAreNoticed()
    {
        Random random(14);
        const QImage page = drawnWithThermometers(random);
        QCOMPARE(outcomeOf(Scanner::read(page)), "unread");
        QVERIFY(Scanner::read(page).scans.front().sheet.notes.empty());
        QCOMPARE(outcomeOf(Scanner::read(photographed(page, 5, random))), "unread");
    }

    void aGivenOnTheRedOfAClashIsAGiven()
    {
        Random random(15);
        for (Styling look : {Styling(), Styling{.entryInk = Qt::black, .givenGround = QColor(215, 215, 215)}}) {
            const Sheet sheet = begunPuzzle(random);
            const std::vector<Cell> givens = sheet.puzzle.givens.filled().toList();
            look.clashing = {givens[2], givens[9], givens[15]};
            QCOMPARE(outcomeOf(Scanner::read(drawn(sheet, look))), told(sheet));
        }
    }

    void noDigitIsMadeUpToLeaveOneSolution()
    {
        Random random(16);
        const Puzzle minimal = minimalPuzzle(random);
        int tried = 0;
        for (const Cell cell : minimal.givens.filled()) {
            Sheet sheet{minimal};
            sheet.puzzle.givens.set(cell, std::nullopt);
            if (findSolutions(sheet.puzzle, 100).count < 100 && ++tried <= 4)
                QCOMPARE(outcomeOf(Scanner::read(drawn(sheet))), told(sheet));
        }
        QVERIFY(tried > 0);
    }

    void aWindokuIsNotTakenForAClassic()
    {
        Random random(17);
        Sheet sheet{minimalPuzzle(random)};
        sheet.puzzle.givens.set(sheet.puzzle.givens.filled().first(), std::nullopt);
        QImage page = drawn(sheet);
        QPainter painter(&page);
        for (const QPoint corner : {QPoint(115, 115), QPoint(395, 115), QPoint(115, 395), QPoint(395, 395)})
            painter.fillRect(QRect(corner, QSize(210, 210)), QColor(0, 0, 0, 40));
        QCOMPARE(outcomeOf(Scanner::read(page)), "unread");
    }

    void aPartOfTheNextPuzzleIsPassedOver()
    {
        Random random(18);
        const Sheet sheet{begunPuzzle(random).puzzle};
        const QImage both = sideBySide(drawn({puzzleOf(Variant{.jigsaw = true}, random)}), drawn(sheet));
        for (const int cut : {170, 300, 370})
            QCOMPARE(outcomeOf(Scanner::read(both.copy(both.rect().adjusted(cut, 0, 0, 0)))), told(sheet));
    }

    void shadedDiagonalsAreReadHoweverFaint()
    {
        Random random(19);
        const Puzzle diagonal = puzzleOf(Variant{.diagonal = true}, random);
        QImage page = drawn({Puzzle().withGivens(diagonal.givens)});
        QPainter painter(&page);
        for (int row = 0; row < 9; ++row)
            for (const int column : {row, 8 - row})
                painter.fillRect(45 + 70 * column, 45 + 70 * row, 70, 70, QColor(0, 120, 0, 14));
        QCOMPARE(outcomeOf(Scanner::read(page)), told({diagonal}));
    }

    void aLogoIsNoPuzzle()
    {
        for (const std::string& logo : {std::string("1....2....3....4"), "123456789" + std::string(72, '.')})
            QVERIFY(outcomeOf(Scanner::read(drawn({puzzleOf(logo)}))).contains("No sudoku"));
    }

    void aFileMayHaveSixteenBitsAColourOrBytesBeforeItsHeader()
    {
        Random random(7);
        const Sheet sheet{begunPuzzle(random).puzzle};
        QCOMPARE(outcomeOf(Scanner::read(encoded(drawn(sheet).convertToFormat(QImage::Format_RGBX64), "png"))),
                 told(sheet));
        QVERIFY(QImageReader::allocationLimit() >= Scanner::megapixelLimit * 8 * 1'000'000 / (1 << 20));
        const QByteArray pdf = QByteArray(900, '\n') + pdfOf({drawn(sheet)});
        QVERIFY(NotText::isScannable(pdf));
        QVERIFY(!PASAPAS_READS_PDF || outcomeOf(Scanner::read(pdf)) == told(sheet));
    }

    void aScreenshotTellsItsGivensAndItsNotes()
    {
        Random random(2);
        const QColor pale(235, 235, 235);
        for (const Styling& look :
             {Styling(), Styling{.ground = QColor(30, 30, 36), .givenInk = pale, .entryInk = QColor(110, 170, 255)},
              Styling{.entryInk = Qt::black, .boldGivens = true},
              Styling{.entryInk = Qt::black, .givenGround = QColor(215, 215, 215)}, Styling{.centredNotes = true}}) {
            Sheet sheet = begunPuzzle(random);
            addNotes(sheet, random);
            QVERIFY(!sheet.notes.empty());
            QCOMPARE(outcomeOf(Scanner::read(encoded(drawn(sheet, look), look.boldGivens ? "webp" : "png"))),
                     told(sheet));
        }
    }

    void aScreenshotWithAGradientIsNotTakenForPaper()
    {
        Random random(6);
        for (const Styling& look :
             {Styling{.tiles = true}, Styling{.entryInk = Qt::black, .givenGround = QColor(240, 200, 110)}}) {
            Sheet sheet = begunPuzzle(random);
            addNotes(sheet, random);
            QImage screen = drawn(sheet, look);
            QLinearGradient sheen({}, screen.rect().bottomRight());
            sheen.setStops({{0, Qt::transparent}, {1, QColor(0, 40, 90, 90)}});
            QPainter(&screen).fillRect(screen.rect(), sheen);
            QCOMPARE(outcomeOf(Scanner::read(encoded(screen, "png"))), told(sheet));
        }
    }

    void paperOfOneShadeIsNotTakenForAScreen()
    {
        Random random(7);
        const Sheet sheet = begunPuzzle(random);
        const QImage scanned = drawn(sheet, {.entryInk = Qt::black, .byHand = true});
        QCOMPARE(outcomeOf(Scanner::read(encoded(scanned, "png"))), told(sheet));

        QImage photo = drawn({sheet.puzzle}).transformed(QTransform().rotate(6), Qt::SmoothTransformation);
        QPainter(&photo).fillRect(0, 0, photo.width(), photo.height() / 3, QColor(0, 0, 0, 110));
        const Scanner::Result result = Scanner::read(encoded(photo, "png"));
        QCOMPARE(outcomeOf(result), told({sheet.puzzle}));
        QCOMPARE(result.scans.front().reading.medium, Medium::Paper);
    }

    void eachPuzzleOfAPdfIsFoundInOrder()
    {
        Random random(3);
        std::vector<QImage> pages;
        QStringList expected;
        for (int page = 0; page < 2; ++page) {
            QPainter painter(&pages.emplace_back(760, 1000, QImage::Format_RGB32));
            painter.fillRect(0, 0, 760, 1000, Qt::white);
            painter.setRenderHint(QPainter::SmoothPixmapTransform);
            for (const int left : {0, 380}) {
                const Sheet sheet{begunPuzzle(random).puzzle};
                painter.drawImage(QRect(left, 40 - left / 20, 380, 380), drawn(sheet));
                expected << told(sheet);
            }
        }
        const QString outcome = outcomeOf(Scanner::read(pdfOf(pages)));
#if PASAPAS_READS_PDF
        QCOMPARE(outcome, expected.join('\n'));
        QVERIFY(outcomeOf(Scanner::read(QByteArray("%PDF-1.4 and no more"))).contains("PDF is damaged"));
        QVERIFY(outcomeOf(Scanner::read(pdfOf(std::vector<QImage>(Scanner::pageLimit + 1)))).contains("20 pages"));
#else
        QVERIFY(outcome.contains("cannot read a PDF"));
#endif
    }

    void aGridIsReadWithinTheCornersGiven()
    {
        Random random(4);
        const Sheet sheet = begunPuzzle(random);
        const QPolygonF roughly({{50, 38}, {668, 50}, {680, 670}, {40, 682}});
        QCOMPARE(outcomeOf(Scanner::read(drawn(sheet), roughly)), told(sheet));
        QCOMPARE(Scanner::read(drawn(sheet), QPolygonF(4)).scans.at(0).sheet.puzzle.givens.filled().size(), 0);
    }

    void whatHoldsNoPuzzleSaysWhy()
    {
        Random random(5);
        const QImage empty = drawn({});
        const QByteArray photo = encoded(photographed(empty, 5, random), "jpeg");
        QImage huge(9000, 9000, QImage::Format_Mono);
        huge.fill(0);
        const std::vector<std::pair<QByteArray, const char*>> files{
            {photo, "No sudoku"},
            {encoded(empty.copy(0, 0, 1, 300), "png"), "No sudoku"},
            {photo.left(photo.size() / 3), "damaged"},
            {encoded(empty, "png").left(400), "damaged"},
            {encoded(huge, "png"), "64 megapixels"}};
        for (const auto& [bytes, cause] : files)
            QVERIFY2(outcomeOf(Scanner::read(bytes)).contains(cause), cause);
    }
};

PASAPAS_TEST(ScannerTest)

} // namespace pasapas::test

#include "scanner_test.moc"
