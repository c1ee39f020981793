#include "core/formats/text/html_table.h"

#include "core/formats/text/dressing.h"

namespace pasapas {

using namespace Qt::StringLiterals;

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

    // Where some digits are printed, or cannot be edited, the others are the player's.
    static const QRegularExpression printed = inAnyCase(uR"(<td\b[^<>]*>\s*[1-9]|\b(readonly|disabled)\b)"_s);
    static const QRegularExpression typed =
        inAnyCase(uR"((<input\b(?![^<>]*(readonly|disabled))[^<>]*\bvalue\s*=\s*["']?)(?=[1-9]))"_s);
    QStringList rows;
    for (const QString& part : (html.contains(printed) ? QString(html).replace(typed, u"\\1u"_s) : html).split(row)) {
        QStringList cells = part.split(cell).mid(1);
        for (QString& text : cells)
            text = text.replace(field, u"\\1"_s).replace(markup, u" "_s).simplified();
        rows << (cells.isEmpty() ? part.split(u'\n') : QStringList{cells.join(u'\t')});
    }
    return rows;
}

} // namespace pasapas
