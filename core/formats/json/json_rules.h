#pragma once

#include "core/formats/board_record.h"

#include <QJsonObject>

namespace pasapas {

/// Not null, false, zero or empty.
bool saysSomething(const QJsonValue& value);
/// In lower case, without spaces, dashes or underscores.
QString plainKey(const QString& key);
/// Whether the key holds a jigsaw's regions, which look like a full grid.
bool namesRegions(const QString& key);

/// Adds to a board the rules that an object's keys state. Returns the name of one that cannot be read.
std::optional<QString> readJsonRules(const QJsonObject& object, BoardRecord& board);

} // namespace pasapas
