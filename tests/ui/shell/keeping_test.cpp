#include "tests/support/files.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QApplication>
#include <QMessageBox>
#include <QTimer>

namespace pasapas::test {

class KeepingTest : public QObject {
    Q_OBJECT

private slots:
    void settingsAreRemembered()
    {
        Driver driver;
        for (const char* action : {"language-es", "darkTheme", "board/row-column-names"})
            driver.choose(action);
        driver.reopen();
        QCOMPARE(driver.text("title"), "Te toca");
        QCOMPARE(&Theme::current(), &Theme::dark());
        QCOMPARE(driver.board().scene().notation, Notation::RowColumn);
    }

    void everySettingOfTheFirstReleaseIsRead()
    {
        const QTemporaryDir home;
        writeFile(home.filePath("settings.ini"), readFile(PASAPAS_SOURCE_DIR "/tests/samples/settings-1.ini"));
        const Settings settings(home.filePath("settings.ini"));
        for (const Settings::Switch which :
             {Settings::rowColumnNames, Settings::animate, Settings::showWrongDigits, Settings::showOnlyPlaces,
              Settings::showPairs, Settings::showTimer, Settings::symmetricGivens, Settings::randomGuesses,
              Settings::showCandidates})
            QVERIFY2(settings.isOn(which) != which.initially, which.key);
        QCOMPARE(settings.language(), "ca");
        QCOMPARE(settings.theme(), ThemeChoice::Dark);
        QCOMPARE(settings.order().grade, Grade::Hard);
        QCOMPARE(settings.order().variant, Variant::of(Variant::Kind::Killer, 6));
        QCOMPARE(settings.folder(), "/puzzles");
        QCOMPARE(settings.draft(), "1............... cages=3:A1+A2,20:B1+B2");
        QCOMPARE(settings.windowGeometry(), "placed");
    }

    void movesThatCouldNotBeSavedOutliveANewGame()
    {
        const Driver driver;
        driver.paste(lines::easy);
        const Cell open = driver.game().playable().first();
        {
            const FullDisk full(50);
            driver.click(open);
            driver.type(Digit(1));
            driver.paste(lines::medium);
            QVERIFY(driver.window().session().hasUnsavedMoves());
        }
        driver.choose("fillNotes");
        QVERIFY(!driver.window().session().hasUnsavedMoves());
        std::vector<GameStore::Listed> games = GameStore::list(driver.gamesFolder());
        std::erase_if(games, [](const GameStore::Listed& game) { return game.puzzle != puzzleOf(lines::easy); });
        QCOMPARE(games.size(), 1U);
        QVERIFY(games.front().grid.holds({open, Digit(1)}));
    }

    void aGameLeftUnsavedIsResumedWithItsMoves()
    {
        const Driver driver;
        driver.paste(lines::easy);
        driver.settle();
        const FullDisk full(50);
        driver.choose("fillNotes");
        driver.paste(lines::medium);
        driver.click("myGames");
        driver.settle();
        QCOMPARE(driver.board().scene().digits, puzzleOf(lines::easy).givens);
        driver.click("choose");
        QCOMPARE(driver.game().puzzle(), puzzleOf(lines::easy));
        QCOMPARE(driver.game().cursor(), 1);
        QVERIFY(driver.window().session().hasUnsavedMoves());
    }

    void progressThatCouldNotBeSavedIsTriedAgainOnQuitting()
    {
        const Driver driver;
        {
            const FullDisk full(10);
            driver.key(Qt::Key_H);
            driver.settle();
            driver.key(Qt::Key_H);
            QTRY_VERIFY(driver.text("notice").startsWith("Your progress could not be saved"));
            QString question;
            QTimer::singleShot(0, [&question] {
                auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
                question = box->text();
                box->reject();
            });
            QVERIFY(!driver.window().close());
            QVERIFY(question.contains("your latest times"));
        }
        QVERIFY(driver.window().close());
        QVERIFY(readFile(driver.progressFile()).contains(R"("hinted":1)"));
    }

    void aDamagedSaveIsReported()
    {
        Driver driver;
        const QDir games(driver.gamesFolder());
        writeFile(games.filePath("z.pasapas"), "{");
        QFile damaged(games.filePath("z.pasapas"));
        QVERIFY(damaged.open(QIODevice::ReadWrite));
        QVERIFY(damaged.setFileTime(QDateTime::currentDateTime().addSecs(60), QFileDevice::FileModificationTime));
        driver.reopen();
        QVERIFY(driver.text("notice").contains("z.pasapas.damaged"));
        QVERIFY(driver.game().solutions().unique());
        driver.choose("language-es");
        QVERIFY(driver.text("notice").contains("z.pasapas.damaged"));
        QVERIFY(!driver.text("notice").contains("saved game") && !driver.text("notice").contains("cut short"));
    }
};

PASAPAS_TEST(KeepingTest)

} // namespace pasapas::test

#include "keeping_test.moc"
