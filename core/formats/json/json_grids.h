#pragma once

#include "core/formats/json/json_text.h"

#include <QJsonArray>

namespace pasapas {

struct JsonGrid {
    Reading reading;     ///< A size with no usual boxes is a Latin square for now.
    bool truths = false; ///< True and false, as ones and blanks.
};

/// Rows or a flat list of cells, or columns or boxes if the key says so. Any list may be as long as a small board's, so
/// that needs to be `expected`.
std::optional<JsonGrid> gridOfArray(const QJsonArray& array, const QString& key, bool expected);

/// A grid with an object for each cell, as a grid for each of their keys. Empty if it is not one.
std::vector<JsonMember> gridsOfCellObjects(const QJsonArray& array);

} // namespace pasapas
