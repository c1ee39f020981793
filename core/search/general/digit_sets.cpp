#include "core/search/general/digit_sets.h"

#include <array>

// Cells that see each other hold one set of digits, and a cage or a renban allows only a few sets. Each set is tried
// as if it were a small house: the cells lose the digits outside it, then come naked singles and hidden ones. A cell
// keeps what it has under any set that survives.
//
// Eight sets are tried side by side, in loops with no branch, which compilers turn into vector instructions.
// g++ 12 does so at -O2 but not at -O3, where it unrolls them first.
namespace pasapas::general {
namespace {

constexpr int setsAtOnce = 8;
using Lane = std::uint16_t;
using SetLanes = std::array<Lane, setsAtOnce>;

Lane allIf(bool condition)
{
    return condition ? 0xFFFF : 0;
}

/// The digit of a cell that has only one, and otherwise nothing.
Lane ifSingle(Lane digits)
{
    return digits & allIf(static_cast<Lane>(digits & (digits - 1)) == 0);
}

Lane unionOf(const SetLanes& lanes)
{
    const auto words = std::bit_cast<std::array<std::uint64_t, 2>>(lanes);
    std::uint64_t all = words[0] | words[1];
    all |= all >> 32U;
    return static_cast<Lane>(all | all >> 16U);
}

/// Adds to `kept` what each cell can hold under these sets. Returns the digits that some surviving set lacks.
Lane trySets(const SetLanes& sets, std::span<const DigitSet> cells, std::span<DigitSet> kept)
{
    std::array<SetLanes, maxDigits> under; // NOLINT(cppcoreguidelines-pro-type-member-init): set before use.
    SetLanes placed{};
    SetLanes dead{};
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        const auto options = static_cast<Lane>(cells[cell].bits());
        for (int set = 0; set < setsAtOnce; ++set) {
            const Lane own = under[cell][set] = sets[set] & options;
            dead[set] |= placed[set] & ifSingle(own);
            placed[set] |= ifSingle(own);
        }
    }
    SetLanes once{};
    SetLanes twice{};
    for (std::size_t cell = 0; cell < cells.size(); ++cell)
        for (int set = 0; set < setsAtOnce; ++set) {
            const Lane own = under[cell][set] &= ~placed[set] | ifSingle(under[cell][set]);
            twice[set] |= once[set] & own;
            once[set] |= own;
        }
    for (std::size_t cell = 0; cell < cells.size(); ++cell)
        for (int set = 0; set < setsAtOnce; ++set) {
            const Lane hidden = under[cell][set] & ~twice[set];
            const Lane own = under[cell][set] = ifSingle(hidden) | (under[cell][set] & allIf(hidden == 0));
            dead[set] |= allIf(own == 0);
        }
    SetLanes alive{};
    SetLanes lacking{};
    for (int set = 0; set < setsAtOnce; ++set) {
        alive[set] = allIf(static_cast<Lane>(dead[set] | (once[set] ^ sets[set])) == 0);
        lacking[set] = alive[set] & ~sets[set];
    }
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        SetLanes own{};
        for (int set = 0; set < setsAtOnce; ++set)
            own[set] = under[cell][set] & alive[set];
        kept[cell] |= DigitSet::fromBits(unionOf(own));
    }
    return unionOf(lacking);
}

} // namespace

DigitSet fitSets(std::span<const DigitSet> sets, std::span<DigitSet> cells)
{
    assert(cells.size() <= maxDigits);
    DigitSet any;
    for (const DigitSet options : cells)
        any |= options;
    std::array<DigitSet, maxDigits> kept{};
    DigitSet needed = any;
    for (auto set = sets.begin(); set != sets.end();) {
        SetLanes lanes{}; // A spare lane has the empty set, which fits no cell.
        int count = 0;
        for (; set != sets.end() && count < setsAtOnce; ++set) {
            lanes[count] = static_cast<Lane>(any.contains(*set) ? set->bits() : 0);
            count += any.contains(*set) ? 1 : 0;
        }
        needed -= DigitSet::fromBits(trySets(lanes, cells, kept));
    }
    for (std::size_t cell = 0; cell < cells.size(); ++cell)
        cells[cell] &= kept[cell];
    return needed;
}

} // namespace pasapas::general
