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
        session.start(Game(puzzleOf(std::string(81, '.') + " cages=15:G7+G8+G9,15:H7+H8+H9,16:I7+I8+I9")));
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
