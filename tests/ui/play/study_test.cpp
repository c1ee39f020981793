#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QSemaphore>

namespace pasapas::test {

class StudyTest : public QObject {
    Q_OBJECT

private slots:
    void aSlowSearchCanBeCancelledAndTakenUpAgain()
    {
        const Driver driver;
        auto& session = const_cast<Session&>(driver.window().session());
        Game game(puzzleOf(lines::noSolution));
        game.settle({.first = {}, .settled = false});
        session.start(game);
        QVERIFY(session.studying().running());
        // In its place, a search that never ends.
        session.studying().start(
            [](const std::stop_token& stop) {
                QSemaphore stopped;
                const std::stop_callback wake(stop, [&stopped] { stopped.release(); });
                stopped.acquire();
                return 0;
            },
            [](int /*result*/) {});
        QTRY_COMPARE(driver.text("busy"), "Looking for the solution…");
        driver.click("cancel");
        QVERIFY(!session.studying().running() && !driver.game().solutions().settled);
        QVERIFY(driver.shown("busy") == nullptr && driver.shown("verdict") != nullptr);

        driver.choose("checkAll");
        driver.settle();
        QVERIFY(driver.game().solutions().none());
    }
};

PASAPAS_TEST(StudyTest)

} // namespace pasapas::test

#include "study_test.moc"
