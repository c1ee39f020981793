#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QStandardPaths>

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    QApplication::setApplicationName(QStringLiteral("pasapas"));
    QApplication::setApplicationVersion(QStringLiteral(PASAPAS_VERSION));
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);

    pasapas::MainWindow window({
        .settingsFile =
            QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + QStringLiteral("/settings.ini"),
        .gamesFolder = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + QStringLiteral("/games"),
    });
    window.show();
    return QApplication::exec();
}
