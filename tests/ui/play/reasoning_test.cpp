#include "core/learn/progress_store.h"
#include "tests/support/examples.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>

namespace pasapas::test {

class ReasoningTest : public QObject {
    Q_OBJECT

    static void begin(const Driver& driver)
    {
        driver.paste(".2.6...8..86.5.2.939..827.6.572.8....1.943675.39....2897...4.62.6......7.43726..1");
        driver.settle();
        driver.key(Qt::Key_N, Qt::ShiftModifier);
    }

    static void draw(const Driver& driver, const std::vector<Candidate>& path)
    {
        driver.key(Qt::Key_S);
        for (std::size_t index = 1; index < path.size(); ++index) {
            driver.click(index % 2 == 1 ? "strongLink" : "weakLink");
            driver.clickNote(path[index - 1]);
            driver.clickNote(path[index]);
        }
    }

    static QString verdict(const Driver& driver)
    {
        driver.key(Qt::Key_J);
        driver.settle();
        return driver.text("title");
    }

    static Progress progressOf(const Driver& driver)
    {
        ProgressStore store(driver.progressFile());
        return store.refresh() ? Progress() : store.progress();
    }

private slots:
    void aSoundChainIsAppliedAsThePlayersOwnMove()
    {
        const Driver driver;
        begin(driver);
        draw(driver, {candidate("A9", 4), candidate("D9", 4), candidate("D1", 4), candidate("F1", 4)});
        QCOMPARE(verdict(driver), "Turbot Fish");
        QVERIFY(driver.text("text").startsWith("Your chain is sound."));
        driver.click("copyFormula");
        QVERIFY(QApplication::clipboard()->text().endsWith("=> r1c1<>4"));
        driver.key(Qt::Key_Return);
        QVERIFY(!driver.game().position().allows(candidate("A1", 4)) && driver.game().links().empty());
        QVERIFY(driver.game().record().unaided() && progressOf(driver).known().contains(Technique::TurbotFish));
        driver.choose("undo");
        QCOMPARE(driver.game().links().size(), 3U);
    }

    void oneToolDrawsAWholeChain()
    {
        const Driver driver;
        begin(driver);
        driver.key(Qt::Key_G);
        for (const char* name : {"A9", "D9", "D1", "F1"})
            driver.clickNote(candidate(name, 4));
        QCOMPARE(std::ranges::count(driver.game().links(), true, &DrawnLink::strong), 2);
        QCOMPARE(verdict(driver), "Turbot Fish");
    }

    void aFaultyLinkIsShownOnTheBoardAndCountedAsDrawn()
    {
        const Driver driver;
        begin(driver);
        draw(driver, {candidate("D7", 4), candidate("F7", 4), candidate("F1", 4), candidate("D1", 4)});
        QCOMPARE(verdict(driver), "Link 1 fails");
        const Highlights& marks = driver.board().scene().marks;
        QVERIFY(marks.faults.size() == 1 && std::ranges::count(marks.houses, house("column 7")) == 1);
        QVERIFY(driver.shown("judgeApply") == nullptr);
        driver.key(Qt::Key_Escape);
        QVERIFY(driver.shown("judgeCard") == nullptr && driver.board().scene().links.size() == 3);
    }

    void anIdleChainOffersANudgeWhichIsAHint()
    {
        const Driver driver;
        begin(driver);
        draw(driver, {candidate("A9", 4), candidate("D9", 4)});
        QCOMPARE(verdict(driver), "Sound, but it proves nothing");
        QCOMPARE(driver.game().record().hints, 0);
        driver.click("judgeNudge");
        QVERIFY(driver.text("text").contains("One more strong link will do.") && driver.game().record().hints == 1);
    }

    void aChainIsTypedOrPasted()
    {
        const Driver driver;
        begin(driver);
        driver.key(Qt::Key_J, Qt::ShiftModifier);
        for (const char key : std::string_view("4r1c9=r4x9"))
            QTest::keyClick(driver.window().windowHandle(), key);
        driver.key(Qt::Key_Return);
        QVERIFY(driver.text("chainMessage").contains("character 9") &&
                driver.the<QLineEdit>("chainText").selectedText() == "x");
        driver.key(Qt::Key_Escape);
        const Puzzle puzzle = driver.game().puzzle();
        driver.paste("(4)r1c9 = (4)r4c9 - (4)r4c1 = (4)r6c1");
        driver.settle();
        QVERIFY(driver.text("title") == "Turbot Fish" && driver.game().puzzle() == puzzle);
        driver.paste("(4)r1c9 = (4)r4x9");
        QVERIFY(driver.shown("judgeCard") == nullptr && driver.shown("chainMessage") != nullptr);
    }

    void selectedCellsAndColoursAreJudged()
    {
        const Driver driver;
        begin(driver);
        verdict(driver);
        QVERIFY(driver.shown("verdict") != nullptr);
        driver.click(cell("D1"));
        driver.click(cell("F1"), Qt::ControlModifier);
        QCOMPARE(verdict(driver), "Pointing");
        driver.key(Qt::Key_Escape);
        for (const char* name : {"D1", "F1"}) {
            driver.key(Qt::Key_C);
            driver.board().select(std::nullopt);
            driver.clickNote(candidate(name, 4), Qt::RightButton);
        }
        QCOMPARE(verdict(driver), "Colouring");
    }

    void aNoteIsStruckAndRestoredWithOneClick()
    {
        const Driver driver;
        QVERIFY(driver.shown("strike") == nullptr);
        begin(driver);
        const Candidate note = candidate("A1", 4);
        for (const Qt::MouseButton button : {Qt::RightButton, Qt::LeftButton}) {
            for (const bool there : {false, true}) {
                driver.clickNote(note, button);
                QCOMPARE(driver.game().notedPosition().allows(note), there);
            }
            driver.click("strike");
        }
    }

    void theNotesClickedAreLinkedWhateverIsFiltered()
    {
        const Driver driver;
        begin(driver);
        driver.key(Qt::Key_F);
        driver.type(Digit(1));
        draw(driver, {candidate("A1", 4), candidate("B1", 7)});
        QCOMPARE(driver.game().links(), (std::vector<DrawnLink>{{candidate("A1", 4), candidate("B1", 7), true}}));
    }

    void checkingAllTellsOfAStruckRightDigit()
    {
        const Driver driver;
        begin(driver);
        driver.clickNote({cell("A1"), driver.game().solutions().first[cell("A1")]}, Qt::RightButton);
        driver.key(Qt::Key_K, Qt::ShiftModifier);
        QCOMPARE(driver.text("verdict"), "You have struck the right digit from A1.");
    }

    void aHintBlamesItsHardStepAlone()
    {
        const Driver driver;
        driver.paste(lineOf(examplePuzzle(Technique::XyChain).givens));
        driver.settle();
        driver.key(Qt::Key_F, Qt::ShiftModifier);
        driver.choose("hintsByDigit");
        for (const int moves = driver.game().cursor(); driver.game().cursor() == moves; driver.settle())
            driver.key(Qt::Key_H);
        const Progress progress = progressOf(driver);
        QVERIFY(progress.skills.size() == 1 && gradeOf(progress.skills.begin()->first) > Grade::Hard);
    }
};

PASAPAS_TEST(ReasoningTest)

} // namespace pasapas::test

#include "reasoning_test.moc"
