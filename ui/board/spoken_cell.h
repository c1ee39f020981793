#pragma once

#include "ui/paint/scene.h"

#include <QCoreApplication>

namespace pasapas {

/// All that a cell shows, in words.
class SpokenCell {
    Q_DECLARE_TR_FUNCTIONS(SpokenCell)

public:
    static QString of(const Scene& scene, Cell cell);
    /// A player's colour, from 0, with its shape.
    static QString colour(int index);

private:
    static QString describe(const Constraint& constraint, const Rules& rules, Notation notation);
    static QStringList penOf(const Scene& scene, Cell cell);
    /// The words that the setter has put on it.
    static QStringList drawingsOf(const Plan& plan, Cell cell);
    static QStringList linksOf(const Scene& scene, Cell cell);
};

} // namespace pasapas
