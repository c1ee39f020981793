#pragma once

#include "core/formats/text/block.h"
#include "core/formats/text/row.h"

#include <deque>
#include <stop_token>

namespace pasapas {

/// Finds the grids in lines that follow one another.
///
/// It lists every layout that the lines allow, gives each a cost, and takes the cheapest way through the lines, where
/// a line that no layout covers costs the most. If a way that costs about the same gives another puzzle, it says so
/// and takes neither. All the costs are in grid_reader.cpp.
class GridReader {
public:
    explicit GridReader(std::stop_token stop = {}) : stop_(std::move(stop)) {}

    /// Any line but prose.
    void add(GridLine line);
    /// The next grid has these rules.
    void expect(const QString& ruleWords) { firstWords_ = ruleWords; }
    /// Reads every line held. The last grid has these rules too.
    void finish(const QString& ruleWords = {});
    std::optional<Block> take();

    bool holdsRows() const { return figures_ > 0; }
    bool expectsRules() const { return !firstWords_.isEmpty(); }
    /// Rule words that no grid has taken. They are given up.
    QString takeSpareWords() { return std::exchange(firstWords_, {}); }

private:
    /// Makes blocks of the lines up to about that one, and lets go of those.
    void read(int until);

    std::stop_token stop_;
    std::vector<GridLine> lines_;
    int figures_ = 0;
    int gaps_ = 0;
    qsizetype characters_ = 0;
    QString firstWords_;
    QString lastWords_;
    std::deque<Block> blocks_;
};

} // namespace pasapas
