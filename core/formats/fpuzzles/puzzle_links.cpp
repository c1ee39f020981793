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

std::optional<ReadError> PuzzleLinks::refusalOf(const TextLine& line)
{
    static const QRegularExpression other(
        uR"((sudokumaker)\.app/|(penpa)-edit|(?:(sudokupad)\.app|crackingthecryptic\.com)/(?:sudoku/)?(?:\?puzzleid=)?(?:scl|ctc|scf)\S{80})"_s);
    static const QRegularExpression stored(
        uR"((?:sudokupad\.app|crackingthecryptic\.com|tinyurl\.com)/\S|f-puzzles\.com/?\?id=)"_s);
    if (!line.text.contains(u'/'))
        return std::nullopt;
    if (const auto match = other.match(line.text); match.hasMatch())
        return ReadError{
            line.number, [site = match.hasCaptured(1)   ? u"Sudoku Maker"_s
                                 : match.hasCaptured(2) ? u"Penpa+"_s
                                                        : u"SudokuPad"_s] {
                return tr("This link is in a format of %1 that Pas a Pas cannot read. Ask for the puzzle's f-puzzles "
                          "link, which has “?load=” or “/fpuz” in it, or draw it in Create.")
                    .arg(site);
            }};
    if (!line.text.contains(stored)) {
        const QUrl url(line.text.trimmed(), QUrl::StrictMode);
        if (!url.scheme().startsWith(u"http") || url.host().isEmpty())
            return std::nullopt;
        return ReadError{
            line.number, [site = url.host()] {
                return tr("This is a link of a site that Pas a Pas cannot read, %1. Copy the puzzle's cells, "
                          "or paste a screenshot of it.")
                    .arg(site);
            }};
    }
    return ReadError{
        line.number, [] {
            return tr(
                "This is a short link: its puzzle is on a server, and Pas a Pas fetches nothing. Open it in a browser "
                "and copy the full link, which has “?load=” or “/fpuz” in it. In f-puzzles, Export gives one.");
        }};
}

QString PuzzleLinks::write(const Sheet& sheet)
{
    const QString packed = lzPacked(QString::fromUtf8(QJsonDocument(fPuzzlesOf(sheet)).toJson(QJsonDocument::Compact)));
    return u"https://sudokupad.app/fpuz"_s + QString::fromLatin1(QUrl::toPercentEncoding(packed)) + u'\n';
}

} // namespace pasapas
