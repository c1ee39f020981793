#include "core/formats/text/row.h"

#include <QRegularExpression>

#include <algorithm>
#include <span>

namespace pasapas {

using namespace Qt::StringLiterals;

namespace {

using Words = std::span<const QStringView>;

bool isWrapping(QChar symbol)
{
    return symbol.unicode() <= u' ' || (!isCellSymbol(symbol) && QStringView(u"\"'`“”‘’«»[](){}~").contains(symbol));
}

Row fieldsOf(QStringView text, char16_t separator)
{
    Row row;
    for (QStringView field : text.tokenize(separator)) {
        while (!field.isEmpty() && isWrapping(field.front()))
            field = field.mid(1);
        while (!field.isEmpty() && isWrapping(field.back()))
            field.chop(1);
        if (!field.isEmpty()) {
            row.first = row.cells.empty() ? row.width : row.first;
            row.cells.resize(row.width - row.first);
            row.cells.push_back(WrittenCell::of(field));
        }
        ++row.width;
    }
    return row;
}

/// A line without its frame of bars, if it has one. LaTeX's ends in a dot.
QStringView unframed(QStringView text)
{
    const QStringView bare = text.trimmed();
    const qsizetype end = bare.endsWith(u"|.") ? 2 : 1;
    return bare.size() > 2 && bare.front() == u'|' && bare[bare.size() - end] == u'|' ? bare.mid(1).chopped(end) : text;
}

Row placesOf(const QString& text)
{
    static const QRegularExpression boxes(uR"(^\s*\|(?:((?:(?: [1-9 ]){3} \|){3})|(?:[1-9 ]{3}\|){3})\s*$)"_s);
    const auto match = text.count(u'|') == 4 ? boxes.match(text) : QRegularExpressionMatch();
    const int pitch = match.hasCaptured(1) ? 2 : 1;
    Row row;
    for (const QString bare = text.trimmed(); match.hasMatch() && row.width < classicSize; ++row.width) {
        const QChar symbol = bare[pitch * (1 + row.width + row.width / 3)];
        row.cells.push_back(WrittenCell::of(symbol == u' ' ? u'.' : symbol));
    }
    return row;
}

/// Not cells, nor cells with a typo among them.
bool isProse(QStringView word)
{
    const auto sound = std::ranges::count_if(word, [](QChar c) { return isCellSymbol(c) || c == u'+'; });
    return sound < word.size() && (word.size() < 3 || sound * 3 < word.size() * 2);
}

/// `add` gives the cells of a word. One that `isRemark` is passed over at the ends, and is a single cell elsewhere.
template <typename IsRemark, typename Add>
Row spacedRow(Words words, IsRemark isRemark, Add add)
{
    Row row;
    for (; !words.empty() && isRemark(words.front()); row.worded = true)
        words = words.subspan(1);
    for (; !words.empty() && isRemark(words.back()); row.worded = true)
        words = words.first(words.size() - 1);
    for (const QStringView word : words)
        isRemark(word) ? row.cells.push_back(WrittenCell::of(word)) : add(word, row.cells);
    row.width = static_cast<int>(row.cells.size());
    return row;
}

void addCharacters(QStringView word, WrittenCells& cells)
{
    std::ranges::move(charactersOf(word), std::back_inserter(cells));
}

/// Without "Ann:", "Row 1:" or "board =" before the cells, nor a comment after them, nor a + that parts boxes.
QString contentOf(QString text)
{
    static const QRegularExpression around(
        uR"(^(?:(?=[^:=]{0,80}[A-WYZa-wyz])[^\t,;|:=]{1,80}[:=](?=.{0,80}[\d.])){1,3}|(?<=\s)#(?![1-9]).*|\\n\b)"_s);
    static const QRegularExpression joint(uR"((?<![eE])\+(?![1-9])|^\W*[^+]{3}\+[^+]{3}\+[^+]{3}\W*$)"_s);
    if (text.contains(u':') || text.contains(u'=') || text.contains(u'#') || text.contains(u'\\'))
        text.remove(around);
    return text.contains(u'+') && text.contains(joint) ? text.replace(u'+', u' ') : text;
}

/// The numbers or the letters of the columns, once for each grid.
bool isRuler(const Row& row)
{
    WrittenCells labels = row.cells;
    std::erase_if(labels, [](WrittenCell cell) { return cell.empty() || cell.kind == WrittenCell::Kind::Word; });
    if (labels.size() < 4 || labels.front().number > 1)
        return false;
    const auto again = std::find(labels.begin() + 1, labels.end(), labels.front());
    return again - labels.begin() >= 4 && counts({labels.begin(), again}) &&
           std::equal(again, labels.end(), labels.begin());
}

/// What a line is, if it is split in this way.
GridLine::Kind kindOf(const Row& row, Split split)
{
    using enum GridLine::Kind;
    const int highest = row.width > classicSize + 1 ? Row::widest : classicSize;
    const auto written = std::ssize(row.cells) - std::ranges::count_if(row.cells, &WrittenCell::empty);
    const auto sound = std::ranges::count_if(row.cells, [highest](WrittenCell cell) {
        return !cell.empty() && (cell.fits(highest) || !cell.digits.empty());
    });
    if (isRuler(row))
        return Labels;
    if (makesFields(split))
        return written == 0 || row.width < 2   ? Prose
               : sound > 0                     ? Figures
               : written <= 2 && row.width > 3 ? Labels
                                               : Prose;
    return (sound >= 3 && sound * 2 > written) || (sound == row.width && sound > 0 && !row.worded) ? Figures : Prose;
}

} // namespace

WrittenCells Row::all() const
{
    WrittenCells all(std::min(width, widest));
    for (int column = 0; WrittenCell & cell : all)
        cell = at(column++);
    return all;
}

std::vector<QStringView> wordsOf(QStringView text)
{
    const auto isLetterAt = [text](qsizetype at) {
        return at >= 0 && at < text.size() && (text[at] == u'/' || (text[at].isLetter() && !isBlankSymbol(text[at])));
    };
    std::vector<QStringView> words;
    qsizetype begun = 0;
    for (qsizetype at = 0; at <= text.size(); ++at) {
        const QChar next = at < text.size() ? text[at] : u' ';
        // A question mark beside a letter belongs to a link or a sentence.
        const bool parts =
            next == u'?' ? isLetterAt(at - 1) || isLetterAt(at + 1)
                         : !isCellSymbol(next) && (isWrapping(next) || QStringView(u",;|:=!<>/\\&").contains(next));
        if (parts && at > begun)
            words.push_back(text.mid(begun, at - begun));
        begun = parts ? at + 1 : begun;
    }
    return words;
}

bool counts(const WrittenCells& cells)
{
    const auto apart = [&cells](int step) {
        return std::ranges::adjacent_find(cells, [step](WrittenCell one, WrittenCell next) {
                   const bool hexadecimal =
                       one.number == 9 && next.kind == WrittenCell::Kind::Letter && next.number == 1;
                   return next.number - one.number != step && !hexadecimal;
               }) == cells.end();
    };
    return cells.size() >= 3 && (apart(1) || apart(-1));
}

GridLine::GridLine(const QString& line, qint64 lineNumber) : text(line), number(lineNumber)
{
    static const QRegularExpression stroke(
        uR"(^(?=.*(-.?-.?-|_.?_.?_|\*.?\*.?\*|==|~~|[-=]\+|:-|-:))[-=+|*_~:.'#,;\s]*$)"_s);
    static const QRegularExpression date(
        uR"(^\W*((19|20)\d\d([-./])\d\d?\3\d\d?|\d\d?([-./])\d\d?\4(19|20)\d\d)([ T][\d:]+)?\W*$)"_s);
    const auto set = [this](Split split, Row row) { rows[static_cast<int>(split)] = std::move(row); };
    const bool figures = std::ranges::any_of(line, isGivenSymbol);

    const QString content = contentOf(line);
    const std::vector<QStringView> words = wordsOf(content);
    for (int index = 0; const char16_t separator : {u'\t', u';', u',', u'|', u'&'})
        if (const auto split = static_cast<Split>(index++); content.contains(separator) || words.size() == 1)
            set(split, fieldsOf(split == Split::Bars ? unframed(content) : content, separator));
    set(Split::Places, placesOf(line));
    // Among candidates a # is a mark. Anywhere else it starts a comment.
    const Words said(words.begin(), std::ranges::find(words, u'#', &QStringView::front));
    set(Split::Characters, spacedRow(said, isProse, addCharacters));
    // Prose has letters of both cases, and no blanks among them.
    const bool oneCase = content == content.toUpper() || (content == content.toLower() && content.contains(u'.'));
    const auto isNoLetters = [oneCase](QStringView word) {
        return isProse(word) &&
               (!oneCase || std::ranges::any_of(word, [](QChar c) { return !WrittenCell::of(c).fits(26); }));
    };
    set(Split::Letters, spacedRow(said, isNoLetters, addCharacters));
    const auto isNoGroup = [](QStringView word) {
        return isProse(word) && WrittenCell::of(word).kind == WrittenCell::Kind::Word;
    };
    set(Split::Groups, spacedRow(words, isNoGroup, [](QStringView word, WrittenCells& cells) {
            cells.push_back(WrittenCell::of(word));
        }));
    Row runs;
    for (const QStringView word : words)
        if (word.size() == maxDigits && std::ranges::all_of(word, [](QChar c) { return WrittenCell::of(c).fits(4); }))
            addCharacters(word, runs.cells);
    runs.width = static_cast<int>(runs.cells.size());
    set(Split::Runs, std::move(runs));
    for (Row& one : rows)
        if (one.cells.size() > Row::widest)
            one.cells = {WrittenCell::of(u"…")};

    if (!figures && line.contains(stroke)) {
        kind = Kind::Stroke;
    } else if (words.empty()) {
        kind = Kind::Gap;
    } else if (!figures || !line.contains(date)) {
        for (int index = 0; index < splitCount && kind != Kind::Labels; ++index)
            if (const Kind as = kindOf(rows[index], static_cast<Split>(index)); as != Kind::Prose)
                kind = as == Kind::Labels && kind == Kind::Figures && !isRuler(rows[index]) ? kind : as;
    }
}

} // namespace pasapas
