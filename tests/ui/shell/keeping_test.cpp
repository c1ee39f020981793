#include "core/learn/progress_store.h"
#include "tests/support/files.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/create/draft_store.h"

#include <QApplication>
#include <QMessageBox>
#include <QPushButton>
#include <QTimer>

namespace pasapas::test {

class KeepingTest : public QObject {
    Q_OBJECT

    /// Closes the window, and answers any question with Enter. Returns the question if the window stayed open.
    static QString questionOnQuitting(const Driver& driver)
    {
        QString question;
        const QObject context;
        QTimer::singleShot(0, &context, [&question] {
            auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
            question = box->text();
            box->defaultButton()->click();
        });
        const bool closed = driver.window().close();
        driver.window().activateWindow();
        return closed ? QString() : question;
    }

    static QString beside(const Driver& driver, const char* name)
    {
        return QFileInfo(driver.progressFile()).dir().filePath(name);
    }

private slots:
    void theReleasesSettingsOpenWithTheirDraft()
    {
        Driver driver;
        writeFile(beside(driver, "settings.ini"), readFile(PASAPAS_SOURCE_DIR "/tests/samples/released/settings.ini"));
        const QByteArray geometry = Settings(beside(driver, "settings.ini")).windowGeometry();
        driver.reopen();
        driver.choose("board/row-column-names");
        driver.reopen();
        QCOMPARE(&Theme::current(), &Theme::dark());
        QCOMPARE(Settings(beside(driver, "settings.ini")).windowGeometry(), geometry);
        driver.click("createPage");
        QVERIFY(driver.board().scene().digits.line().starts_with("..49.8.7.7..64"));
    }

    void theSecondReleasesFilesOpenWhole()
    {
        Driver driver;
        const auto sample = [](const char* name) {
            return readFile(PASAPAS_SOURCE_DIR "/tests/samples/released/second/" + QString(name));
        };
        for (const char* name : {"settings.ini", "progress.json", "draft.json"})
            writeFile(beside(driver, name), sample(name));
        driver.reopen();
        QVERIFY(driver.window().findChild<QAction*>(Settings::easiestFirst.key)->isChecked());

        ProgressStore store(driver.progressFile());
        QVERIFY(!store.update([](Progress&) {}));
        QCOMPARE(store.progress().games.at(0).aids, QStringList{"singles"});
        QCOMPARE(readFile(driver.progressFile()), sample("progress.json"));

        driver.click("createPage");
        QVERIFY(driver.board().scene().digits.line().starts_with(".3......9.5"));
        driver.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(driver.board().scene().digits.line().starts_with(".3.2....9.5"));
    }

    void settingsSurviveAFullDiskWhichIsReported()
    {
        if (!FullDisk::possible())
            QSKIP("This system cannot play a full disk.");
        const Driver driver;
        driver.choose("board/row-column-names");
        const QByteArray before = readFile(beside(driver, "settings.ini"));
        for (const auto& [room, action] : {std::pair(0, "darkTheme"), std::pair(30, "lightTheme")}) {
            const FullDisk full(room);
            driver.choose(action);
            QVERIFY(driver.text("notice").startsWith("Your settings could not be saved"));
            QCOMPARE(readFile(beside(driver, "settings.ini")), before);
            QVERIFY(questionOnQuitting(driver).contains("Your settings"));
        }
        QVERIFY(driver.window().close());
        QCOMPARE(Settings(beside(driver, "settings.ini")).theme(), ThemeChoice::Light);
    }

    void aDraftSurvivesAFullDiskWhichIsReported()
    {
        if (!FullDisk::possible())
            QSKIP("This system cannot play a full disk.");
        Driver driver;
        driver.click("createPage");
        driver.type(Digit(1));
        const QByteArray before = readFile(beside(driver, "draft.json"));
        {
            const FullDisk full(20);
            driver.type(Digit(2));
            QVERIFY(driver.text("unsavedDraft").contains("The disk is full."));
            QCOMPARE(readFile(beside(driver, "draft.json")), before);
            QVERIFY(questionOnQuitting(driver).contains("The draft"));
        }
        QVERIFY(driver.window().close());
        driver.reopen();
        driver.click("createPage");
        QVERIFY(driver.board().scene().digits.line().starts_with("12."));
    }

