#pragma once

#include "core/formats/line_source.h"
#include "core/formats/reading.h"

#include <deque>

namespace pasapas {

/// Puts lines that are rows of a grid together, nine at a time.
class GridRows {
public:
    /// Nine rows: a digit, several candidates or nothing in each cell.
    struct Block {
        std::array<DigitSet, maxCells> cells{};
        CellSet entered; ///< Marked as the player's, as in `.sdx`.
        bool hasCandidates = false;

        /// The cells with one digit that is not marked as the player's.
        Grid singles() const;
    };
    using Result = std::variant<Block, ReadError>;

    /// Takes a row, a rule or a blank line. Returns false for any other text.
    bool add(const TextLine& line);
    /// The next grid that is known to be complete; with `finished`, whatever is left too.
    std::optional<Result> take(bool finished);

private:
    struct Row {
        qint64 line = 0;
        QStringList cells{};
        QChar ruleOf{}; ///< Nine dashes are a rule, unless the other rows use a dash for a blank.
        bool afterGap = false;
    };

    std::optional<QStringList> delimitedCells(const QString& text) const;
    static QStringList spacedCells(const QString& text);
    static std::optional<ReadError> faultOf(const Row& row);
    void dropRules();
    int rowsOfNextGrid() const;
    static Result assemble(const std::vector<Row>& rows);

    std::deque<Row> rows_;
    bool gap_ = false;
};

} // namespace pasapas
