#include "app/cli/inputs.h"
#include "core/search/solver.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace pasapas::cli {
namespace {

using namespace Qt::StringLiterals;

/// In the order of the text form.
using Description = std::vector<std::pair<QString, QJsonValue>>;

Description descriptionOf(const Sheet& sheet)
{
    Plan plan = sheet.puzzle.rules->plan();
    const Annex annex = plan.annex;
    const bool all = plan.unread.empty() && findSolutions(sheet.puzzle, 2, Budget(10 * Budget::second)).unique();
    // With no solution to test it by, a guess that does not give just one is no rule that was recognised.
    if (!all && annex.solution.empty())
        plan.removeIf([&annex](const Constraint& guess) { return annex.shows(guess); });
    QString solution;
    for (const Cell cell : annex.solution.empty() ? CellSet() : plan.cells())
        solution += QChar::fromLatin1(annex.solution[cell.index()]);
    const QString line = QString::fromStdString(sheet.puzzle.givens.line() + plan.words());
    return {{u"title"_s, sheet.title},
            {u"author"_s, sheet.author},
            {u"rows"_s, plan.rows()},
            {u"columns"_s, plan.columns()},
            {u"line"_s, annex.free ? QJsonValue() : line},
            {u"entries"_s, static_cast<int>(sheet.entries.size())},
            {u"understood"_s, all ? u"all"_s : u"some"_s},
            {u"solution"_s, solution.isEmpty() ? QJsonValue() : solution},
            {u"fog"_s, annex.fog.has_value()},
            {u"text"_s, QString::fromStdString(annex.text)}};
}

Exit runDescribe(Arguments& arguments)
{
    const bool json = arguments.has("json");
    arguments.takeUnreadRules();
    return forEachPuzzle(arguments, [json](const Sheet& sheet, Report& report) {
        const Description description = descriptionOf(sheet);
        if (json) {
            QJsonObject record;
            for (const auto& [key, value] : description)
                record[key] = value;
            report.print(QJsonDocument(record).toJson(QJsonDocument::Compact).toStdString());
            return;
        }
        // A person who wants to know what a puzzle is does not want it spoilt.
        for (const auto& [key, value] : description)
            if (const QString text = value.toVariant().toString().simplified(); !text.isEmpty())
                report.print(QString(key + u": "_s +
                                     (key == u"solution" ? Cli::tr("It is in the file, and --json gives it.") : text))
                                 .toStdString());
        report.print("");
    });
}

} // namespace

Command describeCommand()
{
    return {
        "describe",
        "[INPUT...]",
        Cli::tr("Tell what a file says besides its cells, and how much of its rules is understood."),
        {{"json", nullptr, Cli::tr("One record of JSON for each puzzle, with the solution that its file carries.")}},
        runDescribe};
}

} // namespace pasapas::cli
