#include "core/formats/text/dressing.h"

#include "core/formats/written_cell.h"

#include <QRegularExpression>

#include <algorithm>

namespace pasapas {

using namespace Qt::StringLiterals;

namespace {

QRegularExpression inAnyCase(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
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
        // What opens and closes a row in a program or in LaTeX.
        uR"(|\b[a-z][\w.]{0,20}\((?=\[)|(?<=[\])}"'])\s*[,;]\s*(dtype.*|//.*)?$|\\\\.*|\\(hline|cline\S*|textbf|bf)\b)"_s);
    if (std::ranges::all_of(plainLine, [](QChar c) { return c == u' ' || isCellSymbol(c); }))
        return plainLine;
    return QString(plainLine).replace(dressing, u" "_s);
}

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
    static const QRegularExpression row = inAnyCase(uR"(<tr\b[^<>]*>|(?=</table))"_s);
    static const QRegularExpression cell = inAnyCase(uR"(<t[dh]\b[^<>]*>)"_s);
    static const QRegularExpression field =
        inAnyCase(uR"(<input\b(?![^<>]*hidden)[^<>]*\bvalue\s*=\s*["']?(\w*)[^<>]*>)"_s);
    static const QRegularExpression markup = inAnyCase(uR"(<[^<>]*>|&nbsp;|&#160;|&#xa0;)"_s);

    QStringList rows;
    for (const QString& part : html.split(row)) {
        QStringList cells = part.split(cell).mid(1);
        for (QString& text : cells)
            text = text.replace(field, u"\\1"_s).replace(markup, u" "_s).simplified();
        rows << (cells.isEmpty() ? part.split(u'\n') : QStringList{cells.join(u'\t')});
    }
    return rows;
}

} // namespace pasapas
