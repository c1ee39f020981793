#include "core/fetch/reply.h"

#include "core/formats/fpuzzles/lz_string.h"
#include "core/formats/fpuzzles/puzzle_links.h"
#include "core/formats/puzzle_reader.h"

#include <QRegularExpression>
#include <QUrl>

namespace pasapas {

using namespace Qt::StringLiterals;

namespace {

bool isObjectWithCells(const QString& text)
{
    static const QRegularExpression cells(uR"([{,]\s*["']?(?:ce|cells|grid)["']?\s*:\s*\[)"_s);
    return text.startsWith(u'{') && text.endsWith(u'}') && text.contains(cells);
}

/// The reader finds cells in any text, such as a page of errors, so it is given only what has a payload's shape.
bool isPayload(const QString& text)
{
    static const QRegularExpression classic(uR"(\Ascf[0-9A-Za-z*]{14,}\z)"_s);
    static const QRegularExpression packed(uR"(\A(?:scl|ctc|fpuz(?:zles)?)?([\w+/%= -]++)\z)"_s);
    if (isObjectWithCells(text) || text.contains(classic))
        return true;
    const QString letters =
        QUrl::fromPercentEncoding(packed.match(text).captured(1).toUtf8()).replace(u' ', u'+').replace(u'-', u'/');
    return isObjectWithCells(lzUnpacked(letters, PuzzleLinks::unpackedLimit).value_or(QString()).trimmed());
}

} // namespace

std::optional<Reading> readReply(const QByteArray& reply)
{
    const QString text = QString::fromUtf8(reply).trimmed();
    std::vector<Reading> readings = isPayload(text) ? PuzzleReader::readAll(text.toUtf8()) : std::vector<Reading>();
    if (readings.size() != 1)
        return std::nullopt;
    if (auto* error = std::get_if<ReadError>(&readings.front())) {
        if (!error->shortId.isEmpty())
            return std::nullopt;
        error->line = 0;
    }
    return std::move(readings.front());
}

} // namespace pasapas
