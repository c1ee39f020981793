#include "core/logic/fillings.h"

#include "core/board/sums.h"

#include <algorithm>

namespace pasapas {
namespace {

/// Looks for one filling at a time, each with a candidate that no earlier one used.
class Filler {
public:
    Filler(const Position& position, Fillings& found) : position_(position), found_(found)
    {
        for (const Cell cell : found.open)
            cells_[count_++] = cell;
    }

    bool markUsable(DigitSet digits)
    {
        Options options{};
        for (int index = 0; index < count_; ++index)
            options[index] = position_.candidates(cells_[index]) & digits;
        if (!fill(options, 0))
            return false;
        for (int index = 0; index < count_; ++index)
            for (const Digit digit : options[index])
                if (!found_.usable[cells_[index].index()].contains(digit)) {
                    Options tried = options;
                    tried[index] = {digit};
                    fill(tried, 0);
                }
        return true;
    }

private:
    using Options = std::array<DigitSet, maxDigits>;

    /// `done` has a bit for each cell whose one digit its peers have lost.
    bool fill(const Options& options, unsigned done)
    {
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
                found_.usable[cells_[index].index()] |= options[index];
            return true;
        }
        for (const Digit digit : options[next]) {
            Options after = options;
            for (int index = 0; index < count_; ++index)
                if (position_.rules().peers(cells_[next]).contains(cells_[index]))
                    after[index].erase(digit);
            after[next] = {digit};
            if (fill(after, done | 1U << next))
                return true;
        }
        return false;
    }

    const Position& position_;
    Fillings& found_;
    std::array<Cell, maxDigits> cells_{};
    int count_ = 0;
};

} // namespace

Fillings::Fillings(const Position& position, const Sum& sum)
    : open(sum.cells & position.emptyCells()), rest(sum.total - totalOf(position.grid(), sum.cells))
{
    const Rules& rules = position.rules();
    Filler filler(position, *this);
    bool distinct = true;
    for (const Cell cell : open)
        distinct = distinct && rules.peers(cell).contains(open.without(cell));
    if (!distinct) {
        possible = filler.markUsable(rules.digits());
        return;
    }
    const DigitSet candidates = position.candidates(open);
    for (const DigitSet digits : combinations(open.size(), rest, rules.digits()))
        if (candidates.contains(digits) && filler.markUsable(digits))
            sets.push_back(digits);
    possible = !sets.empty();
}

DigitSet Fillings::needed() const
{
    DigitSet digits = sets.empty() ? DigitSet() : sets.front();
    for (const DigitSet set : sets)
        digits &= set;
    return digits;
}

} // namespace pasapas
