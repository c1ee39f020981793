#pragma once

#include <QCommandLineParser>
#include <QCoreApplication>

#include <cstdint>
#include <optional>

namespace pasapas::cli {

/// In rising order of gravity: a run ends with the worst that it met.
enum class Exit : std::uint8_t { Done = 0, NotOneSolution = 1, BadInput = 2, Interrupted = 130 };

/// Thrown to end the run with a message and exit status 2.
struct UsageError {
    QString message;
};

/// A command's arguments, checked as they are asked for.
class Arguments {
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    explicit Arguments(const QCommandLineParser& parser);

    bool has(const char* option) const { return parser_.isSet(QLatin1String(option)); }
    std::optional<std::string> word(const char* option) const;
    std::optional<std::uint64_t> number(const char* option, std::uint64_t least, std::uint64_t most) const;
    /// --seed, or a fresh one.
    std::uint64_t seed() const;
    int threads() const { return threads_; }
    void useOneThread() { threads_ = 1; }

    /// Has a puzzle answered as it is, though some of its rules were not read.
    void takeUnreadRules() { takesUnreadRules_ = true; }
    bool takesUnreadRules() const { return takesUnreadRules_; }

    /// Takes the argument that stands before the inputs.
    QString takeOperand(const QString& name);
    const QStringList& inputs() const { return inputs_; }

    /// Refuses an option's value, naming those that it takes.
    [[noreturn]] void refuse(const char* option, const QString& allowed) const;

private:
    const QCommandLineParser& parser_;
    QStringList inputs_;
    int threads_ = 1;
    bool takesUnreadRules_ = false;
};

struct Option {
    const char* name;
    const char* value; ///< Null for a flag.
    QString help;
};

struct Command {
    const char* name;
    const char* operands;
    QString summary;
    std::vector<Option> options;
    Exit (*run)(Arguments&);
};

/// The keys of techniques, grades or symmetries, between commas.
template <typename Values>
QString listOfKeys(const Values& values)
{
    QStringList keys;
    for (const auto value : values)
        keys << QString::fromStdString(std::string(keyOf(value)));
    return keys.join(QStringLiteral(", "));
}

/// Each has its own file. They are functions so that their words are in the language chosen by then.
Command solveCommand();
Command countCommand();
Command explainCommand();
Command hintCommand();
Command whyCommand();
Command judgeCommand();
Command reviewCommand();
Command findCommand();
Command rateCommand();
Command generateCommand();
Command convertCommand();
Command describeCommand();
Command scanCommand();
Command diagnoseCommand();
Command printCommand();
Command smtCommand();
Command canonicalCommand();
Command shuffleCommand();
Command repeatsCommand();
Command reduceCommand();
Command unavoidableCommand();
Command fewestCommand();

/// For the sentences of the commands.
class Cli {
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

} // namespace pasapas::cli
