#include "core/learn/class_examples.h"
#include "core/logic/finder.h"
#include "core/logic/verifier.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/present/presenter.h"
#include "ui/watch/watch_page.h"

#include <QApplication>
#include <QTabWidget>
#include <QTreeWidget>

namespace pasapas::test {

class PresentingTest : public QObject {
    Q_OBJECT

    static const Playhead& playheadOf(const Driver& driver)
    {
        return driver.window().findChild<WatchPage*>()->playhead();
    }

    static const Recording& openExample(const Driver& driver, const char* key)
    {
        driver.choose("watchPage");
        driver.settle();
        driver.key(Qt::Key_Home);
        driver.click(key);
        driver.settle();
        return playheadOf(driver).solve()->recording;
    }

    static Presenter& presenterOf(const Driver& driver)
    {
        auto& presenter = driver.the<Presenter>("presenter");
        presenter.showNormal();
        presenter.resize(1024, 768);
        if (!becomesActive(&presenter))
            qFatal("The presentation did not get the keys");
        return presenter;
    }

    static int deepest(const Recording& solve)
    {
        int depth = 0;
        for (const int guess : solve.guesses())
            depth = std::max<int>(depth, solve.summary(guess).depth);
        return depth;
    }

private slots:
    void eachExampleShowsWhatItSaysAndLeavesTheGameAlone()
    {
        const Driver driver;
        const Puzzle own = driver.game().puzzle();
        for (const ClassExample& example : ClassExample::all()) {
            const Recording& solve = openExample(driver, example.key);
            QCOMPARE(driver.text("title"), example.shownName());
            QVERIFY(findSolutions(example.puzzle()).unique() && solve.outcome() == Outcome::Solved);
            std::vector<Event> events;
            events.reserve(solve.size());
            for (int number = 1; number <= solve.size(); ++number)
                events.push_back(solve.event(number));
            QVERIFY(!firstUnproved(solve.start(), events));
            driver.click("last");
        }
        const Recording* solve = &openExample(driver, "class-basic");
        QVERIFY(solve->guesses().empty() && solve->method().techniques == std::vector{Technique::BasicFiller});
        solve = &openExample(driver, "class-deep");
        QVERIFY(solve->guesses().empty() && solve->summary(1).technique == Technique::DeepFiller);
        solve = &openExample(driver, "class-guess");
        QVERIFY(solve->guesses() == std::vector{1} && solve->deadEnds().size() == 1);
        QVERIFY(deepest(openExample(driver, "class-tree")) >= 4);

        driver.click("ownGame");
        driver.settle();
        QCOMPARE(driver.board().scene().digits, own.givens);
        QVERIFY(driver.game().puzzle() == own && driver.game().record().unaided());
    }

    void aClickerGoesThroughASolveInLargeType_data()
    {
        QTest::addColumn<QString>("language");
        for (const char* code : {"ca", "es", "en"})
            QTest::newRow(code) << code;
    }

    void aClickerGoesThroughASolveInLargeType()
    {
        QFETCH(const QString, language);
        const Driver driver;
        driver.choose(qPrintable("language-" + language));
        const int steps = openExample(driver, "class-guess").size();
        driver.click("askFirst");
        driver.click("present");
        QVERIFY(driver.the<Presenter>("presenter").isFullScreen());
        const Presenter& presenter = presenterOf(driver);
        QStringList said{presenter.sentence().plain()};
        for (int press = 0; press < 200 && playheadOf(driver).step() < steps; ++press) {
            driver.key(Qt::Key_PageDown);
            said << presenter.sentence().plain();
            QVERIFY2(presenter.typeSize() >= 36, qPrintable(said.last()));
        }
        QVERIFY(said.size() > 2 * steps && said.size() < 3 * steps);
        QVERIFY(presenter.findChild<QWidget*>("treeView")->isVisible());
        for (said.removeLast(); !said.isEmpty(); said.removeLast()) {
            driver.key(Qt::Key_PageUp);
            QCOMPARE(presenter.sentence().plain(), said.last());
        }
        driver.key(Qt::Key_Escape);
        QTRY_VERIFY(driver.shown("presenter") == nullptr);
    }

