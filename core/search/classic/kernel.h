#pragma once

#include "core/search/classic/lanes.h"
#include "core/search/classic/task.h"

// The search for the classic board. A vector holds one place of every box, so each operation acts on all the boxes and
// all the digits at once, and a round of deductions over the whole board has no branch to mispredict.
//
// A trio is the three cells that a box shares with a row or a column. Tom Dillon's tdoku reasons about the same sets,
// and calls them triads.
//
// docs/design/kernel.md works through an example, and says why the result is right.
namespace pasapas::classic {
namespace {

inline constexpr std::uint16_t allDigits = 0x1FF;
inline constexpr LaneValues boxOfLane{{0, 1, 2, 0, 3, 4, 5, 3, 6, 7, 8, 6, 0, 1, 2, 0}};

struct Board {
    Lanes at[9]; ///< The candidates at each place within a box, in reading order. A placed digit stays as the only one.
};

enum class Along : std::uint8_t { Rows, Columns };

struct Trios {
    Lanes may[3];
    Lanes must[3];
};

inline Lanes lessLowest(Lanes digits)
{
    return digits & (digits - everywhere(1));
}

inline int cellAt(int box, int place)
{
    return box / 3 * 27 + place / 3 * 9 + box % 3 * 3 + place % 3;
}

template <Along along>
inline Lanes unite(const Board& board, int trio)
{
    const int first = along == Along::Rows ? 3 * trio : trio;
    const int step = along == Along::Rows ? 1 : 3;
    return board.at[first] | board.at[first + step] | board.at[first + 2 * step];
}

template <Along along>
[[gnu::always_inline]] inline Trios reasonAbout(const Board& board, const Board& placed, Lanes& broken)
{
    Trios trios{};
    Lanes held[3];
    Lanes next[3];
    Lanes previous[3];
#pragma GCC unroll 3
    for (int i = 0; i < 3; ++i)
        held[i] = unite<along>(placed, i);
#pragma GCC unroll 3
    for (int i = 0; i < 3; ++i) {
        trios.may[i] = unite<along>(board, i) & ~(held[(i + 1) % 3] | held[(i + 2) % 3]);
        next[i] = along == Along::Rows ? nextStack(trios.may[i]) : nextBand(trios.may[i]);
        previous[i] = along == Along::Rows ? previousStack(trios.may[i]) : previousBand(trios.may[i]);
    }
    // A digit stays in a trio only if the other two boxes can hold it in the other two lines. That is both kinds of
    // locked candidate, and it is how a placed digit clears its row and its column.
#pragma GCC unroll 3
    for (int i = 0; i < 3; ++i)
        trios.may[i] =
            trios.may[i] & ((next[(i + 1) % 3] & previous[(i + 2) % 3]) | (previous[(i + 1) % 3] & next[(i + 2) % 3]));
    broken = broken | (everywhere(allDigits) - (trios.may[0] | trios.may[1] | trios.may[2]));
#pragma GCC unroll 3
    for (int i = 0; i < 3; ++i)
        trios.must[i] = trios.may[i] & ~(trios.may[(i + 1) % 3] | trios.may[(i + 2) % 3]);
        // A trio that must hold three digits has no room for others.
#pragma GCC unroll 3
    for (int i = 0; i < 3; ++i)
        trios.may[i] = trios.may[i] & (trios.must[i] | isZero(lessLowest(lessLowest(trios.must[i]))));
    return trios;
}

/// Deduces until nothing changes. Returns false at a dead end.
inline bool propagate(Board& position)
{
    for (Board board = position;;) {
        Board placed{};
        Lanes lost{}; // Candidates only ever go, so their sum tells whether any has.
        Lanes broken{};
#pragma GCC unroll 9
        for (int place = 0; place < 9; ++place) {
            lost = lost + board.at[place];
            placed.at[place] = board.at[place] & isZero(lessLowest(board.at[place]));
        }
        const Trios rows = reasonAbout<Along::Rows>(board, placed, broken);
#pragma GCC unroll 9
        for (int place = 0; place < 9; ++place)
            board.at[place] = board.at[place] & rows.may[place / 3];
        const Trios columns = reasonAbout<Along::Columns>(board, placed, broken);
#pragma GCC unroll 9
        for (int place = 0; place < 9; ++place) {
            // Every hidden single ends up as a digit that two crossing trios must hold.
            const Lanes hidden = rows.must[place / 3] & columns.must[place % 3];
            board.at[place] = board.at[place] & columns.may[place % 3] & (hidden | isZero(hidden));
            broken = broken | isZero(board.at[place]) | lessLowest(hidden);
            lost = lost - board.at[place];
        }
        if (any(broken))
            return false;
        if (!any(lost)) {
            position = board;
            return true;
        }
    }
}

/// The cell to guess in, as 16 * place + box, or -1 if none is open. Of those with the fewest candidates it takes the
/// one that sees the most open cells, which saves about a third of the guesses.
inline int chooseCell(const Board& board)
{
    Lanes open[9]; // -1 where it is.
    Lanes inRow[3]{};
    Lanes inColumn[3]{};
#pragma GCC unroll 9
    for (int place = 0; place < 9; ++place) {
        open[place] = ~isZero(lessLowest(board.at[place]));
        inRow[place / 3] = inRow[place / 3] - open[place];
        inColumn[place % 3] = inColumn[place % 3] - open[place];
    }
    const Lanes inBox = inRow[0] + inRow[1] + inRow[2];
#pragma GCC unroll 3
    for (int i = 0; i < 3; ++i) {
        inRow[i] = inBox + nextStack(inRow[i]) + previousStack(inRow[i]);
        inColumn[i] = nextBand(inColumn[i]) + previousBand(inColumn[i]);
    }
    Lanes best{};
#pragma GCC unroll 9
    for (int place = 0; place < 9; ++place) {
        const Lanes beyondTwo = lessLowest(lessLowest(board.at[place]));
        const Lanes few = (isZero(beyondTwo) & everywhere(64)) | (isZero(lessLowest(beyondTwo)) & everywhere(32));
        const Lanes score = few + inRow[place / 3] + inColumn[place % 3];
        best = greater(best, (shifted(score, 8) | everywhere(place << 4)) & open[place]);
    }
    const int key = greatestLane(best | lanesOf(boxOfLane));
    return key < 0x100 ? -1 : key & 0xFF;
}

class Kernel {
public:
    explicit Kernel(const Task& task) : task_(task)
    {
        Board board{};
#pragma GCC unroll 9
        for (int place = 0; place < 9; ++place) {
            LaneValues values{};
#pragma GCC unroll 16
            for (int lane = 0; lane < laneCount; ++lane)
                values.of[lane] = task.candidates[cellAt(boxOfLane.of[lane], place)];
            board.at[place] = lanesOf(values);
        }
        explore(board);
    }

private:
    /// Returns whether to go on.
    bool explore(Board& board)
    {
        while (propagate(board)) {
            const int cell = chooseCell(board);
            if (cell < 0)
                return report(board);
            if (++guesses_ % guessesBetweenQuestions == 0 && !task_.persists(task_.caller))
                return false;
            const int place = cell >> 4;
            const Lanes box = isZero(lanesOf(boxOfLane) - everywhere(cell & 15));
            const Lanes rest = lessLowest(board.at[place]);
            Board guessed = board;
            guessed.at[place] = board.at[place] & ~(rest & box);
            if (!explore(guessed))
                return false;
            board.at[place] = board.at[place] & (rest | ~box);
        }
        return true;
    }

    bool report(const Board& board) const
    {
        std::uint16_t solution[cellCount];
#pragma GCC unroll 9
        for (int place = 0; place < 9; ++place) {
            const LaneValues values = valuesOf(board.at[place]);
#pragma GCC unroll 9
            for (int box = 0; box < 9; ++box)
                solution[cellAt(box, place)] = values.of[box / 3 * 4 + box % 3];
        }
        return task_.found(task_.caller, solution);
    }

    const Task& task_;
    unsigned guesses_ = 0;
};

} // namespace
} // namespace pasapas::classic
