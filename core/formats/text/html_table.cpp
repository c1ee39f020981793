#include "core/formats/text/html_table.h"

#include "core/formats/text/dressing.h"
#include "core/formats/written_cell.h"

#include <QMap>
#include <QSet>

#include <algorithm>

namespace pasapas {

using namespace Qt::StringLiterals;

namespace {

/// What its tags say of a text in a cell. Of several, the last of these holds.
enum class Look : std::uint8_t { Plain, Players, Notes, Hidden };

struct Piece {
    QString text;
    Look look;
};

struct TableCell {
    std::vector<Piece> pieces{};
    QStringList traits{}; ///< The names of its tags, their attributes, and each word of those.
    QString digits{};     ///< Those that show.
};

using Table = std::vector<std::vector<TableCell>>;

/// A trait that some of a table's digits have.
struct Parting {
    QString trait{};
    bool onBlanks = false; ///< Then it is the player's, and the digits without it are the ones to stress.
};

Look lookOf(const QString& tag)
{
    const auto classed = [](const QString& words, const QString& otherwise) {
        return inAnyCase(
            uR"(\bclass\s*=\s*["']?([^"'>]{0,400} )?((is|cell)[-_]*)?(%1)s?([-_]?(cell|digit|value|input|entry))?(?![\w-])|%2)"_s
                .arg(words, otherwise));
    };
    static const std::array<std::pair<QRegularExpression, Look>, 3> looks{{
        {classed(
             u"answer|solution|spoiler|hidden"_s,
             uR"(display:\s*none|visibility:\s*hidden|(?<!-)color:\s*transparent|(?<!:)\s(type\s*=\s*["']?)?hidden(?![\w-]))"_s),
         Look::Hidden},
        {classed(u"note|candidate|pencil(-?mark)?"_s, u"^<small"_s), Look::Notes},
        {classed(u"user|player|entered|guess|editable"_s, uR"(^<input\b(?!.*\b(readonly|disabled)\b))"_s),
         Look::Players},
    }};
    for (const auto& [pattern, look] : looks)
        if (tag.contains(pattern))
            return look;
    return Look::Plain;
}

QStringList traitsOf(const QString& tag)
{
    static const QRegularExpression attribute(uR"(([\w-]+)(?:\s*=\s*(?|["']([^"']*)["']|([^\s>]*)))?)"_s);
    QStringList traits;
    for (const auto& match : attribute.globalMatch(tag))
        for (const QString& word : match.captured(2).replace(u": "_s, u":"_s).replace(u';', u' ').split(u' '))
            traits << match.captured(1) + u'=' + word;
    return traits;
}

