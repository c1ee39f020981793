#pragma once

#include "core/board/constraint.h"

#include <QCoreApplication>

namespace pasapas {

/// The words of the kinds of constraint, in the player's language.
class Kinds {
public:
    static QString translated(const char* english) { return QCoreApplication::translate("Kinds", english); }
    static QString name(const ConstraintKind& kind) { return translated(kind.name); }
};

} // namespace pasapas
