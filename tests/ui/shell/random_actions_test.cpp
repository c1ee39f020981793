#include "tests/support/files.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/play/play_page.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QTabBar>
#include <QTimer>

namespace pasapas::test {

/// Does whatever can be done with the window, at random.
class Wanderer {
public:
    Wanderer(const Driver& driver, int seed) : driver_(driver), random_(seed)
    {
        for (const char* line : {lines::easy, lines::backtracks, lines::noSolution, lines::severalSolutions,
                                 lines::defeatsPlainBacktracking, "1234341223414123", "12.", "276951483 rules=magic"})
            texts_ << line;
        texts_ << texts_.join('\n') << QString(256, '.') << QString(lines::easy).mid(1);
        for (const Variant& variant : everyKind())
            texts_ << QString::fromStdString(puzzleOf(variant, random_).line());
    }

    int done() const { return done_; }
    const QSet<QString>& pagesSeen() const { return pagesSeen_; }

    /// Keeps to the game in hand, which the wider wandering seldom stays in for long.
    void play(int actions)
    {
        for (const int end = done_ + actions; done_ < end; ++done_) {
            const int choice = random_.below(10);
            if (driver_.board().objectName() != "playBoard")
                driver_.choose("playPage");
            else if (choice < 5)
                pressKey();
            else if (choice < 8)
                clickOnBoard();
            else if (auto* button = pick<QToolButton>(*driver_.window().findChild<PlayPage*>());
                     button != nullptr && button->menu() == nullptr && button->objectName() != "newGame")
                clickAnywhereIn(button);
            else if (const auto* view = pick<QAbstractScrollArea>(driver_.window()))
                clickAnywhereIn(view->viewport());
            QCoreApplication::processEvents();
        }
    }

    void wander(int actions)
    {
        // A dialog runs a loop of its own, inside the action that opened it.
        QTimer inDialogs;
        QObject::connect(&inDialogs, &QTimer::timeout, [this] { answerDialog(); });
        inDialogs.start(1);
        for (const int end = done_ + actions; done_ < end; ++done_) {
            while (QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr)
                QTest::qWait(1);
            act();
            // Mostly the next action comes while work is still going on, and now and then after a result has arrived.
            QTest::qWait(0);
            if (const int running = Job::runningCount(); random_.below(20) == 0 && running > 0)
                std::ignore = QTest::qWaitFor([running] { return Job::runningCount() < running; }, 200);
            pagesSeen_ << driver_.board().objectName();
        }
    }

private:
    template <typename Kind>
    Kind* pick(const QWidget& window)
    {
        QList<Kind*> ready = window.findChildren<Kind*>();
        ready.removeIf(
            [](const Kind* one) { return !one->isVisible() || !one->isEnabled() || one->objectName() == "quit"; });
        return ready.isEmpty() ? nullptr : ready[random_.below(static_cast<int>(ready.size()))];
    }

    void clickAnywhereIn(QWidget* widget, Qt::KeyboardModifiers held = {})
    {
        if (widget != nullptr && !widget->rect().isEmpty())
            QTest::mouseClick(widget, Qt::LeftButton, held,
                              {random_.below(widget->width()), random_.below(widget->height())});
    }

    void answerDialog()
    {
        QWidget* top = QApplication::activePopupWidget() != nullptr ? QApplication::activePopupWidget()
                                                                    : QApplication::activeModalWidget();
        if (top == nullptr)
            return;
        // These would reach beyond the test's own folder.
        const bool foreign =
            top->inherits("QFileDialog") || top->inherits("QPrintDialog") || top->inherits("QPrintPreviewDialog");
        auto* button = foreign || random_.below(6) == 0 ? nullptr : pick<QAbstractButton>(*top);
        if (button != nullptr)
            QMetaObject::invokeMethod(button, &QAbstractButton::click, Qt::QueuedConnection);
        else
            top->close();
    }

    void pressKey()
    {
        using enum Qt::Key;
        constexpr std::array keys{Key_Left,   Key_Right,     Key_Up,     Key_Down, Key_Return, Key_Space,    Key_Escape,
                                  Key_Delete, Key_Backspace, Key_Tab,    Key_Home, Key_End,    Key_PageDown, Key_H,
                                  Key_H,      Key_H,         Key_W,      Key_E,    Key_K,      Key_N,        Key_M,
                                  Key_G,      Key_C,         Key_B,      Key_T,    Key_L,      Key_F5,       Key_F6,
                                  Key_F7,     Key_F8,        Key_PageUp, Key_F,    Key_A,      Key_D,        Key_S,
                                  Key_X,      Key_Z,         Key_P,      Key_Q,    Key_O,      Key_Y};
        const Qt::Key key =
            random_.below(3) == 0 ? static_cast<Qt::Key>(Key_0 + random_.below(10)) : keys[random_.below(keys.size())];
        QTest::keyClick(driver_.window().windowHandle(), key,
                        random_.below(6) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
    }

    void clickOnBoard()
    {
        const int choice = random_.below(8);
        const Cell at(random_.below(driver_.board().scene().rules->cellCount()));
        if (choice == 0)
            driver_.doubleClick(at);
        else if (choice == 1)
            driver_.rightClick(at);
        else
            clickAnywhereIn(&driver_.board(), choice == 2 ? Qt::ShiftModifier : Qt::NoModifier);
    }

    void act()
    {
        MainWindow& window = driver_.window();
        for (QDialog* sheet : window.findChildren<QDialog*>())
            sheet->close();
        window.activateWindow();
        const int choice = random_.below(100);
        if (choice < 35) {
            pressKey();
        } else if (choice < 62) {
            clickAnywhereIn(pick<QAbstractButton>(window));
        } else if (choice < 74) {
            clickOnBoard();
        } else if (choice < 82) {
            if (auto* action = pick<QAction>(window); action != nullptr && !action->objectName().isEmpty())
                action->trigger();
        } else if (choice < 86) {
            clickAnywhereIn(pick<QTabBar>(window));
        } else if (choice < 90) {
            if (const auto* view = pick<QAbstractScrollArea>(window))
                clickAnywhereIn(view->viewport());
        } else if (choice < 93) {
            if (auto* list = pick<QComboBox>(window))
                QTest::keyClick(list, random_.below(2) == 0 ? Qt::Key_Up : Qt::Key_Down);
        } else if (choice < 97) {
            clickAnywhereIn(pick<QWidget>(*window.centralWidget()));
        } else {
            QApplication::clipboard()->setText(texts_[random_.below(static_cast<int>(texts_.size()))]);
            driver_.choose("paste");
        }
    }

    const Driver& driver_;
    Random random_;
    QStringList texts_;
    int done_ = 0;
    QSet<QString> pagesSeen_;
};

class RandomActionsTest : public QObject {
    Q_OBJECT

