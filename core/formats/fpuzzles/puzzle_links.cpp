#include "core/formats/fpuzzles/puzzle_links.h"

#include "core/formats/board_record.h"
#include "core/formats/fpuzzles/fpuzzles.h"
#include "core/formats/fpuzzles/lz_string.h"
#include "core/formats/sudokupad/sudokumaker.h"
#include "core/formats/sudokupad/sudokupad.h"
#include "core/formats/sudokupad/terse_json.h"
#include "core/formats/writers/fpuzzles_writer.h"
#include "core/formats/writers/sudokupad_writer.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QUrl>

namespace pasapas {

using namespace Qt::StringLiterals;

namespace {

/// Whichever of the three programs it is from, and whatever the link says.
std::optional<Reading> readPayload(const QString& text)
{
    const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8());
    const QJsonObject object = json.isObject() ? json.object() : readTerseJson(text).value_or(QJsonObject());
    for (const auto read : {readFPuzzles, readSudokuPad, readSudokuMaker})
        if (std::vector<Reading> readings = read(object); readings.size() == 1)
            return std::move(readings.front());
    return std::nullopt;
}

Reading atLine(Reading reading, qint64 line)
{
    if (auto* error = std::get_if<ReadError>(&reading))
        error->line = line;
    return reading;
}

} // namespace

std::optional<Reading> PuzzleLinks::read(const TextLine& line)
{
    // Any object packs to text that begins with N4.
    static const QRegularExpression form(
        uR"((?:[?&](?:load|puzzle)=|(?:^|[/=\s])(?:fpuz(?:zles)?|(?:scl|ctc)(?=N4\S{30}))|^\s*(?=N4Ig))(N4[\w+/% -]*))"_s);
    const auto match = line.text.contains(u"N4") ? form.match(line.text) : QRegularExpressionMatch();
    if (!match.hasMatch())
        return std::nullopt;
    const QString packed =
        QUrl::fromPercentEncoding(match.captured(1).toUtf8()).replace(u' ', u'+').replace(u'-', u'/');
    const ReadError damaged{0, [] {
                                return tr("This link is cut short or damaged, or unpacks to more than %L1 characters. "
                                          "Copy the whole of it again, on one line.")
                                    .arg(unpackedLimit);
                            }};
    return atLine(readPayload(lzUnpacked(packed, unpackedLimit).value_or(QString())).value_or(damaged), line.number);
}

std::optional<Reading> PuzzleLinks::readBare(const TextLine& line)
{
    static const QRegularExpression start(uR"((?:^|\s)\K\{(?:[\w-]+:[^\[\]{}]{1,200},)?(?:ce|ca|re|metadata):[\[{])"_s);
    const auto match = line.text.contains(u"ce:[[") ? start.match(line.text) : QRegularExpressionMatch();
    if (!match.hasMatch())
        return std::nullopt;
    const ReadError damaged{
        0, [] {
            return tr("This SudokuPad puzzle is cut short or damaged, or has more than %L1 characters "
                      "or %2 levels. Copy the whole of it again, on one line.")
                .arg(unpackedLimit)
                .arg(depthLimit);
        }};
    return atLine(readPayload(line.text.mid(match.capturedStart(), unpackedLimit)).value_or(damaged), line.number);
}

QString PuzzleLinks::write(const Sheet& sheet)
{
    const bool own = sheet.puzzle.rules->plan().annex.beyondFPuzzles;
    const QJsonDocument json(own ? sudokuPadOf(sheet) : fPuzzlesOf(sheet));
    const QString packed = lzPacked(QString::fromUtf8(json.toJson(QJsonDocument::Compact)));
    return (own ? u"https://sudokupad.app/scl"_s : u"https://sudokupad.app/fpuz"_s) +
           QString::fromLatin1(QUrl::toPercentEncoding(packed)) + u'\n';
}

} // namespace pasapas
