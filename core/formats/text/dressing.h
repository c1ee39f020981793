#pragma once

#include <QRegularExpression>
#include <QStringList>

namespace pasapas {

inline QRegularExpression inAnyCase(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// A line without what a chat, a markup or a program put around its content.
QString undressed(const QString& plainLine);

/// A line by itself, unless it has all the rows of a table.
QStringList rowsOfLatex(const QString& line);

} // namespace pasapas
