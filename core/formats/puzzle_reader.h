#pragma once

#include "core/formats/line_source.h"
#include "core/formats/reading.h"

#include <QCoreApplication>

namespace pasapas {

/// Reads classic puzzles, as lines of 81 cells or as nine rows of nine. Other text is passed over.
class PuzzleReader {
    Q_DECLARE_TR_FUNCTIONS(PuzzleReader)

public:
    explicit PuzzleReader(std::istream& input) : lines_(input) {}

    std::optional<Reading> next();

    /// The first record of some text.
    static std::optional<Reading> first(const QString& text);

private:
    LineSource lines_;
    std::optional<Line> held_;
};

} // namespace pasapas