/// From its own tag on.
TableCell tableCellOf(const QString& html)
{
    static const QRegularExpression token = inAnyCase(uR"(<(/?)([a-z]*+)[^<>]*+>|&nbsp;|&#160;|&#xa0;|([^<][^<&]*))"_s);
    static const QRegularExpression value = inAnyCase(uR"(\svalue\s*=\s*["']?(\w*))"_s);
    static const QStringList unclosed{u""_s, u"br"_s, u"img"_s, u"hr"_s};
    constexpr int mostTraits = 40;
    TableCell cell;
    std::vector<Look> open{Look::Plain};
    for (const auto& match : token.globalMatch(html)) {
        const QString name = match.captured(2).toLower();
        if (match.hasCaptured(3)) {
            cell.pieces.push_back({match.captured(3), open.back()});
        } else if (match.capturedLength(1) > 0) {
            open.resize(std::max<std::size_t>(open.size() - 1, 1));
        } else if (!unclosed.contains(name)) {
            const QString tag = match.captured().simplified();
            const Look look = std::max(open.back(), lookOf(tag));
            name == u"input" ? cell.pieces.push_back({value.match(tag).captured(1), look}) : open.push_back(look);
            if (cell.traits.size() < mostTraits)
                cell.traits << traitsOf(tag).mid(0, mostTraits);
        }
    }
    for (const auto& [text, look] : cell.pieces)
        if (look < Look::Notes && std::ranges::any_of(text, isGivenSymbol))
            cell.digits += text.trimmed();
    return cell;
}

/// The trait that best parts a table's digits in two, whatever it is called, or none. It must follow neither a cell's
/// digit nor its place, so all the blanks have it or none has.
Parting partingOf(const Table& table)
{
    struct Spread {
        int blanks = 0;
        int filled = 0;
        QSet<QString> digits;
        QMap<std::size_t, QList<std::size_t>> rows;
    };
    QMap<QString, Spread> spreads;
    Spread all;
    // The first row and column may be labels.
    for (std::size_t row = 2; row < std::min<std::size_t>(table.size(), 2 * maxDigits); ++row)
        for (std::size_t column = 1; column < std::min<std::size_t>(table[row].size(), 2 * maxDigits); ++column) {
            const TableCell& cell = table[row][column];
            ++(cell.digits.isEmpty() ? all.blanks : all.filled);
            for (const QString& trait : QSet<QString>(cell.traits.begin(), cell.traits.end())) {
                Spread& spread = spreads[trait];
                ++(cell.digits.isEmpty() ? spread.blanks : spread.filled);
                spread.digits << cell.digits;
                spread.rows[row] << column;
            }
        }
    Parting best;
    int fewer = 0;
    for (const auto& [trait, spread] : spreads.asKeyValueRange()) {
        const QSet<QList<std::size_t>> patterns(spread.rows.begin(), spread.rows.end());
        const int part = std::min(spread.filled, all.filled - spread.filled);
        if (part > fewer && spread.digits.size() > 1 && patterns.size() > (all.blanks > 0 ? 1 : 3) &&
            (spread.blanks == 0 || spread.blanks == all.blanks)) {
            best = {trait, spread.blanks > 0};
            fewer = part;
        }
    }
    return best;
}

QString textOf(const TableCell& cell, Look plainest, const Parting& parting)
{
    const bool stress = cell.traits.contains(parting.trait) != parting.onBlanks;
    QString text;
    QString notes;
    for (const auto& [piece, look] : cell.pieces)
        if (const QString bare = piece.simplified(); look <= plainest)
            text += u' ' + (stress ? stressed(bare) : bare);
        else if (look == Look::Players)
            text += (std::ranges::any_of(bare, isGivenSymbol) ? u" u"_s : u" "_s) + bare;
        else if (look == Look::Notes)
            notes += bare;
    text = text.simplified();
    // One candidate by itself would be read as a digit.
    return text.isEmpty() && notes.size() > 1 ? notes.remove(u' ') : text;
}

/// A row of letters for each of its rows, if its cells name their regions.
QStringList regionsOf(const Table& table)
{
    static const QRegularExpression region = inAnyCase(uR"((region|zone)\W?\w\d?$)"_s);
    QStringList names;
    QStringList rows;
    for (const auto& cells : table) {
        QString letters;
        for (const TableCell& cell : cells)
            if (const QString name = cell.traits.filter(region).value(0);
                !name.isEmpty() && names.size() <= maxDigits) {
                if (!names.contains(name))
                    names << name;
                letters += QChar(u'A' + static_cast<int>(names.indexOf(name)));
            }
        if (!letters.isEmpty())
            rows << letters;
    }
    return rows;
}

QStringList rowsOfTable(const QString& html)
{
    static const QRegularExpression row = inAnyCase(uR"(<tr\b[^<>]*>)"_s);
    static const QRegularExpression cell = inAnyCase(uR"((?=<t[dh]\b[^<>]*>))"_s);
    const QStringList parts = html.split(row);
    Table table;
    // A look that every digit has says nothing, but those of the labels do not count.
    Look plainest = Look::Hidden;
    for (const QString& part : parts) {
        auto& cells = table.emplace_back();
        for (const QString& one : part.split(cell).mid(1))
            for (const Piece& piece : cells.emplace_back(tableCellOf(one)).pieces)
                if (table.size() > 2 && cells.size() > 1 && std::ranges::any_of(piece.text, isGivenSymbol))
                    plainest = std::min(plainest, piece.look);
    }
    const Parting parting = partingOf(table);
    QStringList rows;
    for (qsizetype index = 0; index < parts.size(); ++index) {
        QStringList texts;
        for (const TableCell& one : table[index])
            texts << textOf(one, plainest, parting);
        rows << (texts.isEmpty() ? parts[index].split(u'\n') : QStringList{texts.join(u'\t')});
    }
    return rows + regionsOf(table);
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
