#pragma once

#include "core/board/digit.h"
#include "core/formats/text/block.h"

#include <deque>
#include <utility>

namespace pasapas {

/// Gathers the rows that follow one another, works out which belong together, and makes grids of those.
class GridAssembler {
public:
    /// Takes a row of cells, a rule or a gap.
    void add(Row row);
    /// The next grid has these rules.
    void expect(const QString& ruleWords) { ruleWords_ = ruleWords; }
    /// Makes grids of every row held. The last has these rules too.
    void finish(const QString& ruleWords = {});
    std::optional<Block> take();

    /// Whether there are rows that have yet to be made a grid.
    bool holdsRows() const { return !rows_.empty(); }
    /// Whether the latest row has the sixteen cells of a whole 4×4.
    bool endsWithSmallPuzzle() const { return !rows_.empty() && rows_.back().cells.size() == maxDigits; }
    bool expectsRules() const { return !ruleWords_.isEmpty(); }
    /// Rule words that no grid has taken. They are given up.
    QString takeSpareWords() { return std::exchange(ruleWords_, {}); }

private:
    void dropRules();
    /// How many rows from the first belong together.
    std::size_t extent() const;
    void cut(std::size_t count);

    std::vector<Row> rows_;
    bool gap_ = false;
    QString ruleWords_;
    QString lastWords_;
    std::deque<Block> blocks_;
};

} // namespace pasapas
