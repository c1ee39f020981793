#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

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
            QTest::qWait(random_.below(20) == 0 ? 10 : 0);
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
                                  Key_F7,     Key_F8,        Key_PageUp, Key_F};
        const Qt::Key key =
            random_.below(3) == 0 ? static_cast<Qt::Key>(Key_0 + random_.below(10)) : keys[random_.below(keys.size())];
        QTest::keyClick(driver_.window().windowHandle(), key,
                        random_.below(6) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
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
            clickAnywhereIn(&driver_.board(), random_.below(5) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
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
};

PASAPAS_TEST(RandomActionsTest)

} // namespace pasapas::test

#include "random_actions_test.moc"
