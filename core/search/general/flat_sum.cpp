#include "core/search/general/flat_sum.h"

#include "core/board/sums.h"
#include "core/search/general/digit_sets.h"

// A sum is cut down to its open cells, and then narrowed by the best means that is cheap for those:
//
// - if they are three or more and all see each other, by the sets of digits that make the total;
// - if they are three or fewer, exactly, by sliding one cell's digits along another's;
// - otherwise by the least and the most that each run can come to.
namespace pasapas::general {
namespace {

/// Turns each digit d into 17 - d. Taking a digit away is then adding one, and the highest are the lowest.
unsigned mirrored(unsigned digits)
{
    static constexpr auto bytes = [] {
        std::array<std::uint8_t, 256> table{};
        for (unsigned byte = 1; byte < table.size(); ++byte)
            table[byte] = static_cast<std::uint8_t>(table[byte >> 1U] >> 1U | (byte & 1U) << 7U);
        return table;
    }();
    return static_cast<unsigned>(bytes[digits & 0xFFU]) << 8U | bytes[digits >> 8U & 0xFFU];
}

constexpr int mirrorSum = maxDigits + 1;

/// Turns each digit d into total - d.
unsigned takenFrom(int total, unsigned digits)
{
    const auto shift = static_cast<unsigned>(total - 1);
    return shift < 2 * maxDigits ? static_cast<unsigned>(std::uint64_t{mirrored(digits)} << shift >> 16U) & 0xFFFFU : 0;
}

unsigned lowestOf(unsigned digits)
{
    return digits & (0 - digits);
}

int valueOfLowest(unsigned digits)
{
    return std::countr_zero(digits) + 1;
}

class OpenSum {
public:
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): the search makes millions, and open_ is set before use.
    OpenSum(const FlatSum& sum, std::span<const DigitSet> options, Narrowed& out)
        : addends_(sum.addends.data()), digits_(sum.digits), out_(out)
    {
        int total = sum.total;
        int count = 0;
        for (std::size_t index = 0; index < sum.addends.size(); ++index) {
            const FlatSum::Addend& addend = addends_[index];
            const unsigned own = options[addend.cell.index()].bits();
            const int isOpen = (own & (own - 1)) != 0 ? 1 : 0;
            open_[count] = static_cast<std::uint8_t>(index);
            out.cells[count] = addend.cell;
            out.options[count] = DigitSet::fromBits(own);
            count += isOpen;
            total -= (addend.weight * valueOfLowest(own)) & (isOpen - 1);
        }
        out.count = count;
        total_ = total;
    }

    bool narrow()
    {
        const int count = out_.count;
        if (count == 0)
            return total_ == 0;
        if (count >= 3 && isClique())
            return narrowBySets();
        const auto isPlain = [this](int index) { return std::abs(at(index).weight) == 1; };
        if (count > 3 || !isPlain(0) || !isPlain(count / 2) || !isPlain(count - 1))
            return narrowByBounds();
        narrowFew();
        return true;
    }

private:
    const FlatSum::Addend& at(int index) const { return addends_[open_[index]]; }
    bool see(int one, int other) const
    {
        return open_[other] < FlatSum::mostSeen && (at(one).sees >> open_[other] & 1U) != 0;
    }

    /// Whether the open cells have one weight, and all see each other.
    bool isClique() const
    {
        const int last = out_.count - 1;
        if (at(0).run == at(last).run)
            return true;
        if (open_[last] >= FlatSum::mostSeen)
            return false;
        std::uint32_t all = 0;
        std::uint32_t seen = ~0U;
        for (int index = 0; index <= last; ++index) {
            all |= 1U << open_[index];
            seen &= at(index).weight == at(0).weight ? at(index).sees : 0;
        }
        return (all & ~seen) == 0;
    }

    bool narrowBySets()
    {
        const int weight = at(0).weight;
        const int total = weight == 1 ? total_ : total_ / weight;
        const std::span<const DigitSet> sets = combinations(out_.count, total, digits_);
        if (sets.empty() || total * weight != total_)
            return false;
        out_.needed = fitSets(sets, std::span(out_.options).first(out_.count));
        return true;
    }

    /// The digits of the first open cell with which the second can make a total.
    unsigned firstOfTwo(int total, unsigned own, unsigned others) const
    {
        unsigned kept = own & takenFrom(total, others);
        if (see(0, 1) && at(0).weight == at(1).weight && total % 2 == 0 && kept != 0)
            kept &= ~(1U << (total / 2 - 1));
        return kept;
    }

    std::array<unsigned, 3> keptOfThree(int total, const std::array<unsigned, 3>& own) const
    {
        std::array<unsigned, 3> kept{};
        for (unsigned left = own[2]; left != 0; left &= left - 1) {
            const unsigned third = lowestOf(left);
            const auto beside = [&](int index) {
                const unsigned same = at(index).weight == at(2).weight ? third : mirrored(third);
                return see(2, index) ? own[index] & ~same : own[index];
            };
            const int rest = total - valueOfLowest(third);
            const unsigned first = firstOfTwo(rest, beside(0), beside(1));
            kept[0] |= first;
            kept[1] |= takenFrom(rest, first);
            kept[2] |= first != 0 ? third : 0;
        }
        return kept;
    }

