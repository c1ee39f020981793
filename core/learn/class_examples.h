#pragma once

#include "core/board/puzzle.h"
#include "core/logic/technique.h"

#include <QCoreApplication>

namespace pasapas {

/// A short solve that shows one thing about the fillers or backtracking.
struct ClassExample {
    Q_DECLARE_TR_FUNCTIONS(ClassExample)

public:
    static const std::vector<ClassExample>& all();

    Puzzle puzzle() const;
    QString shownName() const { return tr(name); }
    QString shownPoint() const { return tr(point); }

    const char* key; ///< Of its puzzle in the bank.
    std::vector<Technique> techniques;
    const char* name;
    const char* point;
};

} // namespace pasapas
