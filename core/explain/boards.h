#pragma once

#include "core/board/grid.h"
#include "core/explain/explanation.h"
#include "core/setter/variant.h"

namespace pasapas {

/// The kinds of board in words: their names, their rules, and how those get broken.
class Boards {
    Q_DECLARE_TR_FUNCTIONS(Boards)

public:
    static QString name(Variant::Kind kind);
    /// "Killer 6×6"; empty for the classic board.
    static QString name(const Plan& plan);
    static QString size(int side);
    static Text rules(const Variant& variant);
    static Text rules(const Plan& plan);
    static QString flaw(const Flaw& flaw, const Plan& plan, Notation notation = {});
    /// Its rules, for an exercise, whose board the player did not choose.
    static Text introduction(const Rules& board);
};

} // namespace pasapas
