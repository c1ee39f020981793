#include "core/logic/fillings.h"

#include "core/board/budget.h"
#include "core/board/sums.h"

#include <algorithm>
#include <bit>

namespace pasapas {
namespace {

class Filler {
public:
    Filler(const Position& position, Fillings& found) : found_(found)
    {
        for (const Cell cell : found.open) {
            candidates_[count_] = position.candidates(cell);
            cells_[count_++] = cell;
        }
        for (int one = 0; one < count_; ++one)
            for (int other = 0; other < count_; ++other)
                if (position.rules().peers(cells_[one]).contains(cells_[other]))
                    sees_[one] |= 1U << other;
    }

    bool allDifferent() const
    {
        return std::all_of(sees_.begin(), sees_.begin() + count_,
                           [this](unsigned seen) { return std::popcount(seen) == count_ - 1; });
    }

    /// Gives each cell one of as many digits. A cell can have another's instead just if they lie on a ring of cells,
    /// each able to take the digit of the next.
    bool shareOut(DigitSet digits)
    {
        Budget::count(30 * count_);
        if (std::any_of(candidates_.begin(), candidates_.begin() + count_,
                        [digits](DigitSet own) { return !own.intersects(digits); }))
            return false;
        std::array<int, maxDigits> holders{};
        holders.fill(-1);
        for (int index = 0; index < count_; ++index)
            if (DigitSet untried = digits; !seat(index, untried, holders))
                return false;
        std::array<unsigned, maxDigits> reaches{};
        for (int index = 0; index < count_; ++index)
            for (const Digit digit : candidates_[index] & digits)
                reaches[index] |= 1U << holders[digit.index()];
        for (int through = 0; through < count_; ++through)
            for (int index = 0; index < count_; ++index)
                reaches[index] |= (reaches[index] >> through & 1U) * reaches[through];
        for (int index = 0; index < count_; ++index)
            for (const Digit digit : (candidates_[index] & digits) - usable(index))
                if ((reaches[holders[digit.index()]] >> index & 1U) != 0)
                    usable(index).insert(digit);
        return true;
    }

    /// For cells that may repeat a digit: one filling at a time, each with a candidate that no earlier one used.
    bool tryEach()
    {
        if (!fill(candidates_, 0))
            return false;
        for (int index = 0; index < count_; ++index)
            for (const Digit digit : candidates_[index])
                if (!usable(index).contains(digit)) {
                    Options tried = candidates_;
                    tried[index] = {digit};
                    fill(tried, 0);
                }
        return true;
    }

private:
    using Options = std::array<DigitSet, maxDigits>;

    DigitSet& usable(int index) { return found_.usable[cells_[index].index()]; }

    /// Finds a cell a digit, moving those that have one if it must.
    bool seat(int index, DigitSet& untried, std::array<int, maxDigits>& holders) const
    {
        while (candidates_[index].intersects(untried)) {
            const Digit digit = (candidates_[index] & untried).first();
            untried.erase(digit);
            if (int& holder = holders[digit.index()]; holder < 0 || seat(holder, untried, holders)) {
                holder = index;
                return true;
            }
        }
        return false;
    }

    /// `done` has a bit for each cell whose one digit its peers have lost.
    bool fill(const Options& options, unsigned done)
    {
        Budget::count(12 * count_);
        int least = 0;
        int most = 0;
        int next = -1;
        for (int index = 0; index < count_; ++index) {
            if (options[index].empty())
                return false;
            least += options[index].first().value();
            most += options[index].last().value();
            if ((done >> index & 1U) == 0 && (next < 0 || options[index].size() < options[next].size()))
                next = index;
        }
        if (found_.rest < least || found_.rest > most)
            return false;
        if (next < 0) {
            for (int index = 0; index < count_; ++index)
                usable(index) |= options[index];
            return true;
        }
        const int lowest = std::max(options[next].last().value() - (most - found_.rest), 1);
        const int highest = std::min(options[next].first().value() + (found_.rest - least), maxDigits);
        const DigitSet inRange = (options[next] & DigitSet::upTo(highest)) - DigitSet::upTo(lowest - 1);
        // Digits not yet known to be usable go first, so that each filling settles several.
        for (const DigitSet digits : {inRange - usable(next), inRange & usable(next)})
            for (const Digit digit : digits) {
                Options after = options;
                for (int index = 0; index < count_; ++index)
                    if ((sees_[next] >> index & 1U) != 0)
                        after[index].erase(digit);
                after[next] = {digit};
                if (fill(after, done | 1U << next))
                    return true;
            }
        return false;
    }

    Fillings& found_;
    std::array<Cell, maxDigits> cells_{};
    Options candidates_{};
    std::array<unsigned, maxDigits> sees_{}; ///< For each cell, a bit for each other that it sees.
    int count_ = 0;
};

} // namespace

Fillings::Fillings(const Position& position, const Sum& sum)
    : open(sum.cells & position.emptyCells()), rest(sum.total - totalOf(position.grid(), sum.cells))
{
    Budget::count(200);
    Filler filler(position, *this);
    if (!filler.allDifferent()) {
        possible = filler.tryEach();
        return;
    }
    const DigitSet candidates = position.candidates(open);
    for (const DigitSet digits : combinations(open.size(), rest, position.rules().digits()))
        if (candidates.contains(digits) && filler.shareOut(digits))
            sets.push_back(digits);
    possible = !sets.empty();
}

Fillings::Fillings(const Position& position, const Fillings& own, const Fillings& other)
    : open(own.open), rest(own.rest)
{
    Filler filler(position, *this);
    for (const DigitSet digits : own.sets)
        if (std::ranges::any_of(other.sets, [digits](DigitSet theirs) { return !theirs.intersects(digits); }) &&
            filler.shareOut(digits))
            sets.push_back(digits);
    possible = !sets.empty();
}

Fillings Fillings::of(const Position& position, const Step& step)
{
    const auto waysOf = [&position](const Premise& premise) {
        return Fillings(position, position.rules().sum(std::get<SumPremise>(premise).sum));
    };
    return step.premises.size() == 1 ? waysOf(step.premises.front())
                                     : Fillings(position, waysOf(step.premises.front()), waysOf(step.premises.back()));
}

DigitSet Fillings::needed() const
{
    DigitSet digits = sets.empty() ? DigitSet() : sets.front();
    for (const DigitSet set : sets)
        digits &= set;
    return digits;
}

bool Fillings::needsTrial(Candidate candidate) const
{
    DigitSet anywhere;
    for (const Cell cell : open)
        anywhere |= usable[cell.index()];
    const DigitSet own = usable[candidate.cell.index()];
    return !own.empty() && anywhere.contains(candidate.digit) && own.first() < candidate.digit &&
           candidate.digit < own.last();
}

bool Fillings::rulesOut(const Position& position, Candidate candidate) const
{
    const auto [cell, digit] = candidate;
    if (open.contains(cell))
        return !usable[cell.index()].contains(digit);
    return needed().contains(digit) && position.rules().peers(cell).contains(position.places(digit) & open);
}

} // namespace pasapas
