#pragma once

#include "core/board/rules.h"
#include "core/logic/event.h"
#include "core/search/solver.h"

#include <QCoreApplication>

namespace pasapas {

enum class Notation : std::uint8_t {
    Letters,   ///< B9
    RowColumn, ///< r2c9
};

/// What things are called in the player's language and notation.
class Names {
    Q_DECLARE_TR_FUNCTIONS(Names)

public:
    /// A row's coordinate, counting rows from 0.
    static QString row(int row, Notation notation);
    static QString cell(const Rules& rules, Cell cell, Notation notation);
    static QString grade(Grade grade);
    /// A grade with its rating in tenths, if that is known: "Hard (3.4)".
    static QString grade(Grade grade, std::optional<int> rating);
    /// For a puzzle with none or several; otherwise empty.
    static QString solutions(const Solutions& solutions);
    static QString technique(Technique technique);
    /// Its technique's name, in full: "Unique rectangle, type 4".
    static QString step(const Step& step, const Position& position);
    /// The technique counts only for a step.
    static QString event(EventKind kind, Technique technique = {});
    /// A remark that gives the technique's other names, its English one among them. May be empty.
    static QString alsoCalled(EventKind kind, Technique technique = {});

private:
    static QString fish(const Step& step, const Rules& rules);
};

/// The parts that are not empty, with a dot between each two.
QString dotted(QStringList parts);
/// Somebody's text on one line, without the characters that steer a terminal or the direction of the text around it.
QString withoutControls(QString text);

} // namespace pasapas
