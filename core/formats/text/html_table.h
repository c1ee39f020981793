#pragma once

#include <QStringList>

namespace pasapas {

/// Whether a table of a web page begins in this line, and whether one ends in it.
bool opensHtmlTable(const QString& line);
bool closesHtmlTable(const QString& line);
/// The rows of the tables in some HTML, each with tabs between its cells, without hidden digits and with the player's
/// marked. Any other text keeps its own lines.
QStringList rowsOfHtml(const QString& html);

} // namespace pasapas