    void aQuestionGivesNothingAway()
    {
        const Driver driver;
        const Recording& solve = openExample(driver, "class-guess");
        driver.key(Qt::Key_A);
        QVERIFY(!driver.the<QTabWidget>("watchTabs").isTabVisible(3));
        for (int number = 1; number <= solve.size(); ++number) {
            driver.key(Qt::Key_Right);
            QCOMPARE(driver.text("title"), "What comes next?");
            const Scene& scene = driver.board().scene();
            QCOMPARE(scene.digits, solve.after(number - 1).position().grid());
            QVERIFY(scene.marks.digits.empty() && scene.marks.candidates.empty() && scene.marks.crosses.empty());
            driver.key(Qt::Key_Right);
            QCOMPARE(playheadOf(driver).step(), number);
        }
    }

    void whatABacktrackRuledOutIsShownAndSaid()
    {
        const Driver driver;
        const int backtrack = openExample(driver, "class-guess").backtrackOf(1).value();
        driver.click("askFirst");
        for (int press = 0; press <= 2 * backtrack; ++press)
            driver.key(Qt::Key_Right);
        QCOMPARE(driver.board().scene().marks.gone.size(), 1U);
        driver.click("present");
        const Presenter& presenter = presenterOf(driver);
        QString said;
        for (int press = 0; press < 3; ++press) {
            driver.key(Qt::Key_PageDown);
            said += presenter.sentence().plain();
        }
        QVERIFY2(said.contains("ruled out the 1 in A4"), qPrintable(said));
    }

    void theListHidesTheStepsToCome()
    {
        const Driver driver;
        const auto listOf = [&driver](const char* key) {
            openExample(driver, key);
            const QWidget* list = driver.shown("stepList");
            return driver.shown("stepList")->grab({0, 0, list->width() - 20, 60}).toImage();
        };
        QVERIFY(listOf("class-deep") != listOf("class-guess"));
        driver.click("askFirst");
        QVERIFY(listOf("class-deep") == listOf("class-guess"));
    }

    void aClickerAloneFinishesALesson()
    {
        const Driver driver;
        driver.click("learnPage");
        driver.the<QTabWidget>("learnTabs").setCurrentIndex(1);
        auto& list = driver.the<QTreeWidget>("lessons");
        list.setCurrentItem(list.topLevelItem(0)->child(5));
        driver.click("learnStart");
        driver.key(Qt::Key_P);
        const Presenter& presenter = presenterOf(driver);
        QStringList said;
        for (int press = 0; press < 30; ++press) {
            said << presenter.sentence().plain();
            driver.key(Qt::Key_PageDown);
            driver.settle();
        }
        for (; !said.isEmpty(); said.removeLast()) {
            driver.key(Qt::Key_PageUp);
            QCOMPARE(presenter.sentence().plain(), said.last());
        }
        for (int press = 0; press < 100; ++press) {
            driver.key(Qt::Key_PageDown);
            driver.settle();
            QVERIFY2(presenter.typeSize() >= 32, qPrintable(presenter.sentence().plain()));
        }
        QCOMPARE(presenter.accessibleName(), "To remember");
        driver.key(Qt::Key_Escape);
        QVERIFY(becomesActive(&driver.window()));
        driver.click("lessonClose");
        QCOMPARE(list.topLevelItem(0)->text(1), "1 of 6");
    }

    void textFallsIntoItsSentencesWithTheirRoles()
    {
        Text text(QStringLiteral("The techniques in use are stuck. We suppose "));
        text.append({"G3 = 1", Role::Guess});
        text.append({" and see where it leads. Click it."});
        const std::vector<Text> sentences = text.sentences();
        QCOMPARE(sentences.size(), 2U);
        QCOMPARE(sentences[0].plain(), "The techniques in use are stuck.");
        QCOMPARE(sentences[1].plain(), "We suppose G3 = 1 and see where it leads. Click it.");
        QCOMPARE(sentences[1].spans().at(1).role, Role::Guess);
        QVERIFY(Text().sentences().empty());
    }
};

PASAPAS_TEST(PresentingTest)

} // namespace pasapas::test

#include "presenting_test.moc"