    void aDraftOutlivesABadPasteAndARestart()
    {
        Driver driver;
        driver.click("createPage");
        driver.type(Digit(7));
        driver.click("playPage");
        driver.paste(QString(lines::easy).chopped(1));
        QVERIFY(driver.text("notice").contains("Undo brings back your draft"));
        driver.reopen();
        driver.click("createPage");
        driver.choose("undoGiven");
        QCOMPARE(driver.board().scene().digits.line(), "7" + std::string(80, '.'));
    }

    void aReplacedDraftOutlastsManyEditsAndAnotherCopy()
    {
        const QTemporaryDir home;
        const QString path = home.filePath("draft.json");
        DraftStore one(path);
        DraftStore other(path);
        QVERIFY(!one.open(lines::easy) && !other.open({}));
        one.pin();
        for (int edit = 0; edit < 200; ++edit) {
            Draft draft;
            draft.setGivens({Cell(edit % 81)}, Digit(1));
            one.edit(draft);
        }
        QVERIFY(!one.save());
        const auto oldest = [&path] {
            DraftStore again(path);
            if (!again.open({}))
                while (again.canUndo())
                    again.undo();
            return again.draft();
        };
        QCOMPARE(oldest().puzzle(), puzzleOf(lines::easy));
        QVERIFY(!other.save());
        QVERIFY(oldest() == one.draft());

        writeFile(path, "{cut");
        QVERIFY(DraftStore(path).open({})().contains("draft.json.damaged"));
        const QByteArray newer = R"({"format":"pasapas-draft","version":4})";
        writeFile(path, newer);
        QVERIFY(one.save()().contains("newer version"));
        QCOMPARE(readFile(path), newer);
    }

    void aDailyBegunOnAFullDiskComesBackAsOneGame()
    {
        if (!FullDisk::possible())
            QSKIP("This system cannot play a full disk.");
        for (const bool leaves : {false, true}) {
            const Driver driver;
            {
                const FullDisk full(50);
                driver.choose("daily-easy");
                driver.settle();
                driver.choose("fillNotes");
                if (leaves)
                    driver.paste(lines::medium);
                driver.settle();
            }
            driver.choose("daily-easy");
            driver.settle();
            QVERIFY(driver.game().record().daily.isValid() && driver.game().cursor() == 1);
            QCOMPARE(std::ranges::count(GameStore::list(driver.gamesFolder()), driver.game().puzzle(),
                                        &GameStore::Listed::puzzle),
                     1);
        }
    }

    void aFinishIsCountedOnlyOnceItIsStored()
    {
        Driver driver;
        const Grid solution = solutionOf(driver.game().puzzle());
        // Nothing can be written in the place of a folder.
        QVERIFY(QDir().mkpath(driver.progressFile()));
        for (const Cell cell : driver.game().playable()) {
            driver.click(cell);
            driver.type(solution[cell]);
        }
        QVERIFY(driver.game().solved() && !driver.game().record().counted);
        QVERIFY(QDir().rmdir(driver.progressFile()));
        driver.reopen();
        QVERIFY(driver.game().record().counted);
        driver.reopen();
        QVERIFY(!driver.game().solved());
        QCOMPARE(readFile(driver.progressFile()).count("seconds"), 1);
    }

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
        QCOMPARE(settings.spec().grade, Grade::Hard);
        QCOMPARE(settings.spec().variant, Variant::of(Variant::Kind::Killer, 6));
        QCOMPARE(settings.folder(), "/puzzles");
        QCOMPARE(settings.draft(), "1............... cages=3:A1+A2,20:B1+B2");
        QCOMPARE(settings.windowGeometry(), "placed");
    }

    void movesThatCouldNotBeSavedOutliveANewGame()
    {
        if (!FullDisk::possible())
            QSKIP("This system cannot play a full disk.");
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
        if (!FullDisk::possible())
            QSKIP("This system cannot play a full disk.");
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
        if (!FullDisk::possible())
            QSKIP("This system cannot play a full disk.");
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
        damaged.close();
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
