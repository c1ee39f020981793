#include "core/formats/short_links.h"

#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace pasapas {

using namespace Qt::StringLiterals;

namespace {

/// A name may begin as a payload does, but none goes on for so long in that way.
bool carriesItsPuzzle(const QString& path)
{
    static const QRegularExpression payload(
        uR"(^(?:(?:scl|ctc|fpuz|pack)(?:(?=.*[A-Z]).{40}|.{80})|scf[0-9A-Za-z]{14}|[\d.]{36,}$))"_s);
    return path.contains(payload);
}

QString idOfLink(QString path, const QString& query)
{
    static const QRegularExpression named(uR"([?&]puzzleid=([^&#]+))"_s);
    static const QRegularExpression aroundId(uR"(^/?(?:(?:sudoku|api/puzzle)(?:/|$))?|[/.:!?'*~]+$)"_s);
    if (const auto match = named.match(query); match.hasMatch())
        path = match.captured(1);
    // Far too long for an id, however it is encoded.
    if (path.size() > 10 * ShortLinks::longestId)
        return {};
    // A sentence's own marks cling to the end of a link, but a path of dots is not mended by dropping them.
    if (path.contains(u"/.."))
        return {};
    const QString id = QUrl::fromPercentEncoding(path.remove(aroundId).toUtf8());
    return ShortLinks::isId(id) && !carriesItsPuzzle(id) ? id : QString();
}

} // namespace

ShortLinks ShortLinks::in(const QString& text)
{
    static const QRegularExpression link(
        uR"((?i:(?:https?://|(?<![\w./@-]))(?:(?:[a-z]+\.)?sudokupad\.app|app\.crackingthecryptic\.com))(?=[/?]))"
        uR"(([^\s"<>()[\]{}|\\`,;«»“”‘’&?#]*+)([?#][^\s"<>()[\]{}|\\`,;«»“”‘’]*+)?)"_s);
    ShortLinks found;
    qsizetype done = 0;
    for (const auto& match : link.globalMatch(text)) {
        const QString id = idOfLink(match.captured(1), match.captured(2));
        if (id.isEmpty())
            continue;
        found.ids << id;
        found.rest += text.mid(done, match.capturedStart() - done) + u' ';
        done = match.capturedEnd();
    }
    found.ids.removeDuplicates();
    found.rest += text.mid(done);
    return found;
}

bool ShortLinks::isId(const QString& id)
{
    const auto isName = [](const QString& part) { return part.count(u'.') < part.size(); };
    const auto isPrintable = [](char32_t symbol) {
        return QChar::isPrint(symbol) && symbol != QChar::ReplacementCharacter;
    };
    return id.size() <= longestId && std::ranges::all_of(id.split(u'/'), isName) &&
           std::ranges::all_of(id.toUcs4(), isPrintable);
}

} // namespace pasapas
