#include "app/cli/step_printer.h"
#include "core/game/review_teller.h"
#include "core/game/saved_game.h"

#include <QFile>
#include <QJsonArray>

namespace pasapas::cli {
namespace {

using namespace Qt::StringLiterals;

QJsonObject recordOf(const Review::Written& written, const Rules& rules)
{
    constexpr std::array sources{"own"_L1, "tried"_L1, "helped"_L1, "undone"_L1};
    QJsonArray techniques;
    for (const Technique technique : written.techniques)
        techniques.append(QString::fromUtf8(recordKeyOf(technique)));
    QJsonObject record{{u"move"_s, written.move},
                       {u"place"_s, candidateArray(rules, {&written.candidate, 1})},
                       {u"verdict"_s, keyOf(written.verdict)},
                       {u"techniques"_s, techniques},
                       {u"source"_s, sources.at(static_cast<std::size_t>(written.source))}};
    if (written.took)
        record["milliseconds"_L1] = static_cast<qint64>(written.took->count());
    if (written.pause)
        record["pause"_L1] = true;
    return record;
}

void printReview(const Review& review, const Rules& rules, bool json, Report& report)
{
    const ReviewTeller teller(review, rules, {});
    for (std::size_t index = 0; const Review::Written& written : review.digits) {
        const Review::Moment* moment = review.momentAt(index++);
        const bool matters = moment != nullptr;
        const std::string text = StepPrinter::plain(teller.of(written) + (matters ? teller.of(*moment) : Text()));
        QJsonObject record = recordOf(written, rules);
        record["text"_L1] = QString::fromStdString(text);
        if (matters)
            record["moment"_L1] = true;
        report.print(json ? jsonLine(record)
                          : u"%1.%2 "_s.arg(written.move, 3).arg(matters ? "*"_L1 : " "_L1).toStdString() + text);
    }
    const std::string summary = StepPrinter::plain(teller.summary());
    report.print(json ? jsonLine({{u"result"_s, u"reviewed"_s}, {u"text"_s, QString::fromStdString(summary)}})
                      : summary);
}

void reviewFile(const QString& name, bool json, Report& report)
{
    const bool piped = name == u"-";
    const QString label = (piped ? Cli::tr("standard input") : name) + u": "_s;
    QFile input;
    const auto read =
        piped && input.open(stdin, QIODevice::ReadOnly) ? SavedGame::read(input.readAll()) : SavedGame::readFile(name);
    if (const auto* refusal = std::get_if<SavedGame::Refusal>(&read))
        //: %1 is a sentence that gives the cause.
        report.remark(label +
                          Cli::tr("A review needs a saved game. %1")
                              .arg(piped || QFile::exists(name) ? refusal->cause() : Cli::tr("There is no such file.")),
                      Exit::BadInput);
    else if (const auto review = reviewOf(std::get<Game>(read)))
        printReview(*review, std::get<Game>(read).rules(), json, report);
    else
        report.remark(label + ReviewTeller::refusal(), Exit::NotOneSolution);
}

Exit runReview(Arguments& arguments)
{
    QStringList names = arguments.inputs().isEmpty() ? QStringList{u"-"_s} : arguments.inputs();
    return runJobs(arguments.threads(), [&]() -> Job {
        if (names.isEmpty())
            return {};
        return [name = names.takeFirst(), json = arguments.has("json")](Report& report) {
            reviewFile(name, json, report);
        };
    });
}

} // namespace

Command reviewCommand()
{
    return {"review",
            "[GAME...]",
            Cli::tr("Tell whether each digit of a saved game was a single, a pattern, a leap or wrong."),
            {{"json", nullptr, Cli::tr("Print each digit as a line of JSON.")}},
            runReview};
}

} // namespace pasapas::cli
