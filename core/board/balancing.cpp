#include "core/board/balancing.h"

#include "core/board/budget.h"
#include "core/board/narrowing.h"
#include "core/board/sums.h"

namespace pasapas {
namespace {

/// Bit n says that something can come to n more than its least.
using Reach = std::uint64_t;
constexpr int reachBits = 64;

/// Calls `visit` with each set of different digits that the cells may share out, as far as a glance tells.
template <typename Visit>
void forEachSet(std::span<const Cell> cells, const CellOptions& options, Visit visit)
{
    std::array<DigitSet, maxDigits> open{};
    int count = 0;
    DigitSet fixed;
    DigitSet any;
    for (const Cell cell : cells) {
        const DigitSet own = options[cell.index()];
        if (own.only())
            fixed |= own;
        else
            any |= open[count++] = own;
    }
    any -= fixed;
    if (fixed.size() + count != std::ssize(cells))
        return;
    const int base = sumOf(fixed);
    Budget::count(30 + 40 * count);
    for (const auto& [digits, total] : setsOfSize(count)) {
        if (digits.bits() > any.bits())
            break;
        if (any.contains(digits) && std::all_of(open.begin(), open.begin() + count,
                                                [set = digits](DigitSet own) { return own.intersects(set); }))
            visit(digits | fixed, total + base);
    }
}

Reach combined(Reach one, Reach other)
{
    // In a long sum both soon have no gaps.
    if (one != 0 && other != 0 && (one & (one + 1)) == 0 && (other & (other + 1)) == 0)
        return ~Reach{0} >> std::max(0, reachBits + 1 - std::countr_one(one) - std::countr_one(other));
    Reach both = 0;
    for (; other != 0; other &= other - 1)
        both |= one << std::countr_zero(other);
    return both;
}

/// Bounds first, and then the subset sums of the terms, as bits, while they span few enough totals.
class Balancing {
public:
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): the search makes millions, and spans_ is set before use.
    Balancing(const Balance& balance, CellOptions& options) : terms_(balance.terms), options_(options) {}

    bool run(int total)
    {
        int least = 0;
        int most = 0;
        for (std::size_t index = 0; index < terms_.size(); ++index) {
            Span& span = spans_[index] = spanOf(terms_[index]);
            if (span.sums == 0)
                return false;
            const int weight = terms_[index].weight;
            least += weight * (weight > 0 ? span.least : span.most);
            most += weight * (weight > 0 ? span.most : span.least);
        }
        if (total < least || total > most)
            return false;
        // Each term strays from its end of the range, and between them they stray by the slack.
        fromBelow_ = total - least <= most - total;
        slack_ = fromBelow_ ? total - least : most - total;
        return least == most || narrowTerms();
    }

private:
    struct Span {
        int least;
        int most;
        Reach sums; ///< A term has fewer than 64 totals but on the largest board, where the last stands for two.
    };

    Span spanOf(const Balance::Term& term) const
    {
        if (term.cells.size() == 1) {
            const DigitSet own = options_[term.cells.front().index()];
            return {own.first().value(), own.last().value(), own.bits() >> own.first().index()};
        }
        const int floor = static_cast<int>(term.cells.size() * (term.cells.size() + 1) / 2);
        Reach sums = 0;
        int most = 0;
        forEachSet(term.cells, options_, [&](DigitSet /*digits*/, int total) {
            sums |= Reach{1} << std::min(total - floor, reachBits - 1);
            most = std::max(most, total);
        });
        const int skipped = sums == 0 ? 0 : std::countr_zero(sums);
        return {floor + skipped, most, most - floor >= reachBits ? ~Reach{0} : sums >> skipped};
    }

    int strayOf(std::size_t index, int sum) const
    {
        const int weight = terms_[index].weight;
        return std::abs(weight) * ((weight > 0) == fromBelow_ ? sum - spans_[index].least : spans_[index].most - sum);
    }

    Reach straysOf(std::size_t index) const
    {
        const Span& span = spans_[index];
        Reach strays = 0;
        for (int sum = span.least; sum <= span.most; ++sum)
            if ((span.sums >> std::min(sum - span.least, reachBits - 1) & 1U) != 0 && strayOf(index, sum) <= slack_)
                strays |= Reach{1} << strayOf(index, sum);
        return strays;
    }

    bool narrowTerms()
    {
        const bool exact = slack_ < reachBits;
        const std::size_t count = terms_.size();
        std::array<Reach, maxCells + 1> after; // NOLINT(cppcoreguidelines-pro-type-member-init): set before use.
        after[count] = 1;
        Budget::count(70 * static_cast<std::int64_t>(count));
        for (std::size_t index = count; exact && index-- > 0;)
            after[index] = combined(after[index + 1], spans_[index].sums == 1 ? 1 : straysOf(index));
        if (exact && (after[0] >> slack_ & 1U) == 0)
            return false;
        Reach before = 1;
        for (std::size_t index = 0; index < count; ++index) {
            const Reach others = exact ? combined(before, after[index + 1]) : 0;
            before = exact ? combined(before, straysOf(index)) : 0;
            if (!keep(terms_[index], [&](int sum) {
                    const int left = slack_ - strayOf(index, sum);
                    return left >= 0 && (!exact || (others >> left & 1U) != 0);
                }))
                return false;
        }
        return true;
    }

    template <typename Allowed>
    bool keep(const Balance::Term& term, Allowed allowed)
    {
        if (term.cells.size() > 2) {
            DigitSet usable;
            DigitSet needed = DigitSet::upTo(maxDigits);
            forEachSet(term.cells, options_, [&](DigitSet digits, int total) {
                if (allowed(total)) {
                    usable |= digits;
                    needed &= digits;
                }
            });
            return shareOut(term.cells, usable, needed, options_);
        }
        DigitSet& one = options_[term.cells.front().index()];
        DigitSet& other = options_[term.cells.back().index()];
        std::array<DigitSet, 2> kept{};
        for (const Digit first : one)
            for (const Digit second : term.cells.size() == 1 ? DigitSet{first} : other.without(first))
                if (const int sum = first.value() + (term.cells.size() == 1 ? 0 : second.value()); allowed(sum)) {
                    kept[0].insert(first);
                    kept[1].insert(second);
                }
        one = kept[0];
        other = kept[1];
        return !one.empty();
    }

    const std::vector<Balance::Term>& terms_;
    CellOptions& options_;
    std::array<Span, maxCells> spans_;
    bool fromBelow_ = true;
    int slack_ = 0;
};

} // namespace

bool narrowBalance(const Balance& balance, CellOptions& options)
{
    return Balancing(balance, options).run(balance.total);
}

} // namespace pasapas
