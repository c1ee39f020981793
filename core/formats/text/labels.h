#pragma once

#include "core/formats/text/row.h"

#include <span>

namespace pasapas {

/// Whether a row could be the numbers or the letters of the columns.
bool isRuler(const Row& row);

/// The commonest length among rows, the first of them on a tie.
int usualWidth(std::span<const Row> rows);

/// Takes off the first and the last cell of every row, where those number the rows, name them, or are a bullet.
/// Returns whether it took any.
bool dropRowLabels(std::vector<Row>& rows);

} // namespace pasapas
