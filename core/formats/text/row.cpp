#include "core/formats/text/row.h"

#include "core/formats/board_cells.h"
#include "core/formats/cell_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <span>

namespace pasapas {

using namespace Qt::StringLiterals;

namespace {

using Tokens = std::span<const Token>;

constexpr int shortestRow = 3;

bool isLetterDigit(QChar symbol)
{
    return symbol.toUpper() >= u'A' && symbol.toUpper() <= u'P';
}

/// What programs print for an empty cell.
bool meansNothing(const QString& word)
{
    static const QStringList words{u"None"_s, u"null"_s, u"nil"_s, u"nan"_s, u"NaN"_s, u"NA"_s};
    return words.contains(word);
}

/// A word, and not cells with a typo among them.
bool isProse(const Token& token)
{
    return token.kind == Token::Kind::Word && !meansNothing(token.text) &&
           (token.text.size() < 3 || std::ranges::count_if(token.text, isCellSymbol) * 3 < token.text.size() * 2);
}

/// Drops "Ann:", "Row 1:", "1:" or "board =" from before the cells.
Tokens afterLeadIn(Tokens tokens)
{
    const auto isCells = [](const Token& token) { return token.kind == Token::Kind::Cells; };
    const auto colons = std::ranges::count_if(tokens, [](const Token& token) { return token.is(u':'); });
    for (std::size_t at = tokens.size(); at-- > 1;) {
        if (!tokens[at].is(u':') && !tokens[at].is(u'='))
            continue;
        const bool numbered = tokens[at - 1].text.size() <= 2 &&
                              (at == 1 ? colons == 1 : isProse(tokens[at - 2]) && tokens[at - 2].text.size() > 1);
        const Tokens rest = tokens.subspan(at + 1);
        if ((isProse(tokens[at - 1]) || numbered) &&
            (std::ranges::any_of(rest, isCells) || !std::ranges::all_of(rest, isProse)))
            return rest;
    }
    return tokens;
}

/// A number as a program or a markup writes it: 5.0, **5**, or -1 for a blank.
QString plainNumber(const QString& text)
{
    static const QRegularExpression number(QStringLiteral(R"(^(?|(\d\d?)\.0*|[*_]{1,2}(\d\d?)[*_]{1,2})$)"));
    if (text.size() < 2)
        return text;
    if (text == u"-1" || text == u"-1." || text == u"-1.0" || meansNothing(text))
        return u"."_s;
    const auto match = number.match(text);
    return match.hasMatch() ? match.captured(1) : text;
}

/// The digits of a cell of candidates, without the marks of a step on it. `u` stays: it marks the player's digit.
std::optional<QString> candidatesOf(const QString& text)
{
    static const QRegularExpression marked(QStringLiteral("^[*@A-Z]?(u?(?:-?[1-9]){1,9})$"));
    const auto match = marked.match(text);
    if (match.hasMatch())
        return match.captured(1).remove(u'-');
    return text.size() == 1 && isBlankSymbol(text[0]) ? std::optional(text) : std::nullopt;
}

/// The fields between the separators of one kind, if none holds more than a cell or some words.
std::optional<QStringList> fieldsOf(Tokens tokens, char16_t separator)
{
    QStringList fields{QString()};
    bool cellInField = false;
    for (const Token& token : tokens) {
        if (token.is(separator)) {
            fields.emplaceBack();
            cellInField = false;
        } else if (token.kind == Token::Kind::Separator) {
            continue;
        } else if (fields.last().isEmpty()) {
            fields.last() = plainNumber(token.text);
            cellInField = !isProse(token);
        } else if (!cellInField) {
            fields.last() += u' ' + token.text;
        } else if (!isProse(token)) {
            return std::nullopt;
        }
    }
    const auto tooLong = [&fields](const QString& field) {
        return field.size() > 1 && std::ranges::all_of(field, isCellSymbol) && !isCellText(field, maxDigits) &&
               (fields.size() < classicSize || !candidatesOf(field));
    };
    return fields.size() < shortestRow || std::ranges::any_of(fields, tooLong) ? std::nullopt : std::optional(fields);
}

std::optional<QStringList> tableCells(const QString& text, Tokens tokens)
{
    for (const char16_t separator : {u'\t', u';', u',', u'|'}) {
        auto fields = text.count(separator) >= 2 ? fieldsOf(tokens, separator) : std::nullopt;
        if (!fields)
            continue;
        if (separator == u'|' && fields->first().isEmpty() && fields->last().isEmpty())
            fields = fields->mid(1, fields->size() - 2);
        if (fields->size() >= shortestRow)
            return fields;
    }
    return std::nullopt;
}

/// Three boxes between bars, with a space for a blank: "| 5 3   |   7   |       |".
std::optional<QStringList> cellsByPlace(const QString& text)
{
    static const QRegularExpression boxes(QStringLiteral(R"(^\s*\|(?:(?: [1-9 ]){3} \|){3}\s*$)"));
    if (!text.contains(u"   ") || !text.contains(boxes))
        return std::nullopt;
    QStringList cells;
    const QString trimmed = text.trimmed();
    for (int place = 0; place < classicSize; ++place)
        cells << trimmed[2 + 2 * place + place / 3 * 2];
    return cells;
}

QStringList textsOf(Tokens tokens)
{
    QStringList texts;
    for (const Token& token : tokens)
        if (token.kind != Token::Kind::Separator)
            texts << token.text;
    return texts;
}

/// Nine groups of candidates, or nearly nine with too many digits for an ordinary row.
std::optional<QStringList> candidateCells(const QStringList& groups)
{
    QStringList cells;
    for (const QString& group : std::abs(groups.size() - classicSize) <= 2 ? groups : QStringList())
        if (const auto digits = candidatesOf(group); digits && group != u"-1")
            cells << *digits;
        else
            return std::nullopt;
    const qsizetype length = cells.join(QString()).size();
    const bool numbers = std::ranges::all_of(cells, [](const QString& cell) { return isCellText(cell, maxDigits); });
    return length > cells.size() && (cells.size() == classicSize || (length > classicSize + 2 && !numbers))
               ? std::optional(cells)
               : std::nullopt;
}

/// A cell for each group if they are numbers, and otherwise for each character.
QStringList spacedCells(QStringList groups)
{
    constexpr int fewestNumbers = 4;
    QStringList numbers;
    for (const QString& group : groups)
        numbers << plainNumber(group);
    const auto isShort = [](const QString& number) { return number.size() == 1 || isCellText(number, maxDigits); };
    // "12 34" is a row of a 4×4, not two numbers.
    const bool paired =
        groups.size() <= 8 && std::ranges::all_of(numbers, [](const QString& n) { return n.size() == 2; });
    if (groups.size() >= (numbers == groups ? shortestRow : fewestNumbers) && !paired &&
        std::ranges::all_of(numbers, isShort))
        return numbers;
    // The number of an item in a list.
    if (groups.size() > 1 && groups.first().size() == 2 && groups.first().endsWith(u'.') &&
        groups.join(QString()).size() == classicSize + 2)
        groups.first().chop(1);
    return groups.join(QString()).split(QString(), Qt::SkipEmptyParts);
}

template <typename IsMargin>
Tokens withoutMargins(Tokens tokens, IsMargin isMargin)
{
    while (!tokens.empty() && (tokens.front().kind == Token::Kind::Separator || isMargin(tokens.front())))
        tokens = tokens.subspan(1);
    while (!tokens.empty() && (tokens.back().kind == Token::Kind::Separator || isMargin(tokens.back())))
        tokens = tokens.first(tokens.size() - 1);
    return tokens;
}

int straysIn(const QStringList& cells, bool lettersToo)
{
    return static_cast<int>(std::ranges::count_if(cells, [lettersToo](const QString& cell) {
        const bool letter = lettersToo && cell.size() == 1 && isLetterDigit(cell[0]);
        return !letter && !std::ranges::all_of(cell, isCellSymbol);
    }));
}

void readSpaced(Tokens tokens, Row& row)
{
    // Among candidates a # is a mark. Anywhere else it starts a comment.
    auto marks = candidateCells(
        textsOf(withoutMargins(tokens, [](const Token& t) { return isProse(t) && !candidatesOf(t.text); })));
    if (!marks || marks->size() != classicSize) {
        tokens =
            Tokens(tokens.begin(), std::ranges::find_if(tokens, [](const Token& token) { return token.is(u'#'); }));
        marks = candidateCells(textsOf(withoutMargins(tokens, isProse)));
    }
    const QStringList all = textsOf(tokens);
    const QStringList groups = textsOf(withoutMargins(tokens, isProse));
    row.worded = row.worded || (!marks && groups.size() != all.size());
    row.parted = groups.size() > 1;
    row.cells = marks ? *marks : spacedCells(groups);
    if (!marks && straysIn(row.cells, false) > 1)
        row.cells.clear();
    row.lettered = spacedCells(textsOf(withoutMargins(tokens, [](const Token& token) {
        return !std::ranges::all_of(token.text, [](QChar c) { return isCellSymbol(c) || isLetterDigit(c); }) &&
               isProse(token);
    })));
    const QString joined = row.lettered.join(QString());
    const bool oneCase = joined == joined.toUpper() || joined == joined.toLower();
    if (row.lettered.size() <= classicSize || straysIn(row.lettered, true) > 1 ||
        (!oneCase && straysIn(row.lettered, false) > 1 && !joined.contains(u'x')))
        row.lettered = row.cells;
}

/// A title or a heading has words, and no more than the odd number.
bool isTableRow(const QStringList& fields)
{
    const int words = straysIn(fields, fields.size() > classicSize);
    const auto empty = fields.count(QString());
    const bool letters = fields.size() - empty <= classicSize && straysIn(fields, false) == fields.size() - empty &&
                         fields.size() - empty > 1;
    return !letters && words <= 2 &&
           (words == 0 || fields.size() > classicSize || words + empty < fields.size() ||
            fields.join(QString()).size() == 1);
}

} // namespace

Row Row::of(const QString& text, const std::vector<Token>& tokens, qint64 line)
{
    static const QRegularExpression rule(QStringLiteral(R"(^(?=.*(-{3}|={2}|~{3}|[-=]\+|:-|-:))[-=+|*_~:.'#\s]*$)"));
    static const QRegularExpression date(
        QStringLiteral(R"(^\W*((19|20)\d\d([-./])\d\d?\3\d\d?|\d\d?([-./])\d\d?\4(19|20)\d\d)([ T][\d:]+)?\W*$)"));
    Row row{.line = line};
    const Tokens content = afterLeadIn(tokens);
    row.worded = content.size() != tokens.size();
    if (const auto placed = cellsByPlace(text)) {
        row.cells = row.lettered = *placed;
    } else if (const auto fields = tableCells(text, content)) {
        row.table = true;
        row.cells = row.lettered = isTableRow(*fields) ? *fields : QStringList();
    } else {
        readSpaced(content, row);
    }

    // Dashes alone may be a row of blanks, which the other rows will show.
    const bool dashes = row.cells.size() <= maxDigits && row.cells.count(u"-") == row.cells.size() &&
                        !text.contains(u'+') && !text.contains(u':');
    if (text.contains(rule) && (!dashes || row.cells.size() < shortestRow))
        row.kind = Kind::Rule;
    else if (std::max(row.cells.size(), row.lettered.size()) >= shortestRow && !text.contains(date))
        row.kind = Kind::Cells;
    else if (textsOf(tokens).isEmpty())
        row.kind = Kind::Gap;
    return row;
}

} // namespace pasapas
