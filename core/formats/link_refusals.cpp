#include "core/formats/link_refusals.h"

#include <QRegularExpression>
#include <QUrl>

namespace pasapas {

using namespace Qt::StringLiterals;

std::optional<ReadError> LinkRefusals::of(const TextLine& line)
{
    static const QRegularExpression otherFormat(
        uR"((penpa)-edit|(?:sudokupad\.app|crackingthecryptic\.com)/(?:sudoku/)?(?:\?puzzleid=)?(?:scf|pack)\S{40})"_s);
    static const QRegularExpression shortener(
        uR"((?i)(?<![\w.-])(?:www\.)?((?:tinyurl\.com|bit\.ly|t\.co|goo\.gl|is\.gd|ow\.ly|rb\.gy|cutt\.ly|tiny\.cc|shorturl\.at))"
        uR"((?=/\S)|crackingthecryptic\.com(?=/sudoku/?\?id=)))"_s);
    static const QRegularExpression stored(uR"(f-puzzles\.com/?\?id=)"_s);
    static const QRegularExpression sudokuPad(uR"((?<![\w-])(?:sudokupad\.app|app\.crackingthecryptic\.com)/\S)"_s);
    if (const auto match = otherFormat.match(line.text); match.hasMatch())
        return ReadError{
            line.number, [site = match.hasCaptured(1) ? u"Penpa+"_s : u"SudokuPad"_s] {
                return tr("This link is in a format of %1 that Pas a Pas cannot read. Ask for the puzzle's f-puzzles "
                          "link, which has “?load=” or “/fpuz” in it, or draw it in Create.")
                    .arg(site);
            }};
    if (const auto match = shortener.match(line.text); match.hasMatch())
        return ReadError{line.number, [site = match.captured(1).toLower()] {
                             return tr("This is a short link of %1, which Pas a Pas does not follow. Open it in a "
                                       "browser first, and copy the address that it leads to.")
                                 .arg(site);
                         }};
    if (line.text.contains(stored))
        return ReadError{line.number, [] {
                             return tr("This is a short link of f-puzzles, which Pas a Pas does not follow. Open it in "
                                       "a browser first, and copy the full link that Export gives.");
                         }};
    if (line.text.contains(sudokuPad))
        return ReadError{line.number, [] {
                             return tr("This link of SudokuPad neither holds a puzzle nor names one. Copy the whole of "
                                       "it again, on one line.");
                         }};
    const QUrl url(line.text.trimmed(), QUrl::StrictMode);
    if (!url.scheme().startsWith(u"http") || url.host().isEmpty())
        return std::nullopt;
    return ReadError{line.number, [site = url.host()] {
                         return tr("This is a link of a site that Pas a Pas cannot read, %1. Copy the puzzle's cells, "
                                   "or paste a screenshot of it.")
                             .arg(site);
                     }};
}

ReadError LinkRefusals::unfetched(qint64 line, const QString& id)
{
    return {.line = line,
            .cause = [] { return tr("This is a short link, whose puzzle is on sudokupad.app."); },
            .shortId = id};
}

} // namespace pasapas
