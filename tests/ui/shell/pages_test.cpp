#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QMenuBar>

namespace pasapas::test {

/// What the window offers on every page is about the page that is showing.
class PagesTest : public QObject {
    Q_OBJECT

    static QAction* inEditMenu(const Driver& driver, const QString& text)
    {
        QMenu* menu = driver.window().findChild<QMenuBar*>()->actions().at(1)->menu();
        emit menu->aboutToShow();
        const QList<QAction*> entries = menu->actions();
        const auto found = std::ranges::find(entries, text, &QAction::text);
        return found != entries.end() ? *found : nullptr;
    }

    static QString copied(const Driver& driver)
    {
        QApplication::clipboard()->setText("nothing");
        driver.key(Qt::Key_C, Qt::ControlModifier);
        return QApplication::clipboard()->text();
    }

    static QString givensShown(const Driver& driver)
    {
        const Scene& scene = driver.board().scene();
        Puzzle puzzle{scene.rules};
        for (const Cell given : scene.givens)
            puzzle.givens.set(given, scene.digits[given]);
        return QString::fromStdString(puzzle.line());
    }

    /// The message is about a full disk, and says so in each language in turn.
    static void checkFollowsTheLanguage(const Driver& driver, const char* message)
    {
        QVERIFY2(driver.text(message).contains("could not be saved"), message);
        driver.choose("language-es");
        QVERIFY2(driver.text(message).contains("disco"), message);
        QVERIFY2(!driver.text(message).contains("could not") && !driver.text(message).contains("disk"), message);
        driver.choose("language-en");
        QVERIFY2(driver.text(message).contains("disk"), message);
    }

private slots:
    void theEditMenuUndoesOnThePageShowing()
    {
        const Driver driver;
        driver.choose("fillNotes");
        driver.click("createPage");
        QVERIFY(!inEditMenu(driver, "&Undo")->isEnabled());
        driver.type(Digit(5));
        QVERIFY(inEditMenu(driver, "&Undo")->isEnabled());
        inEditMenu(driver, "&Undo")->trigger();
        QVERIFY(driver.board().scene().givens.empty());
        inEditMenu(driver, "&Redo")->trigger();
        QVERIFY(driver.board().scene().digits.holds(candidate("A1", 5)));
        QVERIFY(driver.game().canUndo());
        driver.click("playPage");
        inEditMenu(driver, "&Undo")->trigger();
        QVERIFY(!driver.game().canUndo());
    }

    void escapeLeavesAListForThePageBefore()
    {
        const Driver driver;
        for (const char* page : {"playPage", "watchPage", "learnPage", "createPage"}) {
            driver.click(page);
            const BoardWidget* before = &driver.board();
            driver.click("myGames");
            driver.key(Qt::Key_Escape);
            QCOMPARE(&driver.board(), before);
        }
        driver.click("playPage");
        driver.paste(QString(lines::easy) + '\n' + lines::medium);
        driver.click("myGames");
        driver.click("collection");
        driver.click("libraryClose");
        QVERIFY(driver.shown("playBoard") != nullptr);
    }

    void escapeRetracesEachStep()
    {
        const Driver driver;
        driver.click("learnPage");
        const BoardWidget* learn = &driver.board();
        driver.key(Qt::Key_Return);
        const BoardWidget* lesson = &driver.board();
        QVERIFY(lesson != learn);
        driver.click("myGames");
        for (const BoardWidget* board : {lesson, learn}) {
            driver.key(Qt::Key_Escape);
            QCOMPARE(&driver.board(), board);
        }
    }

    void aCopyIsOfThePuzzleShowing()
    {
        const Driver driver;
        driver.paste(lines::medium);
        driver.paste(lines::easy);
        driver.click("myGames");
        driver.settle();
        QSet<QString> seen;
        for (int row = 0; row < 3; ++row) {
            QCOMPARE(copied(driver), givensShown(driver));
            seen << givensShown(driver);
            driver.key(Qt::Key_Down);
        }
        QCOMPARE(seen.size(), 3);
        driver.click("learnPage");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Return, Qt::Key_N}) {
            driver.key(key);
            driver.settle();
            QVERIFY(givensShown(driver) != lines::easy);
            QCOMPARE(copied(driver), givensShown(driver));
        }
    }

    void aRecordThatCannotBeReadIsNotSwappedForAnother()
    {
        const Driver driver;
        driver.paste(QString(lines::medium) + '\n' + QString(lines::easy).chopped(1));
        driver.settle();
        QCOMPARE(copied(driver), lines::medium);
        driver.key(Qt::Key_End);
        QCOMPARE(copied(driver), "nothing");
        QVERIFY(driver.text("notice").startsWith("First choose a puzzle"));
    }

    void messagesAboutTheStoresFollowTheLanguage()
    {
        if (!FullDisk::possible())
            QSKIP("This system cannot play a full disk.");
        const Driver driver;
        const auto onAFullDisk = [&driver](const std::function<void()>& act) {
            const FullDisk full(10);
            act();
            driver.settle();
        };
        onAFullDisk([&] { driver.choose("darkTheme"); });
        checkFollowsTheLanguage(driver, "notice");
        onAFullDisk([&] {
            driver.key(Qt::Key_H);
            driver.settle();
            driver.key(Qt::Key_H);
        });
        QVERIFY(driver.text("notice").startsWith("Your progress"));
        checkFollowsTheLanguage(driver, "notice");
        onAFullDisk([&] { driver.choose("fillNotes"); });
        checkFollowsTheLanguage(driver, "unsaved");
        driver.click("createPage");
        onAFullDisk([&] { driver.type(Digit(1)); });
        checkFollowsTheLanguage(driver, "unsavedDraft");
    }

    void theHeadingOfPastedPuzzlesFollowsTheLanguage()
    {
        const Driver driver;
        driver.paste(QString(lines::easy) + '\n' + lines::medium);
        QCOMPARE(driver.text("shelfHeading"), "Pasted puzzles");
        driver.choose("language-ca");
        QVERIFY(driver.text("shelfHeading").contains("enganxats"));
    }
};

PASAPAS_TEST(PagesTest)

} // namespace pasapas::test

#include "pages_test.moc"
