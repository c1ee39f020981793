#include "core/formats/text/html_table.h"

#include <QRegularExpression>

namespace pasapas {

using namespace Qt::StringLiterals;

namespace {

QRegularExpression tagPattern(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

} // namespace

bool opensHtmlTable(const QString& line)
{
    static const QRegularExpression opening = tagPattern(uR"(<(table|tr)\b)"_s);
    return line.contains(u'<') && line.contains(opening);
}

bool closesHtmlTable(const QString& line)
{
    return line.contains(u"</table", Qt::CaseInsensitive);
}

QStringList rowsOfHtml(const QString& html)
{
    static const QRegularExpression row = tagPattern(uR"(<tr\b[^<>]*>|(?=</table))"_s);
    static const QRegularExpression cell = tagPattern(uR"(<t[dh]\b[^<>]*>)"_s);
    static const QRegularExpression field =
        tagPattern(uR"(<input\b(?![^<>]*hidden)[^<>]*\bvalue\s*=\s*["']?(\w*)[^<>]*>)"_s);
    static const QRegularExpression markup = tagPattern(uR"(<[^<>]*>|&nbsp;|&#160;|&#xa0;)"_s);
    QStringList rows;
    for (const QString& part : html.split(row)) {
        QStringList cells = part.split(cell).mid(1);
        for (QString& text : cells)
            text = text.replace(field, u"\\1"_s).replace(markup, u" "_s).simplified();
        if (!cells.isEmpty() || closesHtmlTable(part))
            rows << cells.join(u'\t');
    }
    return rows;
}

} // namespace pasapas