    /// One, two or three cells, each added or taken away. Those taken away are mirrored meanwhile.
    void narrowFew()
    {
        const int count = out_.count;
        std::array<unsigned, 3> own{};
        int total = total_;
        for (int index = 0; index < count; ++index) {
            own[index] = at(index).weight > 0 ? out_.options[index].bits() : mirrored(out_.options[index].bits());
            total += at(index).weight > 0 ? 0 : mirrorSum;
        }
        std::array<unsigned, 3> kept{};
        if (count == 1) {
            kept[0] = DigitSet::between(total, total).bits();
        } else if (count == 2) {
            kept[0] = firstOfTwo(total, own[0], own[1]);
            kept[1] = takenFrom(total, kept[0]);
            if (at(0).weight > 0 && at(1).weight > 0 && DigitSet::fromBits(kept[0] | kept[1]).size() == 2)
                out_.needed = DigitSet::fromBits(kept[0] | kept[1]);
        } else {
            kept = keptOfThree(total, own);
        }
        for (int index = 0; index < count; ++index)
            out_.options[index] &= DigitSet::fromBits(at(index).weight > 0 ? kept[index] : mirrored(kept[index]));
    }

    /// A run comes to least when each cell in turn takes the lowest digit, from its own lowest up, that is still free.
    bool narrowByBounds()
    {
        const int count = out_.count;
        // For each run, the digits that make its least, and the mirror of those that make its most.
        std::array<unsigned, maxCells> lows;  // NOLINT(cppcoreguidelines-pro-type-member-init): set before use.
        std::array<unsigned, maxCells> highs; // NOLINT(cppcoreguidelines-pro-type-member-init): likewise.
        int below = total_;                   // How far the least lies below the total,
        int above = -total_;                  // and the most above it.
        unsigned low = 0;
        unsigned high = 0;
        int run = -1;
        int widest = 0;
        for (int index = 0; index < count; ++index) {
            const FlatSum::Addend& addend = at(index);
            const unsigned own = out_.options[index].bits();
            const unsigned same = addend.run == run ? ~0U : 0;
            run = addend.run;
            low &= same;
            high &= same;
            // The carry of an addition runs up to the first digit that is free.
            const unsigned least = (low + lowestOf(own)) & ~low;
            const unsigned most = (high + lowestOf(mirrored(own))) & ~high;
            lows[run] = low |= least;
            highs[run] = high |= most;
            const int small = addend.weight * valueOfLowest(least);
            const int large = addend.weight * (mirrorSum - valueOfLowest(most));
            below -= addend.weight > 0 ? small : large;
            above += addend.weight > 0 ? large : small;
            const int width = mirrorSum - valueOfLowest(mirrored(own)) - valueOfLowest(own);
            widest = std::max(widest, std::abs(addend.weight) * width);
        }
        if (below < 0 || above < 0)
            return false;
        // The usual case: any one cell can go from end to end.
        if (std::min(below, above) >= widest) {
            out_.count = 0;
            return true;
        }
        for (int index = 0; index < count; ++index) {
            const FlatSum::Addend& addend = at(index);
            const unsigned own = out_.options[index].bits();
            int rise = addend.weight > 0 ? below : above;
            int fall = addend.weight > 0 ? above : below;
            if (const int weight = std::abs(addend.weight); weight > 1) {
                rise /= weight;
                fall /= weight;
            }
            out_.options[index] &= DigitSet::fromBits(reach(lows[addend.run], own, rise) &
                                                      mirrored(reach(highs[addend.run], mirrored(own), fall)));
        }
        return true;
    }

    /// The digits that a cell can rise to. Without it, its run would give back no more than the last of the digits that
    /// are taken in a row from its lowest.
    static unsigned reach(unsigned taken, unsigned own, int slack)
    {
        const std::uint64_t firstFree = (taken + lowestOf(own)) & ~taken;
        return static_cast<unsigned>((firstFree << std::min(slack, maxDigits)) - 1) & 0xFFFFU;
    }

    const FlatSum::Addend* addends_;
    DigitSet digits_;
    Narrowed& out_;
    std::array<std::uint8_t, maxCells> open_; ///< The addends of the cells in out_.
    int total_;                               ///< What those must come to.
};

} // namespace

FlatSum::FlatSum(const Rules& rules, const Balance& balance) : total(balance.total), digits(rules.digits())
{
    std::size_t count = 0;
    for (const Balance::Term& term : balance.terms)
        count += term.cells.size();
    assert(count <= maxCells);
    addends.reserve(count);
    for (std::uint8_t run = 0; const Balance::Term& term : balance.terms) {
        for (const Cell cell : term.cells)
            addends.push_back({cell, run, term.weight});
        ++run;
    }
    for (Addend& addend : addends)
        for (std::size_t index = 0; index < std::min<std::size_t>(count, mostSeen); ++index)
            if (const Cell other = addends[index].cell;
                other == addend.cell || rules.peers(addend.cell).contains(other))
                addend.sees |= 1U << index;
}

bool FlatSum::narrow(std::span<const DigitSet> options, Narrowed& out) const
{
    return OpenSum(*this, options, out).narrow();
}

} // namespace pasapas::general
