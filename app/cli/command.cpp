#include "app/cli/command.h"

#include "core/board/random.h"

#include <QThread>

#include <limits>

namespace pasapas::cli {

Arguments::Arguments(const QCommandLineParser& parser) : parser_(parser), inputs_(parser.positionalArguments())
{
    constexpr int mostThreads = 1024;
    threads_ = static_cast<int>(number("threads", 1, mostThreads).value_or(QThread::idealThreadCount()));
}

std::optional<std::string> Arguments::word(const char* option) const
{
    return has(option) ? std::optional(parser_.value(QLatin1String(option)).toStdString()) : std::nullopt;
}

std::optional<std::uint64_t> Arguments::number(const char* option, std::uint64_t least, std::uint64_t most) const
{
    if (!has(option))
        return std::nullopt;
    const QString text = parser_.value(QLatin1String(option));
    bool read = false;
    const std::uint64_t value = text.toULongLong(&read);
    if (!read || value < least || value > most)
        throw UsageError{tr("--%1 takes a whole number from %2 to %3, not “%4”.")
                             .arg(QLatin1String(option), QString::number(least), QString::number(most), text)};
    return value;
}

std::uint64_t Arguments::seed() const
{
    return number("seed", 0, std::numeric_limits<std::uint64_t>::max()).value_or(Random::freshSeed());
}

QString Arguments::takeOperand(const QString& name)
{
    if (inputs_.isEmpty())
        throw UsageError{tr("The argument %1 is missing.").arg(name)};
    return inputs_.takeFirst();
}

void Arguments::refuse(const char* option, const QString& allowed) const
{
    throw UsageError{tr("--%1 does not take “%2”. It takes: %3.")
                         .arg(QLatin1String(option), parser_.value(QLatin1String(option)), allowed)};
}

} // namespace pasapas::cli
