#include "core/search/relaxation.h"

#include "core/board/budget.h"
#include "core/board/sums.h"

#include <algorithm>
#include <cmath>

namespace pasapas {
namespace {

/// Iterative proportional fitting (Sinkhorn): each rule in turn rescales the shares of its candidates until it is met.
/// If the rules cannot all be met, the scalings drift for ever, and their drift is a Farkas certificate. That is
/// checked apart from the shares, so rounding can only cost a proof.
class Relaxation {
public:
    Relaxation(const Rules& rules, const CellOptions& options) : rules_(rules), options_(options), shares_(maxCells)
    {
        for (const Cell cell : rules.cells())
            for (const Digit digit : options[cell.index()])
                shares_[cell.index()][digit.index()] = 1;
        for (const House& house : rules.houses())
            addQuotas(house.cells, rules.digits());
        for (const auto* relations : {&rules.relations(), &rules.consequences()})
            for (const Relation& sum : *relations) {
                if (!sum.total())
                    continue;
                totals_.push_back({sum.cells, *sum.total()});
                if (rules.allSeeEachOther(sum.area))
                    addQuotas(sum.area, neededBy(totals_.back()));
            }
    }

    std::optional<CellOptions> run(std::uint64_t sweeps)
    {
        constexpr double met = 1e-4;
        std::uint64_t nextCheck = 8;
        for (std::uint64_t done = 1; done <= sweeps; ++done) {
            if (sweep() < met)
                break;
            if (done != nextCheck && done != sweeps)
                continue;
            if (!survivesDrift())
                return std::nullopt;
            nextCheck += nextCheck / 2;
        }
        return options_;
    }

private:
    using Shares = std::array<double, maxDigits>;

    /// A digit goes in these cells once, or at most once.
    struct Quota {
        std::vector<Cell> cells;
        Digit digit;
        bool exact = true;
        double scaling = 0; ///< The logarithm of all that it has applied,
        double drift = 0;   ///< and of the part since the last check.
    };
    struct Total {
        std::vector<Cell> cells;
        int total = 0;
        double drift = 0;
    };

    /// Keeps shares and divisors from vanishing.
    static constexpr double tiny = 1e-60;

    DigitSet neededBy(const Total& sum) const
    {
        DigitSet any;
        for (const Cell cell : sum.cells)
            any |= options_[cell.index()];
        DigitSet needed = any;
        for (const DigitSet digits : combinations(static_cast<int>(sum.cells.size()), sum.total, rules_.digits()))
            if (any.contains(digits))
                needed &= digits;
        return needed;
    }

    void addQuotas(const CellSet& cells, DigitSet needed)
    {
        for (const Digit digit : rules_.digits()) {
            CellSet places;
            for (const Cell cell : cells)
                if (options_[cell.index()].contains(digit))
                    places.insert(cell);
            if (needed.contains(digit) || places.size() > 1)
                quotas_.push_back({places.toList(), digit, needed.contains(digit)});
        }
    }

    /// Returns the largest correction.
    double sweep()
    {
        Budget::count(150 * std::ssize(quotas_) + 400 * std::ssize(totals_));
        double largest = 0;
        for (const Cell cell : rules_.cells())
            normalise(cell);
        for (Total& total : totals_)
            largest = std::max(largest, std::abs(fit(total)));
        for (Quota& quota : quotas_)
            largest = std::max(largest, std::abs(fit(quota)));
        return largest;
    }

    void normalise(Cell cell)
    {
        Shares& shares = shares_[cell.index()];
        double whole = 0;
        for (const Digit digit : options_[cell.index()])
            whole += shares[digit.index()] += tiny;
        for (const Digit digit : options_[cell.index()])
            shares[digit.index()] /= whole;
    }

    double fit(Quota& quota)
    {
        double held = tiny;
        for (const Cell cell : quota.cells)
            held += shares_[cell.index()][quota.digit.index()];
        const double step = quota.exact ? -std::log(held) : std::min(-std::log(held), -quota.scaling);
        const double factor = quota.exact ? 1 / held : std::exp(step);
        for (const Cell cell : quota.cells)
            shares_[cell.index()][quota.digit.index()] *= factor;
        quota.scaling += step;
        quota.drift += step;
        return step;
    }

    /// Tilts the cells towards higher or lower digits, by one step of Newton's method.
    double fit(Total& total)
    {
        double shortfall = total.total;
        double variance = 0.01;
        for (const Cell cell : total.cells) {
            double mean = 0;
            for (const Digit digit : options_[cell.index()]) {
                const double part = shares_[cell.index()][digit.index()] * digit.value();
                mean += part;
                variance += part * digit.value();
            }
            shortfall -= mean;
            variance -= mean * mean;
        }
        const double step = std::clamp(shortfall / variance, -0.5, 0.5);
        const double factor = std::exp(step);
        for (const Cell cell : total.cells) {
            double power = 1;
            for (double& share : shares_[cell.index()])
                share *= power *= factor;
            normalise(cell);
        }
        total.drift += step;
        return shortfall;
    }

    /// With each rule weighed by its drift, any solution scores at least what is owed. So there is none if the best
    /// digit of every cell falls short, and a digit that wastes more than there is to spare is in none.
    bool survivesDrift()
    {
        std::vector<Shares> scores(maxCells);
        constexpr double rounding = 1e-4;
        double spare = rounding;
        for (Quota& quota : quotas_) {
            const double weight = quota.exact ? quota.drift : std::min(quota.drift, 0.0);
            spare -= weight;
            for (const Cell cell : quota.cells)
                scores[cell.index()][quota.digit.index()] += weight;
            quota.drift = 0;
        }
        for (Total& total : totals_) {
            spare -= total.drift * total.total;
            for (const Cell cell : total.cells)
                for (const Digit digit : options_[cell.index()])
                    scores[cell.index()][digit.index()] += total.drift * digit.value();
            total.drift = 0;
        }
        std::array<double, maxCells> best{};
        for (const Cell cell : rules_.cells()) {
            double& most = best[cell.index()] = scores[cell.index()][options_[cell.index()].first().index()];
            for (const Digit digit : options_[cell.index()])
                most = std::max(most, scores[cell.index()][digit.index()]);
            spare += most;
        }
        if (spare < 0)
            return false;
        for (const Cell cell : rules_.cells())
            for (const Digit digit : options_[cell.index()])
                if (best[cell.index()] - scores[cell.index()][digit.index()] > spare) {
                    options_[cell.index()].erase(digit);
                    shares_[cell.index()][digit.index()] = 0;
                }
        return true;
    }

    const Rules& rules_;
    CellOptions options_;
    std::vector<Shares> shares_;
    std::vector<Quota> quotas_;
    std::vector<Total> totals_;
};

} // namespace

std::optional<CellOptions> relaxed(const Rules& rules, const CellOptions& options, std::uint64_t sweeps)
{
    return Relaxation(rules, options).run(sweeps);
}

} // namespace pasapas
