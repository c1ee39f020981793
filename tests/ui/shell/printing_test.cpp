#include "tests/support/files.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/print/page_painter.h"
#include "ui/shell/print_dialog.h"
#include "ui/shell/printing.h"

#include <QApplication>
#include <QPointer>
#include <QPrintPreviewWidget>
#include <QPrinter>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTimer>

namespace pasapas::test {

class PrintingTest : public QObject {
    Q_OBJECT

private slots:
    void thePaperIsThatOfItsOwnLocale()
    {
        const QByteArray all = qgetenv("LC_ALL");
        qunsetenv("LC_ALL");
        for (const auto& [locale, paper] :
             {std::pair("ca_ES.UTF-8", QPageSize::A4), {"en_US.UTF-8", QPageSize::Letter}}) {
            qputenv("LC_PAPER", locale);
            QCOMPARE(usualPaper(), paper);
        }
        qunsetenv("LC_PAPER");
        qputenv("LC_ALL", all);
    }

    void ordersPagesAndCopies()
    {
        PageChoice choice{.ranges = QPageRanges::fromString("1,3-9"), .copies = 2};
        QCOMPARE(choice.sequence(4), (std::vector{1, 3, 4, 1, 3, 4}));
        choice.collated = false;
        choice.lastFirst = true;
        QCOMPARE(choice.sequence(4), (std::vector{4, 4, 3, 3, 1, 1}));
    }

    void theDialogOutlivesItsPreview()
    {
        const Driver driver;
        driver.choose("print");
        const QPointer dialog = driver.window().findChild<PrintDialog*>();
        bool previewed = false;
        QTimer closer;
        connect(&closer, &QTimer::timeout, this, [&] {
            if (QWidget* top = QApplication::activeModalWidget(); top != nullptr && top != dialog) {
                dialog->reject();
                previewed = top->close();
            }
        });
        closer.start(1);
        dialog->findChild<QPushButton*>("preview")->click();
        QTRY_VERIFY(previewed);
        QVERIFY(dialog && dialog->isVisible());
        dialog->reject();
        QTRY_VERIFY(!dialog);
    }

    void thePreviewShowsAllAndPrintsWhatIsAsked()
    {
        const QTemporaryDir folder;
        const Printout printout = Printout::of(std::vector(5, Sheet{.puzzle = puzzleOf(lines::easy)}), {});
        QPrinter printer;
        printer.setOutputFileName(folder.filePath("out.pdf"));
        printer.setPrintRange(QPrinter::PageRange);
        printer.setFromTo(2, 3);
        printer.setCopyCount(3);
        QPrintPreviewWidget preview(&printer);
        connect(&preview, &QPrintPreviewWidget::paintRequested, this,
                [&printout](QPrinter* device) { QVERIFY(printAsAsked(*device, printout)); });
        preview.updatePreview();
        QCOMPARE(preview.pageCount(), 5);
        preview.print();
        QCOMPARE(readFile(printer.outputFileName()).count("/Type /Page\n"), 6);

        printer.setFromTo(8, 9);
        QVERIFY(!printAsAsked(printer, printout));
        QCOMPARE(readFile(printer.outputFileName()).count("/Type /Page\n"), 6);
    }
};

PASAPAS_TEST(PrintingTest)

} // namespace pasapas::test

#include "printing_test.moc"
