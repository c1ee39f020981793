#pragma once

#include "core/explain/composer.h"
#include "core/explain/picture.h"
#include "core/logic/trail.h"

namespace pasapas {

/// The pictures of the two fillers, and of their dead ends. The trail must outlive it.
class SetPictures {
    Q_DECLARE_TR_FUNCTIONS(SetPictures)

public:
    SetPictures(const Trail& trail, Notation notation);

    /// The digits missing from each house of a cell, in the order of its houses, and then their intersection.
    Picture ofCell(Cell cell) const;
    /// The candidates of each empty cell of a house. If the digit has one place, that cell's set comes after the union
    /// of the others, and then their difference. If it has none, the set missing from the house stands in for that.
    Picture ofDigit(HousePremise premise) const;

private:
    static QString letterOf(HouseKind kind);
    SetRow missingIn(HouseId id) const;
    SetRow candidatesOf(Cell cell, HousePremise premise) const;
    /// The digits that no house blocks, with those struck that are no candidates.
    SetRow unblockedIn(Cell cell) const;
    SetRow unionOf(const CellSet& cells, const QString& words) const;
    SetTerm nameOf(Cell cell, Role role) const;

    const Trail& trail_;
    const Position& position_;
    const Rules& rules_;
    Notation notation_;
    Composer composer_;
};

} // namespace pasapas
