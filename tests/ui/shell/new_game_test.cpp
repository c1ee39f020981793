#include "core/learn/daily.h"
#include "core/logic/grading.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QLabel>
#include <QTimer>

namespace pasapas::test {

class NewGameTest : public QObject {
    Q_OBJECT

    static QDialog& ask(const Driver& driver)
    {
        driver.choose("newGame");
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr || !becomesActive(dialog))
            qFatal("The dialog did not open");
        return *dialog;
    }

    static void returnToTheWindow(const Driver& driver)
    {
        driver.settle();
        driver.window().activateWindow();
        QVERIFY(becomesActive(&driver.window()));
    }

    static bool chosen(const Driver& driver, const char* name) { return driver.the<QAbstractButton>(name).isChecked(); }
    static QString focus() { return QApplication::focusWidget()->objectName(); }

    static QString settingsFile(const Driver& driver)
    {
        return QFileInfo(driver.progressFile()).dir().filePath("settings.ini");
    }

private slots:
    void aClassicTakesOnlyItsGrade()
    {
        const Driver driver;
        ask(driver);
        QCOMPARE(focus(), "grade-easy");
        QVERIFY(driver.shown("kind0") == nullptr && driver.shown("boardSize") == nullptr);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Return})
            driver.key(key);
        returnToTheWindow(driver);
        QVERIFY(driver.game().record().grade == Grade::Hard);
        QVERIFY(Variant::of(driver.game().rules().plan()) == Variant());
        ask(driver);
        QCOMPARE(focus(), "grade-hard");
        driver.click("grade-medium");
        QTest::mouseDClick(driver.shown("grade-medium"), Qt::LeftButton);
        returnToTheWindow(driver);
        QVERIFY(driver.game().record().grade == Grade::Medium);
    }

    void aTechniqueARangeOrTheNextStepCanBeAskedFor()
    {
        const Driver driver;
        const auto start = [&driver](int aim, const std::function<void()>& choose) {
            ask(driver);
            driver.the<QComboBox>("aim").setCurrentIndex(aim);
            choose();
            driver.click("startGame");
            returnToTheWindow(driver);
            Position position = properStart(driver.game().puzzle());
            return deduceAll(position, allTechniques());
        };
        QVERIFY(start(1, [] {}) == Technique::CrossHatch);
        QVERIFY(start(2, [&] { driver.the<QComboBox>("aimTechnique").setCurrentText("Skyscraper"); }) ==
                Technique::Skyscraper);
        QVERIFY(driver.game().record().grade == Grade::Expert);
        start(3, [&] {
            driver.the<QDoubleSpinBox>("mostRating").setValue(7.2);
            driver.the<QDoubleSpinBox>("leastRating").setValue(6.8);
        });
        QVERIFY(driver.game().record().rating >= 68 && driver.game().record().rating <= 72);
    }

    void escapeChangesNothing()
    {
        const Driver driver;
        const Puzzle before = driver.game().puzzle();
        ask(driver);
        driver.key(Qt::Key_Right);
        driver.key(Qt::Key_Escape);
        returnToTheWindow(driver);
        QCOMPARE(driver.game().puzzle(), before);
        QVERIFY(Settings(settingsFile(driver)).spec().grade == Grade::Easy);
    }

    void anotherBoardIsChosenByKeyboard()
    {
        const Driver driver;
        ask(driver);
        driver.key(Qt::Key_Tab);
        driver.key(Qt::Key_Space);
        QCOMPARE(focus(), "kind0");
        driver.key(Qt::Key_Right);
        QVERIFY(driver.text("rules").contains("diagonals"));
        driver.key(Qt::Key_Tab);
        QCOMPARE(focus(), "boardSize");
        driver.key(Qt::Key_Home);
        for (const char* next : {"playDaily", "typeOneIn", "openFile"}) {
            driver.key(Qt::Key_Tab);
            QCOMPARE(focus(), next);
        }
        for (int press = 0; press < 5; ++press)
            driver.key(Qt::Key_Backtab, Qt::ShiftModifier);
        QCOMPARE(focus(), "grade-easy");
        driver.key(Qt::Key_Return);
        returnToTheWindow(driver);
        QCOMPARE(Variant::of(driver.game().rules().plan()), Variant::of(Variant::Kind::Diagonal, 4));
    }

    void aGradeThatTheBoardLacksSaysSoAndComesBack()
    {
        const Driver driver;
        ask(driver);
        driver.click("otherBoards");
        driver.click("kind3");
        QVERIFY(!driver.shown("grade-easy")->isEnabled() && chosen(driver, "grade-medium"));
        QVERIFY(driver.shown("grade-easy")->accessibleDescription().contains("no puzzles"));
        driver.click("kind0");
        QVERIFY(chosen(driver, "grade-easy"));
    }

    void theStoredOrderIsOffered()
    {
        Driver driver;
        writeFile(settingsFile(driver), "[play]\ngrade=hard\nrules=killer\nsize=6\n");
        driver.reopen();
        ask(driver);
        QVERIFY(chosen(driver, "grade-hard") && chosen(driver, "kind3"));
        driver.click("startGame");
        returnToTheWindow(driver);
        QCOMPARE(Variant::of(driver.game().rules().plan()), Variant::of(Variant::Kind::Killer, 6));
        QVERIFY(driver.game().record().grade == Grade::Hard);
    }

    void todaysPuzzleIsOfTheGradeChosen()
    {
        const Driver driver;
        ask(driver);
        driver.click("grade-medium");
        QVERIFY(driver.the<QAbstractButton>("playDaily").text().contains("Medium"));
        driver.click("playDaily");
        returnToTheWindow(driver);
        QVERIFY(driver.game().record().daily.isValid());
        QVERIFY(driver.game().puzzle() == dailyPuzzle(driver.game().record().daily, Grade::Medium));
    }

    void aFileCanBeOpened()
    {
        const Driver driver;
        const QString path = settingsFile(driver) + ".txt";
        writeFile(path, lines::medium);
        ask(driver);
        QTimer answer;
        connect(&answer, &QTimer::timeout, [&path] {
            if (auto* chooser = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                chooser->selectFile(path);
                static_cast<QDialog*>(chooser)->done(QDialog::Accepted);
            }
        });
        answer.start(1);
        driver.click("openFile");
        QTRY_COMPARE(driver.game().puzzle(), puzzleOf(lines::medium));
    }

    void aScreenReaderIsToldWhatEachGradeNeeds()
    {
        const Driver driver;
        ask(driver);
        QSet<QString> told;
        for (const Grade grade : allGrades) {
            QAccessibleInterface* choice =
                QAccessible::queryAccessibleInterface(driver.shown(("grade-" + std::string(keyOf(grade))).c_str()));
            QCOMPARE(choice->role(), QAccessible::RadioButton);
            QCOMPARE(choice->text(QAccessible::Name), Names::grade(grade));
            told << choice->text(QAccessible::Description);
            if (grade == Grade::Medium)
                choice->actionInterface()->doAction(QAccessibleActionInterface::toggleAction());
        }
        QCOMPARE(told.size(), 5);
        driver.click("startGame");
        returnToTheWindow(driver);
        QVERIFY(driver.game().record().grade == Grade::Medium);
    }

    void itFitsASmallScreenInEveryLanguage()
    {
        const Driver driver;
        for (const char* language : {"language-ca", "language-es", "language-en"}) {
            driver.choose(language);
            QDialog& dialog = ask(driver);
            driver.click("otherBoards");
            driver.click("kind3");
            driver.click("grade-extreme");
            // Less the window's frame.
            const QSize least = dialog.minimumSizeHint();
            QVERIFY2(least.width() <= 884 && least.height() <= 552,
                     qPrintable(QString("%1: %2×%3").arg(language).arg(least.width()).arg(least.height())));
            QSet<QKeySequence> letters;
            for (const char* name : {"otherBoards", "playDaily", "typeOneIn", "openFile"})
                letters << QKeySequence::mnemonic(dialog.findChild<QAbstractButton*>(name)->text());
            QCOMPARE(letters.size(), 4);
            dialog.reject();
            returnToTheWindow(driver);
        }
    }
};

PASAPAS_TEST(NewGameTest)

} // namespace pasapas::test

#include "new_game_test.moc"
