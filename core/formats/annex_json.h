#pragma once

#include "core/board/plan.h"

#include <QJsonObject>

// An annex as games and drafts keep it. docs/reference/saved-files.md lists the keys.

namespace pasapas {

/// Empty if the plan has none.
QJsonObject savedAnnex(const Plan& plan);
/// Gives a plan its annex again. Returns false, and changes nothing, for one that makes no sense on that board.
bool restoreAnnex(const QJsonObject& saved, Plan& plan);

/// Before game file 3 and draft file 3, an annex was the text of an f-puzzles object. This is the same for a board of
/// that size.
QJsonObject migratedAnnex(const QString& source, int size);

} // namespace pasapas
