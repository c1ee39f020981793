#include "app/cli/inputs.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace pasapas::cli {
namespace {

std::string scanRecordOf(const Sheet& sheet, const CellSet& doubted)
{
    const Rules& rules = *sheet.puzzle.rules;
    Grid entries(rules);
    for (const auto [cell, digit] : sheet.entries)
        entries.set(cell, digit);
    QJsonObject notes;
    for (const auto [cell, digit] : sheet.notes) {
        const QString name = QString::fromStdString(rules.nameOf(cell));
        notes.insert(name, notes.value(name).toArray() + digit.value());
    }
    QJsonArray doubts;
    for (const Cell cell : doubted)
        doubts.append(QString::fromStdString(rules.nameOf(cell)));
    QJsonObject record{{"givens", QString::fromStdString(sheet.puzzle.givens.line())},
                       {"entries", QString::fromStdString(entries.line())},
                       {"notes", notes},
                       {"doubts", doubts}};
    if (const QString words = QString::fromStdString(rules.plan().words()).trimmed(); !words.isEmpty())
        record.insert("rules", words);
    return QJsonDocument(record).toJson(QJsonDocument::Compact).toStdString();
}

Exit runScan(Arguments& arguments)
{
    const auto answer = [json = arguments.has("json")](const Sheet& sheet, Report& report) {
        report.print(json ? scanRecordOf(sheet, report.doubts) : sheet.puzzle.line());
    };
    return forEachPuzzle(arguments, answer, false);
}

} // namespace

Command scanCommand()
{
    return {"scan",
            "[PICTURE...]",
            Cli::tr("Read each puzzle in a photo, a screenshot or a PDF."),
            {{"json", nullptr, Cli::tr("Give the player's digits, the notes and the doubtful cells too, as JSON.")}},
            runScan};
}

} // namespace pasapas::cli
