#pragma once

#include "core/formats/reading.h"
#include "core/formats/text/row.h"

#include <span>

namespace pasapas {

/// The cells of one grid as they were written, with what is wrong with its shape, if anything.
struct Block {
    int size = 0;
    QStringList cells{};   ///< Row by row.
    QList<qint64> lines{}; ///< Where each row stands.
    std::optional<ReadError> fault{};
    QString ruleWords{};

    /// The square of a size at some row and column.
    static Block at(std::span<const Row> rows, int row, int column, int size);

    enum class Sense : std::uint8_t { Impossible, Possible, Proper };
    /// What a puzzle it makes. This decides between two ways of reading the same text, and never rejects the only one.
    Sense sense(const QString& words) const;
};

} // namespace pasapas
