#include "core/formats/fpuzzles/puzzle_links.h"

#include "core/formats/board_record.h"
#include "core/formats/fpuzzles/fpuzzles.h"
#include "core/formats/fpuzzles/lz_string.h"
#include "core/formats/writers/fpuzzles_writer.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QUrl>

namespace pasapas {

using namespace Qt::StringLiterals;

std::optional<Reading> PuzzleLinks::read(const TextLine& line)
{
    // Any JSON object packs to text that begins with N4.
    static const QRegularExpression form(uR"((?:[?&]load=|(?:^|[/=\s])fpuz(?:zles)?|^\s*(?=N4Ig))(N4[\w+/% ]*))"_s);
    const auto match = line.text.contains(u"N4") ? form.match(line.text) : QRegularExpressionMatch();
    if (!match.hasMatch())
        return std::nullopt;
    const QString packed = QUrl::fromPercentEncoding(match.captured(1).toUtf8()).replace(u' ', u'+');
    const QJsonObject object =
        QJsonDocument::fromJson(lzUnpacked(packed, unpackedLimit).value_or(QString()).toUtf8()).object();
    std::vector<Reading> readings = readFPuzzles(object);
    if (readings.size() != 1)
        return ReadError{line.number, [] {
                             return tr("This link is cut short or damaged, or unpacks to more than %L1 characters. "
                                       "Copy the whole of it again, on one line.")
                                 .arg(unpackedLimit);
                         }};
    if (auto* error = std::get_if<ReadError>(&readings.front()))
        error->line = line.number;
    return std::move(readings.front());
}

QString PuzzleLinks::write(const Sheet& sheet)
{
    const QString packed = lzPacked(QString::fromUtf8(QJsonDocument(fPuzzlesOf(sheet)).toJson(QJsonDocument::Compact)));
    return u"https://sudokupad.app/fpuz"_s + QString::fromLatin1(QUrl::toPercentEncoding(packed)) + u'\n';
}

} // namespace pasapas
