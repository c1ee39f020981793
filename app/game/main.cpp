#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QStandardPaths>

#include <algorithm>
#include <array>
#include <memory>
#include <string_view>

namespace {

/// These need no display, which a QApplication cannot do without.
bool onlyPrints(std::string_view argument)
{
    constexpr std::array<std::string_view, 6> options{"-h", "-?", "--help", "--help-all", "-v", "--version"};
    return std::ranges::count(options, argument) > 0;
}

} // namespace

int main(int argc, char* argv[])
{
    char** const optionsEnd = std::find(argv, argv + argc, std::string_view("--"));
    const std::unique_ptr<QCoreApplication> application = std::any_of(argv, optionsEnd, onlyPrints)
                                                              ? std::make_unique<QCoreApplication>(argc, argv)
                                                              : std::make_unique<QApplication>(argc, argv);
    QApplication::setApplicationName(QStringLiteral("pasapas"));
    QApplication::setDesktopFileName(QStringLiteral("pasapas"));
    QApplication::setApplicationVersion(QStringLiteral(PASAPAS_VERSION));
    QCommandLineParser parser;
    // The window has a language of its own, and most starts ask for no help.
    std::optional<pasapas::Translation> translation;
    if (argc > 1)
        translation.emplace(pasapas::systemLanguage());
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        QStringLiteral("file"),
        QCoreApplication::translate("Program", "A puzzle, a picture of one, a collection or a saved game to open."),
        QStringLiteral("[file]"));
    parser.process(*application);
    translation.reset();

    pasapas::MainWindow window({
        .settingsFile =
            QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + QStringLiteral("/settings.ini"),
        .gamesFolder = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + QStringLiteral("/games"),
        .progressFile =
            QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + QStringLiteral("/progress.json"),
    });
    if (!parser.positionalArguments().isEmpty())
        window.open(parser.positionalArguments().constFirst());
    window.show();
    return QApplication::exec();
}
