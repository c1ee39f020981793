#include "core/formats/text/html_table.h"

#include "core/formats/text/dressing.h"
#include "core/formats/written_cell.h"

#include <algorithm>

namespace pasapas {

using namespace Qt::StringLiterals;

namespace {

/// What its tags say of a text in a cell. Of several, the last of these holds.
enum class Look : std::uint8_t { Plain, Stressed, Players, Notes, Hidden };

struct Piece {
    QString text;
    Look look;
};

Look lookOf(const QString& tag)
{
    const auto classed = [](const QString& words, const QString& otherwise) {
        return inAnyCase(uR"(\bclass\s*=\s*["']?[^"'>]*(?<![a-z]|no-|has-)(%1)s?(?![a-z])|%2)"_s.arg(words, otherwise));
    };
    static const std::array<std::pair<QRegularExpression, Look>, 4> looks{{
        {classed(u"answer|solution|spoiler|(?<!-)hidden"_s,
                 uR"(display:\s*none|visibility:\s*hidden|(?<!:)\s(type\s*=\s*["']?)?hidden\b)"_s),
         Look::Hidden},
        {classed(u"note|candidate|pencil(mark)?"_s, u"^<small"_s), Look::Notes},
        {classed(u"user|player|entered|guess|editable"_s, uR"(^<input\b(?!.*\b(readonly|disabled)\b))"_s),
         Look::Players},
        {classed(u"given|fixed|clue|prefilled|preset|initial|original|locked|bold"_s,
                 uR"(^<(b|strong)\b|font-weight:\s*(bold|[7-9]00))"_s),
         Look::Stressed},
    }};
    for (const auto& [pattern, look] : looks)
        if (tag.contains(pattern))
            return look;
    return Look::Plain;
}

/// A cell, from its own tag on.
std::vector<Piece> piecesOf(const QString& cell)
{
    static const QRegularExpression token = inAnyCase(uR"(<(/?)([a-z]*)[^<>]*>|&nbsp;|&#160;|&#xa0;|([^<][^<&]*))"_s);
    static const QRegularExpression value = inAnyCase(uR"(\svalue\s*=\s*["']?(\w*))"_s);
    static const QStringList unclosed{u""_s, u"br"_s, u"img"_s, u"hr"_s};
    std::vector<Piece> pieces;
    std::vector<Look> open{Look::Plain};
    for (const auto& match : token.globalMatch(cell)) {
        const QString name = match.captured(2).toLower();
        if (match.hasCaptured(3))
            pieces.push_back({match.captured(3), open.back()});
        else if (match.capturedLength(1) > 0)
            open.resize(std::max<std::size_t>(open.size() - 1, 1));
        else if (name == u"input")
            pieces.push_back({value.match(match.captured()).captured(1),
                              std::max(open.back(), lookOf(match.captured().simplified()))});
        else if (!unclosed.contains(name))
            open.push_back(std::max(open.back(), lookOf(match.captured())));
    }
    return pieces;
}

QString textOf(const std::vector<Piece>& cell, Look plainest)
{
    QString text;
    QString notes;
    for (const auto& [piece, look] : cell)
        if (const QString bare = piece.simplified(); look <= plainest || std::ranges::none_of(bare, isGivenSymbol))
            text += u' ' + (look >= Look::Notes && look > plainest ? QString() : bare);
        else if (look <= Look::Players)
            text += u' ' + (look == Look::Players ? u'u' + bare : stressed(bare));
        else if (look == Look::Notes)
            notes += bare;
    text = text.simplified();
    // One candidate by itself would be read as a digit.
    return text.isEmpty() && notes.size() > 1 ? notes.remove(u' ') : text;
}

QStringList rowsOfTable(const QString& html)
{
    static const QRegularExpression row = inAnyCase(uR"(<tr\b[^<>]*>)"_s);
    static const QRegularExpression cell = inAnyCase(uR"((?=<t[dh]\b[^<>]*>))"_s);
    const QStringList parts = html.split(row);
    std::vector<std::vector<std::vector<Piece>>> table;
    // A look that every digit has says nothing. The first row and column may be labels.
    Look plainest = Look::Hidden;
    for (const QString& part : parts) {
        auto& cells = table.emplace_back();
        for (const QString& one : part.split(cell).mid(1))
            for (const Piece& piece : cells.emplace_back(piecesOf(one)))
                if (table.size() > 2 && cells.size() > 1 && std::ranges::any_of(piece.text, isGivenSymbol))
                    plainest = std::min(plainest, piece.look);
    }
    QStringList rows;
    for (qsizetype index = 0; index < parts.size(); ++index) {
        QStringList texts;
        for (const std::vector<Piece>& pieces : table[index])
            texts << textOf(pieces, plainest);
        rows << (texts.isEmpty() ? parts[index].split(u'\n') : QStringList{texts.join(u'\t')});
    }
    return rows;
}

} // namespace

bool opensHtmlTable(const QString& line)
{
    static const QRegularExpression opening = inAnyCase(uR"(<(table|tr)\b)"_s);
    return line.contains(u'<') && line.contains(opening);
}

bool closesHtmlTable(const QString& line)
{
    return line.contains(u"</table", Qt::CaseInsensitive);
}

QStringList rowsOfHtml(const QString& html)
{
    static const QRegularExpression end = inAnyCase(uR"((?=</table))"_s);
    QStringList rows;
    for (const QString& table : html.split(end))
        rows << rowsOfTable(table);
    return rows;
}

} // namespace pasapas
