#pragma once

#include "core/explain/composer.h"

#include <QSet>

namespace pasapas {

/// States the rules behind some relations, each once: a kind's own rule, or the claim of a clue that has its own
/// number.
class Statements {
public:
    Statements(const Rules& rules, const Composer& composer) : rules_(rules), composer_(composer) {}

    /// Those that have not been said yet.
    Text of(const std::vector<RelationId>& relations);

private:
    const Rules& rules_;
    const Composer& composer_;
    QSet<QString> said_;
};

} // namespace pasapas
