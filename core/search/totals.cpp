#include "core/search/totals.h"

#include <algorithm>

namespace pasapas {
namespace {

/// Gaussian elimination modulo a prime, which keeps it exact.
template <int Prime>
class Congruences {
public:
    explicit Congruences(const CellOptions& options) : options_(options), pivots_(maxCells) {}

    /// Returns whether it agrees with those before it.
    bool add(const CellSet& cells, int total)
    {
        std::vector<int> row(maxCells + 1);
        for (const Cell cell : cells) {
            if (const auto known = remainderOf(cell))
                total -= *known;
            else
                row[cell.index()] = 1;
        }
        row.back() = (total % Prime + Prime) % Prime;
        for (int column = 0; column < maxCells; ++column) {
            if (row[column] == 0)
                continue;
            std::vector<int>& pivot = pivots_[column];
            if (pivot.empty()) {
                pivot = std::move(row);
                return true;
            }
            const int opposite = Prime - row[column];
            for (int at = column; at <= maxCells; ++at)
                row[at] = (row[at] * pivot[column] + pivot[at] * opposite) % Prime;
        }
        return row.back() == 0;
    }

private:
    /// If all of its options leave the same one.
    std::optional<int> remainderOf(Cell cell) const
    {
        const int remainder = options_[cell.index()].first().value() % Prime;
        for (const Digit digit : options_[cell.index()])
            if (digit.value() % Prime != remainder)
                return std::nullopt;
        return remainder;
    }

    const CellOptions& options_;
    std::vector<std::vector<int>> pivots_; ///< By the first cell that each has.
};

template <int Prime>
bool totalsAgreeModulo(const Rules& rules, const CellOptions& options)
{
    Congruences<Prime> system(options);
    return std::ranges::all_of(
               rules.relations(),
               [&](const Relation& sum) { return !sum.total() || system.add(sum.area, *sum.total()); }) &&
           std::ranges::all_of(rules.houses(),
                               [&](const House& house) { return system.add(house.cells, rules.houseTotal()); });
}

} // namespace

bool totalsDisagree(const Rules& rules, const CellOptions& options)
{
    // Above any board's total, and small enough for two products to fit an int.
    constexpr int largePrime = 32'749;
    return rules.hasArithmetic() &&
           !(totalsAgreeModulo<largePrime>(rules, options) && totalsAgreeModulo<2>(rules, options));
}

} // namespace pasapas
