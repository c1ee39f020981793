#include "app/cli/pipeline.h"
#include "app/cli/terminal.h"
#include "core/explain/language.h"

#include <QGuiApplication>
#include <QLoggingCategory>

#include <iostream>

namespace pasapas::cli {
namespace {

using namespace Qt::StringLiterals;

std::vector<Command> allCommands()
{
    return {solveCommand(),     countCommand(),   explainCommand(),  hintCommand(),   whyCommand(),
            judgeCommand(),     reviewCommand(),  findCommand(),     rateCommand(),   generateCommand(),
            convertCommand(),   scanCommand(),    diagnoseCommand(), printCommand(),  smtCommand(),
            canonicalCommand(), shuffleCommand(), repeatsCommand(),  reduceCommand(), unavoidableCommand(),
            fewestCommand(),    describeCommand()};
}

std::vector<Option> commonOptions()
{
    return {{"lang", "ca|es|en", Cli::tr("The language of the sentences. The default is the system's.")},
            {"threads", "N", Cli::tr("How many threads to use. The default is one for each core.")},
            {"fetch", nullptr, Cli::tr("Fetch the puzzles of SudokuPad's short links from sudokupad.app.")},
            {"help", nullptr, Cli::tr("Show this help.")},
            {"version", nullptr, Cli::tr("Show the version.")}};
}

QString helpRow(const QString& term, const QString& meaning)
{
    return u"  "_s + term.leftJustified(18) + u' ' + meaning + u'\n';
}

QString optionRows(const std::vector<Option>& options)
{
    QString rows = u'\n' + Cli::tr("Options:") + u'\n';
    for (const Option& option : options)
        rows += helpRow(u"--%1 %2"_s.arg(QLatin1String(option.name), QLatin1String(option.value)), option.help);
    return rows;
}

QString generalHelp()
{
    QString help = Cli::tr("Usage: pasapas-cli COMMAND [OPTIONS] [INPUT...]") + u"\n\n"_s +
                   Cli::tr("An input is a file, a puzzle typed as one argument, or standard input (the default).") +
                   u"\n\n"_s + Cli::tr("Commands:") + u'\n';
    for (const Command& command : allCommands())
        help += helpRow(QLatin1String(command.name), command.summary);
    return help + optionRows(commonOptions()) + u'\n' + Cli::tr("Each command has a --help of its own.") + u'\n';
}

/// Looked for before anything is parsed, so that even a complaint about the other arguments is in that language.
QString languageAskedFor(const QStringList& words)
{
    QString code = systemLanguage();
    for (qsizetype index = 1; index < words.size() && words[index] != u"--"; ++index) {
        if (words[index] == u"--lang" && index + 1 < words.size())
            code = words[index + 1];
        else if (words[index].startsWith(u"--lang="))
            code = words[index].section(u'=', 1);
    }
    return code;
}

/// Takes the command's name out of the arguments. Only the common options may stand before it.
std::optional<Command> takeCommand(QStringList& words)
{
    for (qsizetype index = 1; index < words.size(); ++index) {
        if (words[index] == u"--lang" || words[index] == u"--threads") {
            ++index;
        } else if (!words[index].startsWith(u'-')) {
            const QString name = words.takeAt(index);
            for (const Command& command : allCommands())
                if (name == QLatin1String(command.name))
                    return command;
            throw UsageError{Cli::tr("“%1” is not a command. --help lists them.").arg(name)};
        }
    }
    return std::nullopt;
}

Exit run(QStringList words)
{
    const std::optional<Command> command = takeCommand(words);
    std::vector<Option> options = command ? command->options : std::vector<Option>{};
    std::ranges::copy(commonOptions(), std::back_inserter(options));

    QCommandLineParser parser;
    for (const Option& option : options) {
        QStringList names{QLatin1String(option.name)};
        if (names.first() == u"help")
            names << u"h"_s;
        parser.addOption({names, {}, QLatin1String(option.value)});
    }
    if (!parser.parse(words))
        throw UsageError{parser.unknownOptionNames().isEmpty()
                             ? parser.errorText()
                             : Cli::tr("“%1” is not an option of this command. --help lists them.")
                                   .arg(parser.unknownOptionNames().first())};
    Arguments arguments(parser);
    if (const auto code = arguments.word("lang"); code && !isLanguage(QString::fromStdString(*code)))
        arguments.refuse("lang", u"ca, es, en"_s);

    if (arguments.has("version")) {
        std::cout << "pasapas-cli " PASAPAS_VERSION "\n";
    } else if (!command) {
        (arguments.has("help") ? std::cout : std::cerr) << generalHelp().toStdString();
        return arguments.has("help") ? Exit::Done : Exit::BadInput;
    } else if (arguments.has("help")) {
        const QString usage = Cli::tr("Usage: pasapas-cli %1 [OPTIONS] %2")
                                  .arg(QLatin1String(command->name), QLatin1String(command->operands));
        std::cout << (usage.trimmed() + u"\n\n"_s + command->summary + u'\n' + optionRows(options)).toStdString();
    } else {
        return command->run(arguments);
    }
    return Exit::Done;
}

} // namespace
} // namespace pasapas::cli

int main(int argc, char* argv[])
{
    using namespace pasapas;
    cli::setUpTerminal();
    // Unsynchronised streams have buffers of their own, which LineSource reads in chunks.
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    // Only printing needs fonts, and it needs no display for them.
    const bool prints = std::any_of(argv + 1, argv + argc, [](std::string_view word) { return word == "print"; });
    if (prints) {
#ifdef Q_OS_WIN
        // It is always there, and the offscreen platform has no fonts on Windows.
        qputenv("QT_QPA_PLATFORM", "windows");
#else
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
        // Qt would remark on what a desktop has and a server lacks.
        QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false"));
    }
    const std::unique_ptr<QCoreApplication> application =
        prints ? std::make_unique<QGuiApplication>(argc, argv) : std::make_unique<QCoreApplication>(argc, argv);
    const QString asked = cli::languageAskedFor(QCoreApplication::arguments());
    const Translation translation(isLanguage(asked) ? asked : systemLanguage());
    try {
        return static_cast<int>(cli::run(QCoreApplication::arguments()));
    } catch (const cli::UsageError& error) {
        cli::complain(error.message);
        return static_cast<int>(cli::Exit::BadInput);
    }
}
