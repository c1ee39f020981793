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
    parser.addPositionalArgument(QStringLiteral("file"),
                                 QStringLiteral("A puzzle, a collection or a saved game to open."),
                                 QStringLiteral("[file]"));
    parser.process(application);

    pasapas::MainWindow window({
        .settingsFile =
            QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + QStringLiteral("/settings.ini"),
        .gamesFolder = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + QStringLiteral("/games"),
    });
    if (!parser.positionalArguments().isEmpty())
        window.open(parser.positionalArguments().constFirst());
    window.show();
    return QApplication::exec();
}
