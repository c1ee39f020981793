#include "core/formats/text/dressing.h"

#include "core/formats/board_cells.h"
#include "core/formats/text/row.h"

#include <algorithm>

namespace pasapas {

using namespace Qt::StringLiterals;

namespace {

/// A field or a list that has a whole board, as one word.
QString withListsJoined(const QString& text)
{
    static const QRegularExpression list(
        uR"("[^"]{30,3000}+"|\[(?:[^][]{1,3000}+|\[[^][]{1,200}+\]){1,40}+\]|(?<=^|[,;\t])(?:[\d.] ){35,80}+[\d.](?=[,;\t]|$))"_s);
    QString joined;
    qsizetype done = 0;
    for (const auto& match : list.globalMatch(text)) {
        const std::vector<QStringView> members = wordsOf(match.capturedView());
        QString word;
        for (const QStringView member : members) {
            const WrittenCell cell = WrittenCell::of(member);
            const bool row = member.size() == std::ssize(members);
            word += row            ? member.toString()
                    : cell.blank() ? u"."_s
                    : cell.fits(maxDigits) && cell.kind == WrittenCell::Kind::Number
                        ? QString(QLatin1Char(Digit(cell.number).symbol()))
                        : u" "_s;
        }
        // Sixteen in one list may be a row.
        const int side = sideOf(word.size());
        if (side * side == word.size() && isSudokuSize(side) && !word.contains(u' ') &&
            (side > 4 || match.capturedView().count(u'[') > 1)) {
            joined += text.mid(done, match.capturedStart() - done) + u' ' + word + u' ';
            done = match.capturedEnd();
        }
    }
    return joined + text.mid(done);
}

} // namespace

QString undressed(const QString& plainLine)
{
    static const QRegularExpression dressing = inAnyCase(
        // A chat's date or time, and its speaker.
        uR"(^\s*(\[?\d{1,4}[./-]\d\d?[./-]\d{1,4},? \d\d?:\d\d(:\d\d)?( ?[ap]\.?m\.?)?\]?|\[\d\d?:\d\d[^\]]{0,24}\])( [^:]{1,40}:)?)"
        uR"(|^\s*\d\d?:\d\d(:\d\d)? <[^<>]{1,40}>)"
        // A remark after an arrow.
        uR"(|\s<-+ [a-z]{2}[^=:]*$)"
        // Quoting, tags and entities.
        uR"(|^(>\ ?)+|</?[a-z]\w*(\s[^<>]*)?/?>|&(nbsp|gt|lt|quot);)"
        // What opens and closes a row in a program, in LaTeX or in a wiki.
        uR"(|\b[a-z][\w.]{0,20}\((?=\[)|(?<=[\])}"'])\s*[,;]\s*(dtype.*|//.*)?$|\\\\.*)"
        uR"(|\\(begin|end|cline)(\{[^}]*\})+|\\(text)?color\{\w+\}|\\[a-z]{2,}(\{\d+\}(?=\{))?|(?<=\])\)\.\s*$|\$|^\|[-}]\s*$|^[a-z]+\(\d+,(?=\s*\[))"_s);
    // A forum's markup, brackets among a cell's candidates, and a remark beyond a row's frame.
    static const QRegularExpression marks =
        inAnyCase(uR"(\[/?(b|i|u|s|color|size|code)(=[^]]*)?\]|(?<=\d)[()](?=\d)|^\|.*\|\K [^|]*[a-z]{2}[^|]*$)"_s);
    // Digits in another type or colour, and one in brackets that is no index.
    static const QRegularExpression standingOut = inAnyCase(
        uR"((?:[<[](?:b|i|u|em|strong|(?:color|font)\b[^]<>]{0,40})[]>]|(?:bf|it|emph|phantom|color\{\w+\})\{)\K\d+(?=[<[}]))"
        uR"(|(?<![\w\])])[[(]\K\d(?=[\])](?![\w[(])))"_s);
    if (std::ranges::all_of(plainLine, [](QChar c) { return c == u' ' || isCellSymbol(c); }))
        return plainLine;
    QString text = plainLine;
    for (const auto& match : standingOut.globalMatch(plainLine))
        text.replace(match.capturedStart(), match.capturedLength(), stressed(match.captured()));
    if (text.contains(u"\\setrow"))
        text.replace(u"{ }"_s, u"{.}"_s);
    text.remove(marks).replace(u"\\cdot"_s, u"."_s).replace(dressing, u" "_s);
    return text.startsWith(u"| ") && text.count(u"||") > 2 && text.count(u'|') == 2 * text.count(u"||") + 1
               ? text.mid(1).replace(u"||"_s, u"\t"_s)
               : withListsJoined(text);
}

QStringList rowsOfLatex(const QString& line)
{
    return line.contains(u'&') && line.count(u"\\\\") > 2 ? line.split(u"\\\\"_s) : QStringList{line};
}

} // namespace pasapas
