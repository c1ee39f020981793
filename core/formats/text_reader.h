#pragma once

#include "core/formats/grid_rows.h"
#include "core/formats/other_grids.h"

namespace pasapas {

/// Reads the formats that are made of lines: puzzle lines and links, grids with their headers, candidates and moves.
class TextReader {
    Q_DECLARE_TR_FUNCTIONS(TextReader)

public:
    /// In characters.
    static constexpr int lineLimit = 100'000;

    /// The records of a text that stands within another format, and so has no line numbers.
    static std::vector<Reading> readAll(const QString& text);

    void add(const TextLine& raw);
    /// What a line holds that is a record by itself.
    void add(Reading reading);
    /// Call it once there are no more lines.
    void finish();
    std::optional<Reading> take();

private:
    enum class Layout : std::uint8_t { Line, Grid };
    enum class Section : std::uint8_t { Puzzle, State, Other };

    bool readHeader(const QString& text);
    bool readMove(const QString& text);
    static std::optional<Reading> readSingleLine(const TextLine& line);
    void takeOtherGrids();
    void endGrids();
    void takeGrids(bool finished);
    void addGrid(const GridRows::Block& block);
    void adoptState(const Grid& state);
    void release();
    void deliver(Reading reading, Layout layout);

    OtherGrids others_;
    GridRows rows_;
    std::optional<Sheet> held_;   ///< A grid that what follows may add to.
    std::optional<Sheet> second_; ///< Its givens and more: the player's digits if candidates follow, else a puzzle.
    std::optional<std::pair<Grid, Layout>> last_;
    Section section_ = Section::Puzzle;
    QString title_;
    QString author_;
    std::deque<Reading> ready_;
};

} // namespace pasapas