    /// On purpose, as what a random click meets depends on the fonts, and it may never draw a link.
    static void markInEveryWay(const Driver& driver)
    {
        const Grid solution = solutionOf(driver.game().puzzle());
        for (const Cell at : driver.game().playable()) {
            driver.click(at);
            driver.type(solution[at]);
            driver.key(Qt::Key_F, Qt::ShiftModifier);
            if (kindsIn(driver.game()).contains("singles"))
                break;
        }
        const Position position = driver.game().position();
        const Cell at = position.cellsWithCandidates(3).first();
        std::vector<Digit> notes;
        for (const Digit digit : position.candidates(at))
            notes.push_back(digit);
        driver.key(Qt::Key_A);
        driver.click(at);
        driver.type(notes[0], Qt::ShiftModifier);
        driver.key(Qt::Key_X);
        driver.type(notes[1]);
        driver.key(Qt::Key_S);
        driver.clickNote({at, notes[1]});
        driver.clickNote({at, notes[2]});
        driver.key(Qt::Key_C);
        driver.click(at);
    }

    static QSet<QString> kindsIn(const Game& game)
    {
        QSet<QString> kinds;
        for (const Move& move : game.moves())
            for (const Move::Change& change : move.changes) {
                const Marks& marks = change.after.marks;
                for (const auto& [name, has] :
                     {std::pair("corner", !marks.corner.empty()), std::pair("struck", !marks.struck.empty()),
                      std::pair("colour", marks.colours.any()), std::pair("link", !marks.links.empty()),
                      std::pair("singles", move.kind == Move::Kind::Singles)})
                    if (has)
                        kinds.insert(name);
            }
        return kinds;
    }

private slots:
    /// PASAPAS_ACTIONS and PASAPAS_SEED make a longer run, or another. Background work finishes when it does, so a seed
    /// fixes the choices but not always what they meet.
    void theWindowSurvivesAndKeepsTheGame()
    {
        const int asked = qEnvironmentVariableIntValue("PASAPAS_ACTIONS");
        Driver driver;
        Wanderer wanderer(driver, qEnvironmentVariableIntValue("PASAPAS_SEED"));
        while (wanderer.done() < (asked > 0 ? asked : 1000)) {
            wanderer.wander(125);
            if (wanderer.done() % 5000 == 0)
                qInfo("%d actions", wanderer.done());
            const Game before = driver.game();
            const bool kept = driver.window().session().hasGame() && !before.solved();
            driver.window().close();
            driver.reopen();
            QVERIFY(!kept || (driver.game().puzzle() == before.puzzle() && driver.game().moves() == before.moves() &&
                              driver.game().cursor() == before.cursor()));
        }
        QVERIFY2(wanderer.pagesSeen().size() >= 5, qPrintable(wanderer.pagesSeen().values().join(' ')));
    }

    void aSettersPuzzleSurvivesToo()
    {
        for (const char* name : {"sudokupad-terse", "sudokupad-padded", "sudokupad-oblong", "sudokumaker"}) {
            Driver driver;
            driver.paste(readFile(PASAPAS_SOURCE_DIR "/tests/fuzz/seeds/" + QString(name)));
            Wanderer(driver, qEnvironmentVariableIntValue("PASAPAS_SEED")).play(cases(200));
            const Game before = driver.game();
            for (const char* page : {"watchPage", "learnPage", "createPage", "playPage"})
                driver.choose(page);
            driver.reopen();
            QVERIFY2(before.solved() ||
                         (driver.game().puzzle() == before.puzzle() && driver.game().moves() == before.moves()),
                     name);
        }
    }

    void everyKindOfMarkIsSavedAndUndone()
    {
        for (int round = 0; round < 6; ++round) {
            Driver driver;
            driver.paste(QString(lines::backtracks) +
                         QString(" cages=45:X1+X2+X3+X4+X5+X6+X7+X8+X9").replace('X', QChar('A' + round)));
            markInEveryWay(driver);
            QCOMPARE(kindsIn(driver.game()), (QSet<QString>{"corner", "struck", "colour", "link", "singles"}));
            // The first round keeps those marks as they are; the others work them over.
            Wanderer(driver, qEnvironmentVariableIntValue("PASAPAS_SEED") + round).play(round == 0 ? 0 : 250);
            Game before = driver.game();
            driver.reopen();
            QVERIFY(before.solved() || driver.game().moves() == before.moves());
            while (before.undo()) {
            }
            for (const Cell at : before.playable())
                QVERIFY(before.entry(at) == Entry());
        }
    }
};

PASAPAS_TEST(RandomActionsTest)

} // namespace pasapas::test

#include "random_actions_test.moc"
