#include "core/board/kinds/kinds.h"
#include "core/scan/seen_board.h"

namespace pasapas {
namespace {

/// Whether those cells have a shade of their own, to judge by the cells beside them.
bool isShaded(const GridReading& reading, const CellSet& cells)
{
    const RulesPtr rules = Rules::of(Plan(reading.size, true));
    std::vector<CellReading::Colour> steps;
    for (const Cell cell : cells)
        for (const Cell next : rules->beside({cell}) - cells) {
            const CellReading& in = reading.cells[cell.index()];
            const CellReading& out = reading.cells[next.index()];
            // Givens may have a shade too.
            if (in.hasDigit() == out.hasDigit())
                std::ranges::transform(in.ground, out.ground, steps.emplace_back().begin(), std::minus());
        }
    constexpr float visible = 2;
    for (const int axis : {0, 1, 2})
        for (const float way : {1.0F, -1.0F})
            if (const auto stepped = std::ranges::count_if(
                    steps, [=](const CellReading::Colour& step) { return way * step[axis] > visible; });
                stepped > reading.size && 4 * stepped > 3 * std::ssize(steps))
                return true;
    return false;
}

/// The four shaded regions of a windoku.
bool hasWindows(const GridReading& reading)
{
    const Plan board(reading.size, true);
    CellSet windows;
    for (const Cell cell : board.cells())
        if (board.rowOf(cell) % 4 != 0 && board.columnOf(cell) % 4 != 0)
            windows.insert(cell);
    return reading.size == Rules::classic()->size() && isShaded(reading, windows);
}

} // namespace

void readDiagonals(const GridReading& reading, SeenBoard& seen)
{
    seen.strange = seen.strange || hasWindows(reading);
    Plan& board = seen.guess.board;
    std::array<float, 2> odds{};
    const std::array lines{board.line(HouseKind::Diagonal, 1), board.line(HouseKind::Diagonal, 2)};
    for (const int line : {0, 1})
        for (const Cell cell : lines[line] - lines[1 - line])
            odds[line] +=
                std::clamp(reading.cells[cell.index()].diagonal, -5.0F, 5.0F) / static_cast<float>(reading.size);
    // The network's odds allow for how few cells are on a diagonal, which need not be counted for each of them.
    constexpr float rarity = 2;
    const float both = odds[0] + odds[1] + rarity + (isShaded(reading, lines[0] | lines[1]) ? clearCost : 0);
    if (std::abs(odds[0] - odds[1]) > 5 && std::max(odds[0], odds[1]) > 2) {
        board.add(odds[0] > odds[1] ? kinds::fallingDiagonal : kinds::risingDiagonal);
        return;
    }
    if (both > 0)
        board.add(kinds::diagonals);
    if (std::abs(both) < 1)
        seen.doubts |= {Cell(0), Cell(reading.size - 1)};
    // Shaded givens may lie along them by chance. And by chance they may give another variant one solution.
    const float cost = both > 0 ? std::min(1.5F * both, clearCost - 1) : seen.strange ? clearCost : -5 * both;
    seen.offer({GuessChange::Of::Board, {Cell(0), Cell(reading.size - 1)}, cost, [drawn = both > 0](GridGuess& guess) {
                    guess.board.removeIf([](const Constraint& rule) { return rule.kind == &kinds::diagonals; });
                    if (!drawn)
                        guess.board.add(kinds::diagonals);
                }});
}

} // namespace pasapas
