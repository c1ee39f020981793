#include "tests/support/suite.h"

#include <QProcess>

namespace pasapas::test {

class NoDisplayTest : public QObject {
    Q_OBJECT

private slots:
    void theGamePrintsItsHelpAndItsVersion()
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "no-such-display");
        for (const auto& [option, answer] : {std::pair("--help", "[file]"), std::pair("--version", "pasapas 0.")}) {
            QProcess game;
            game.setProcessEnvironment(environment);
            game.start(PASAPAS_GAME, {option});
            QVERIFY(game.waitForFinished());
            QVERIFY(game.exitStatus() == QProcess::NormalExit && game.exitCode() == 0);
            QVERIFY2(game.readAllStandardOutput().contains(answer), option);
        }
    }
};

PASAPAS_TEST(NoDisplayTest)

} // namespace pasapas::test

#include "no_display_test.moc"
