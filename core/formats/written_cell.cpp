#include "core/formats/written_cell.h"

#include <QRegularExpression>

#include <algorithm>

namespace pasapas {

namespace {

constexpr int stressOffset = u'❶' - u'1';

bool isStressed(QChar symbol)
{
    return symbol >= u'❶' && symbol <= u'❾';
}

} // namespace

QString plainForm(const QString& text)
{
    if (std::ranges::all_of(text, [](QChar c) { return c.unicode() < 0x80; }))
        return text;
    QString plain;
    for (const QChar character : text.normalized(QString::NormalizationForm_KC)) {
        if (QStringView(u"│┃║┆┇┊┋╎╏¦").contains(character))
            plain += u'|';
        else if (character.unicode() >= 0x2500 && character.unicode() <= 0x257F)
            plain += u'=';
        else if (QStringView(u"·•∙⋅・。□■▢▫▪◻◼◽◾⬜⬛⚪⚫").contains(character))
            plain += u'.';
        else if (QStringView(u"‐–—−").contains(character))
            plain += u'-';
        else if (character == u'×')
            plain += u'x';
        else if (character.isSpace() && character != u'\t' && character != u'\n')
            plain += u' ';
        else if (character.category() != QChar::Other_Format && character != u'\uFE0F' && character != u'\u20E3')
            plain += character; // All but what is invisible, or turns a digit into a keycap.
    }
    return plain;
}

bool isGivenSymbol(QChar symbol)
{
    return symbol >= u'1' && symbol <= u'9';
}

bool isBlankSymbol(QChar symbol)
{
    return symbol == u'.' || symbol == u'0' || symbol == u'_' || symbol == u'*' || symbol == u'x' || symbol == u'X' ||
           symbol == u'-';
}

bool isCellSymbol(QChar symbol)
{
    return isGivenSymbol(symbol) || isBlankSymbol(symbol) || symbol == u'?' || symbol == QChar::ReplacementCharacter ||
           isStressed(symbol);
}

QString stressed(QString text)
{
    for (QChar& symbol : text)
        symbol = isGivenSymbol(symbol) ? QChar(symbol.unicode() + stressOffset) : symbol;
    return text;
}

WrittenCell WrittenCell::of(QChar character)
{
    const auto symbol = static_cast<char16_t>(character.unicode() - (isStressed(character) ? stressOffset : 0));
    if (isGivenSymbol(symbol))
        return {Kind::Number, false, symbol, {Digit(symbol - u'0')}, symbol - u'0', isStressed(character)};
    if (isCellSymbol(character))
        return {isBlankSymbol(character) ? Kind::Blank : Kind::Doubtful, false, symbol};
    const int place = character.toUpper().unicode() - u'A' + 1;
    return place >= 1 && place <= 26 ? WrittenCell{Kind::Letter, false, symbol, {}, place}
                                     : WrittenCell{Kind::Word, false, symbol};
}

WrittenCell WrittenCell::of(QStringView text)
{
    if (text.size() <= 1)
        return text.isEmpty() ? WrittenCell() : of(text.front());
    if (std::ranges::any_of(text, isStressed)) {
        QString plain;
        for (const QChar symbol : text)
            plain += QChar(of(symbol).symbol);
        WrittenCell cell = of(plain);
        cell.stressed = true;
        return cell;
    }

    static const QRegularExpression forms(
        QStringLiteral(R"(^(?:(-1(?:[.,]0*)?|--|\.\.|__|00|(?i:none|null|nil|nan|undefined|false)|NA))"
                       R"(|([+u]?)(?|(\d{1,9})(?:[.,]0*)?(?:[eE]\+00)?|[*_]{1,2}(\d\d?)[*_]{1,2}))"
                       R"(|[*@#^%~?A-Za-z]{0,2}((?:[-+]?[1-9]){1,9})[*@#^%~?A-Za-z]{0,2})$)"));
    if (text.compare(u"true", Qt::CaseInsensitive) == 0)
        return of(u'1');
    constexpr int longest = 32;
    const auto match = text.size() < longest ? forms.match(text) : QRegularExpressionMatch();
    if (match.hasCaptured(1))
        return of(u'.');
    if (!match.hasMatch()) {
        const auto* const stray = std::ranges::find_if_not(text, isCellSymbol);
        return {Kind::Word, false, (stray != text.end() ? *stray : text.back()).unicode()};
    }

    const QString figures = match.captured(match.lastCapturedIndex()).remove(u'-').remove(u'+');
    WrittenCell cell{match.hasCaptured(3) ? Kind::Number : Kind::Marked,
                     match.capturedLength(2) > 0,
                     text.front().unicode(),
                     {},
                     figures.toInt(),
                     text.front() == text.back() && (text.front() == u'*' || text.front() == u'_')};
    for (const QChar figure : figures)
        cell.digits |= of(figure).digits;
    if (cell.digits.size() != figures.size())
        cell.digits = {};
    if (cell.digits.empty() && cell.kind == Kind::Marked)
        cell.kind = Kind::Word;
    return cell.number == 0 ? of(u'0') : cell;
}

WrittenCells charactersOf(QStringView text)
{
    WrittenCells cells;
    cells.reserve(text.size());
    for (qsizetype at = 0; at < text.size(); ++at) {
        const bool entered = text[at] == u'+' && at + 1 < text.size() && isGivenSymbol(text[at + 1]);
        cells.emplace_back(WrittenCell::of(text[entered ? ++at : at])).entered = entered;
    }
    return cells;
}

} // namespace pasapas
