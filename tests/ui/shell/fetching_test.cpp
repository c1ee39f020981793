#include "tests/support/files.h"
#include "tests/support/stand_in.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/board/page.h"

#include <QAbstractButton>
#include <QDropEvent>
#include <QListView>
#include <QMessageBox>
#include <QMimeData>

namespace pasapas::test {

class FetchingTest : public QObject {
    Q_OBJECT

    static constexpr auto link = "https://sudokupad.app/ann/one";

    static void answer(const Driver& driver, const char* button, bool remembers = false)
    {
        driver.the<QAbstractButton>("rememberFetching").setChecked(remembers);
        driver.the<QAbstractButton>(button).click();
        driver.settle();
        driver.window().activateWindow();
        QVERIFY(becomesActive(&driver.window()));
    }

    static bool asks(const Driver& driver) { return driver.shown("fetchQuestion") != nullptr; }
    static bool plays(const Driver& driver, const char* line) { return driver.game().puzzle() == puzzleOf(line); }

    std::optional<StandIn> site_;

private slots:
    void init()
    {
        site_.emplace();
        site_->answer("ann/one", StandIn::payloadOf(lines::medium));
        site_->answer("two", StandIn::payloadOf(lines::backtracks));
    }

    void cleanup() { site_.reset(); }

    void itAsksFirstAndThenPlays()
    {
        const Driver driver;
        driver.paste(QString("Try this: ") + link + '!');
        const QString question = driver.the<QMessageBox>("fetchQuestion").text();
        QVERIFY(question.contains("sudokupad.app") && question.contains("“ann/one”"));
        driver.settle();
        QVERIFY(site_->requests().isEmpty());
        answer(driver, "fetch");
        QVERIFY(plays(driver, lines::medium));
        driver.paste("sudokupad.app/two");
        QVERIFY(asks(driver));
    }

    void withoutConsentThereIsNoRequest()
    {
        const Driver driver;
        driver.paste(lines::easy);
        driver.paste(link);
        answer(driver, "doNotFetch");
        driver.paste(link);
        QTest::keyClick(&driver.the<QMessageBox>("fetchQuestion"), Qt::Key_Escape);
        QTRY_VERIFY(!asks(driver));
        driver.window().open(link);
        driver.the<QMessageBox>("fetchQuestion").close();
        driver.settle();
        QVERIFY(!asks(driver) && site_->requests().isEmpty() && plays(driver, lines::easy));
    }

    void aYesIsRememberedUntilTheMenuChangesIt()
    {
        Driver driver;
        driver.paste(link);
        answer(driver, "fetch", true);
        driver.reopen();
        QVERIFY(driver.window().findChild<QAction*>("alwaysFetch")->isChecked());
        driver.paste("sudokupad.app/two");
        driver.settle();
        QVERIFY(!asks(driver) && plays(driver, lines::backtracks));
        driver.choose("askToFetch");
        driver.paste(link);
        QVERIFY(asks(driver));
        QCOMPARE(site_->requests().size(), 2);
    }

    void aNoIsRememberedUntilTheMenuChangesIt()
    {
        Driver driver;
        driver.paste(link);
        answer(driver, "doNotFetch", true);
        driver.reopen();
        driver.paste(link);
        driver.settle();
        QVERIFY(!asks(driver) && site_->requests().isEmpty());
        QVERIFY(driver.text("notice").contains("Game menu"));
        driver.choose("alwaysFetch");
        driver.paste(link);
        driver.settle();
        QVERIFY(plays(driver, lines::medium));
    }

    void aFailureIsToldAndTheGameStays()
    {
        const Driver driver;
        driver.paste(lines::easy);
        driver.choose("alwaysFetch");
        driver.paste("sudokupad.app/lost");
        driver.settle();
        QVERIFY(driver.text("notice").contains("no puzzle “lost”"));
        site_->goOffline();
        driver.paste(link);
        driver.settle();
        QVERIFY(driver.text("notice").contains("Check that you are online") && plays(driver, lines::easy));
    }

    void theWindowGoesOnAndCancelHangsUp()
    {
        site_->stall("slow");
        const Driver driver;
        driver.paste(lines::easy);
        driver.choose("alwaysFetch");
        driver.paste("sudokupad.app/slow");
        QTRY_VERIFY(driver.text("busy").contains("Fetching") && site_->requests().size() == 1);
        driver.choose("fillNotes");
        QVERIFY(driver.game().canUndo());
        driver.click("cancel");
        QTRY_COMPARE(site_->openConnections(), 0);
        QVERIFY(driver.shown("busy") == nullptr && driver.text("notice").isEmpty() && plays(driver, lines::easy));
    }

    void aDroppedLinkGoesWhereAPastedPuzzleWould()
    {
        const Driver driver;
        driver.paste(lines::easy);
        driver.choose("alwaysFetch");
        driver.choose("createPage");
        const QWidget* create = &driver.board();
        QMimeData data;
        data.setUrls({QUrl(link)});
        QDropEvent drop({10, 10}, Qt::CopyAction, &data, Qt::LeftButton, {});
        static_cast<QObject&>(driver.window()).event(&drop);
        driver.settle();
        QVERIFY(&driver.board() == create && plays(driver, lines::easy));
        QVERIFY(driver.window().findChild<Pages*>()->current().shownSheet().puzzle == puzzleOf(lines::medium));
    }

    void oneLinkAmongOthersIsAskedAboutOnce()
    {
        const Driver driver;
        driver.paste(QString("%1\nhttps://example.org/video\n%1\n").arg(link));
        answer(driver, "fetch");
        QVERIFY(!asks(driver) && plays(driver, lines::medium));
        QCOMPARE(site_->requests().size(), 1);
    }

    void ofManyLinksOnlyTheChosenOneIsFetched()
    {
        const QTemporaryDir folder;
        QByteArray list = "sudokupad.app/first\nsudokupad.app/two\n";
        for (int more = 0; more < 500; ++more)
            list += "https://sudokupad.app/more" + QByteArray::number(more) + '\n';
        writeFile(folder.filePath("links.txt"), list);
        const Driver driver;
        driver.choose("alwaysFetch");
        driver.window().open(folder.filePath("links.txt"));
        driver.settle();
        QVERIFY(driver.text("status") == "502 puzzles" && driver.text("notice").isEmpty());
        QVERIFY(!asks(driver) && site_->requests().isEmpty());
        auto& shelf = driver.the<QListView>("shelf");
        shelf.setCurrentIndex(shelf.model()->index(1, 0));
        QCOMPARE(driver.the<QAbstractButton>("choose").text(), "Fetch it");
        driver.click("choose");
        driver.settle();
        QVERIFY(plays(driver, lines::backtracks) && driver.board().objectName() == "playBoard");
        QCOMPARE(site_->requests().size(), 1);
    }
};

PASAPAS_TEST(FetchingTest)

} // namespace pasapas::test

#include "fetching_test.moc"
