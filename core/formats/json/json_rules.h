#pragma once

#include "core/formats/board_record.h"
#include "core/formats/json/json_text.h"

#include <QJsonObject>

namespace pasapas {

/// Not null, false, zero or empty.
bool saysSomething(const QJsonValue& value);
/// Whether the key holds a jigsaw's regions, which look like a full grid.
bool namesRegions(const QString& key);

/// Adds to a board the rules that an object's keys state. Returns the name of one that cannot be read.
std::optional<QString> readJsonRules(const QJsonObject& object, BoardRecord& board);

/// The same for a puzzle that has been read already, and the members that stand beside it.
struct JsonRules {
    /// Whether a member could change a puzzle or refuse it.
    static bool mayBeIn(const JsonMember& member);
    /// `boxless` is cleared once the rules say what a board with no usual boxes has in their place.
    static Reading putOn(Sheet sheet, const std::vector<JsonMember>& members, bool& boxless);
};

} // namespace pasapas
