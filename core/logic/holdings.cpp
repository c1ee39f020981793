#include "core/logic/holdings.h"

#include "core/board/budget.h"
#include "core/board/house_sums.h"
#include "core/board/sums.h"
#include "core/logic/sharing.h"
#include "core/logic/ways.h"

#include <limits>

namespace pasapas {
namespace {

constexpr int mostDigitsTried = 1000;
constexpr std::size_t mostHoldings = 130;

CellSet reachOf(const Position& position, const Tally::Piece& piece)
{
    CellSet cells = piece.cells;
    for (const RelationId id : piece.relations)
        cells |= position.rules().relation(id).area & position.emptyCells();
    return cells;
}

} // namespace

std::optional<Holdings> Holdings::of(const Position& position, const Tally::Piece& piece, const Equation& whole)
{
    const Rules& rules = position.rules();
    Holdings holdings;
    holdings.cells_ = reachOf(position, piece).toList();
    if (std::ssize(holdings.cells_) > mostCells)
        return std::nullopt;
    const int weight = whole.weights[piece.cells.first().index()];
    const bool even =
        std::ranges::all_of(piece.cells.toList(), [&](Cell cell) { return whole.weights[cell.index()] == weight; });
    bool listed = false;
    if (piece.relations.empty()) {
        assert(even && rules.allSeeEachOther(piece.cells));
        listed = holdings.addSets(position, piece.cells, weight, std::array{position.candidates(piece.cells)});
    } else if (const auto sets = even && piece.relations.size() == 1
                                     ? setsToShare(position, rules.relation(piece.relations.front()))
                                     : std::nullopt) {
        listed = holdings.addSets(position, piece.cells, weight, *sets);
    } else {
        listed =
            Ways(position, premisesOf(piece.relations)).fill(piece.cells, mostDigitsTried, [&](const CellOptions& way) {
                holdings.add(piece.cells, whole, way);
            });
    }
    return listed && !holdings.all_.empty() && holdings.all_.size() <= mostHoldings ? std::optional(std::move(holdings))
                                                                                    : std::nullopt;
}

Holdings::Holding& Holdings::holdingOf(const Amounts& counts)
{
    Budget::count(20 + std::ssize(all_));
    std::uint64_t key = 0;
    for (const std::int16_t count : counts)
        key = key * 17 + static_cast<std::uint64_t>(count);
    const auto same = std::ranges::find_if(all_.rbegin(), all_.rend(),
                                           [&](const Holding& one) { return one.key == key && one.counts == counts; });
    return same != all_.rend() ? *same : all_.emplace_back(Holding{counts, key});
}

void Holdings::add(const CellSet& counted, const Equation& whole, const CellOptions& way)
{
    Amounts counts{};
    for (const Cell cell : counted) {
        std::int16_t& count = counts[way[cell.index()].first().index()];
        count = static_cast<std::int16_t>(count + whole.weights[cell.index()]);
    }
    Holding& holding = holdingOf(counts);
    for (std::size_t index = 0; index < cells_.size(); ++index)
        holding.options[index] |= way[cells_[index].index()];
}

bool Holdings::addSets(const Position& position, const CellSet& counted, int weight, std::span<const DigitSet> sets)
{
    const CellSet others = CellSet::of(cells_) - counted;
    for (const DigitSet set : sets)
        for (const auto& [digits, total] : setsOfSize(counted.size())) {
            if (digits.bits() > set.bits())
                break;
            if (!set.contains(digits))
                continue;
            CellOptions usable{};
            if (!canShare(position, counted, digits, usable) ||
                (!others.empty() && !canShare(position, others, set - digits, usable)))
                continue;
            Amounts counts{};
            for (const Digit digit : digits)
                counts[digit.index()] = static_cast<std::int16_t>(weight);
            Holding& holding = holdingOf(counts);
            for (std::size_t index = 0; index < cells_.size(); ++index)
                holding.options[index] |= usable[cells_[index].index()];
            if (all_.size() > mostHoldings)
                return false;
        }
    return true;
}

std::pair<int, int> Holdings::range(const Amounts& worths) const
{
    Budget::count(4 * std::ssize(all_));
    std::pair range{std::numeric_limits<int>::max(), std::numeric_limits<int>::min()};
    for (const Holding& holding : all_) {
        const int worth = worthOf(holding.counts, worths);
        range = {std::min(range.first, worth), std::max(range.second, worth)};
    }
    return range;
}

std::vector<Candidate> Holdings::beyond(const Amounts& worths, int most) const
{
    Budget::count(10 * std::ssize(all_));
    std::array<std::array<DigitSet, mostCells>, 2> used{};
    for (const Holding& holding : all_) {
        auto& side = used[worthOf(holding.counts, worths) > most ? 1 : 0];
        std::ranges::transform(side, holding.options, side.begin(), std::bit_or());
    }
    std::vector<Candidate> dear;
    for (std::size_t index = 0; index < cells_.size(); ++index)
        for (const Digit digit : used[1][index] - used[0][index])
            dear.push_back({cells_[index], digit});
    return dear;
}

std::optional<int> Holdings::leastWith(Candidate candidate, const Amounts& worths) const
{
    const auto index = std::ranges::find(cells_, candidate.cell) - cells_.begin();
    std::optional<int> least;
    for (const Holding& holding : all_)
        if (const int worth = worthOf(holding.counts, worths);
            index == std::ssize(cells_) || holding.options[index].contains(candidate.digit))
            least = std::min(least.value_or(worth), worth);
    return least;
}

DigitSet Holdings::needed(const Amounts& worths, int most) const
{
    DigitSet digits = DigitSet::upTo(maxDigits);
    for (const Holding& holding : all_)
        for (const Digit digit : worthOf(holding.counts, worths) <= most ? digits : DigitSet())
            if (holding.counts[digit.index()] == 0)
                digits.erase(digit);
    return digits;
}

Amounts worthsOf(const Tally& tally)
{
    Amounts worths{};
    for (const Digit digit : DigitSet::upTo(maxDigits)) {
        const int worth = tally.counted.empty() ? digit.value() : tally.counted.contains(digit) ? 1 : 0;
        worths[digit.index()] = static_cast<std::int16_t>(tally.most ? -worth : worth);
    }
    return worths;
}

int openWorthOf(const Position& position, const Tally& tally, const Equation& whole)
{
    assert(tally.counted.empty() || (tally.whole.parts.empty() && !tally.whole.outside));
    const int houses = static_cast<int>(std::ssize(tally.whole.houses) - std::ssize(tally.whole.others));
    int worth = (tally.counted.empty() ? whole.total : houses * tally.counted.size()) * (tally.most ? -1 : 1);
    const Amounts worths = worthsOf(tally);
    for (const Cell cell : whole.cells - position.emptyCells())
        worth -= whole.weights[cell.index()] * worths[position.grid()[cell].index()];
    return worth;
}

bool tallyGives(const Position& position, const Step& step, const CellSet& changed)
{
    const auto& tally = std::get<Tally>(step.evidence);
    const Equation whole = equationOf(position.rules(), tally.whole);
    const Amounts worths = worthsOf(tally);
    int spare = openWorthOf(position, tally, whole);
    CellSet pieced;
    for (const Tally::Piece& piece : tally.pieces) {
        spare -= piece.least;
        pieced |= piece.cells;
    }
    if (pieced != (whole.cells & position.emptyCells()))
        return false;
    std::vector<Candidate> doubts = step.removals;
    for (const Tally::Piece& piece : tally.pieces) {
        const CellSet reach = reachOf(position, piece);
        const auto isWithin = [&reach](Candidate doubt) { return reach.contains(doubt.cell); };
        const bool holds = piece.cells.intersects(tally.holders);
        if (!reach.intersects(changed) && !holds && std::ranges::none_of(doubts, isWithin))
            continue;
        const auto holdings = Holdings::of(position, piece, whole);
        if (!holdings || holdings->range(worths).first < piece.least)
            return false;
        std::erase_if(doubts, [&](Candidate doubt) {
            return holds ? holdings->needed(worths, piece.least + spare).contains(doubt.digit) &&
                               position.rules().peers(doubt.cell).contains(position.places(doubt.digit) & piece.cells)
                         : holdings->leastWith(doubt, worths).value_or(piece.least + spare + 1) > piece.least + spare;
        });
    }
    return doubts.empty() && step.placements.empty();
}

} // namespace pasapas
