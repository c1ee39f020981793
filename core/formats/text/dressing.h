#pragma once

#include <QStringList>

namespace pasapas {

/// A line without what a chat, a markup or a program put around its content.
QString undressed(const QString& plainLine);

/// A line by itself, unless it has all the rows of a table.
QStringList rowsOfLatex(const QString& line);

/// Whether a table of a web page begins in this line, and whether one ends in it.
bool opensHtmlTable(const QString& line);
bool closesHtmlTable(const QString& line);
/// The rows of the tables in some HTML, each with tabs between its cells. Any other text keeps its own lines.
QStringList rowsOfHtml(const QString& html);

} // namespace pasapas
