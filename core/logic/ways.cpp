#include "core/logic/ways.h"

#include "core/board/budget.h"
#include "core/board/narrowing.h"
#include "core/logic/sharing.h"

#include <algorithm>
#include <utility>

namespace pasapas {
namespace {

constexpr int mostDoubtsTried = 5;

/// Narrows by the relations, and by the digits that become certain, until nothing changes.
bool settle(const Rules& rules, std::span<const Relation* const> relations, const CellSet& open, CellOptions& options)
{
    // Options only shrink, so any change lowers this.
    const auto count = [&] {
        int all = 0;
        for (const Cell cell : open)
            all += static_cast<int>(options[cell.index()].bits());
        return all;
    };
    for (int before = -1, now = count(); now != before; before = std::exchange(now, count())) {
        Budget::count(100);
        for (const Cell cell : open) {
            const DigitSet own = options[cell.index()];
            if (own.empty())
                return false;
            for (const Cell peer : own.only() ? open& rules.peers(cell) : CellSet()) {
                options[peer.index()] -= own;
                if (options[peer.index()].empty())
                    return false;
            }
        }
        if (!std::ranges::all_of(relations, [&](const Relation* relation) { return narrow(*relation, options); }))
            return false;
    }
    return true;
}

} // namespace

Ways::Ways(const Position& position, std::span<const Premise> premises) : position_(position)
{
    const Rules& rules = position.rules();
    for (const Premise& premise : premises)
        if (const auto* kept = std::get_if<RulePremise>(&premise))
            relations_.push_back(&rules.relation(kept->relation));

        else if (const auto* held = std::get_if<HousePremise>(&premise))
            made_.push_back({position.places(rules.house(held->house), held->digit).toList(), Holds{{held->digit}}});
        else
            made_.push_back({{std::get<CellPremise>(premise).cell}, Mask{rules.digits()}});
    for (const Relation& relation : made_)
        relations_.push_back(&relation);
    for (const Relation* relation : relations_)
        for (const Cell cell : relation->cells) {
            usable_[cell.index()] = position.options(cell);
            open_.insert(cell);
        }
    open_ &= position.emptyCells();
    if (shareSets())
        return;
    possible_ = propagate(usable_);
    const CellSet doubts = possible_ ? doubtsIn(usable_) : CellSet();
    // Narrowing leaves nothing to try in a table of pairs.
    if (doubts.empty() || doubts.size() > mostDoubtsTried ||
        (relations_.size() == 1 && relations_.front()->cells.size() <= 2))
        return;
    CellOptions found{};
    for (const Cell cell : doubts)
        for (const Digit digit : usable(cell)) {
            if (found[cell.index()].contains(digit))
                continue;
            CellOptions tried = usable_;
            tried[cell.index()] = {digit};
            if (!search(tried, [this](const CellOptions& way) { return samples_.push_back(way), true; })) {
                usable_[cell.index()].erase(digit);
                continue;
            }
            for (const Cell other : doubts)
                found[other.index()] |= samples_.back()[other.index()];
        }
    possible_ = !samples_.empty();
}

bool Ways::shareSets()
{
    std::array<CellSet, 2> cells;
    std::array<std::vector<DigitSet>, 2> sets;
    if (relations_.size() > cells.size())
        return false;
    for (std::size_t index = 0; index < relations_.size(); ++index) {
        auto some = setsToShare(position_, *relations_[index]);
        cells[index] = relations_[index]->area & open_;
        if (!some || (index > 0 && !position_.rules().commonPeers(cells[0]).contains(cells[1])))
            return false;
        sets[index] = std::move(*some);
    }
    Budget::count(200);
    const auto keep = [&](int side, bool besideOther) {
        for (const Cell cell : cells[side])
            usable_[cell.index()] = {};
        std::erase_if(sets[side], [&](DigitSet digits) {
            const auto clashes = [digits](DigitSet theirs) { return theirs.intersects(digits); };
            return (besideOther && std::ranges::all_of(sets[1 - side], clashes)) ||
                   !canShare(position_, cells[side], digits, usable_);
        });
    };
    const bool two = relations_.size() > 1;
    keep(1, false);
    keep(0, two);
    keep(1, true);
    sets_ = std::move(sets[0]);
    possible_ = !sets_.empty();
    return true;
}

DigitSet Ways::needed() const
{
    DigitSet digits = sets_.empty() ? DigitSet() : sets_.front();
    for (const DigitSet set : sets_)
        digits &= set;
    return digits;
}

bool Ways::needsTrial(Candidate candidate) const
{
    DigitSet anywhere;
    for (const Cell cell : open_& relations_.front()->area)
        anywhere |= usable(cell);
    const DigitSet own = usable(candidate.cell);
    return !own.empty() && anywhere.contains(candidate.digit) && own.first() < candidate.digit &&
           candidate.digit < own.last();
}

bool Ways::propagate(CellOptions& options) const
{
    return settle(position_.rules(), relations_, open_, options);
}

CellSet Ways::doubtsIn(const CellOptions& options) const
{
    CellSet doubts;
    for (const Cell cell : open_)
        if (!options[cell.index()].only())
            doubts.insert(cell);
    return doubts;
}

template <typename Visit>
bool Ways::search(CellOptions options, Visit visit) const
{
    if (!propagate(options))
        return false;
    const CellSet doubts = doubtsIn(options);
    if (doubts.empty())
        return visit(options);
    for (const Cell cell = doubts.first(); const Digit digit : DigitSet(options[cell.index()])) {
        options[cell.index()] = {digit};
        if (search(options, visit))
            return true;
    }
    return false;
}

bool Ways::feasible(CellOptions options) const
{
    return propagate(options) && (doubtsIn(options).size() > mostDoubtsTried ||
                                  search(options, [](const CellOptions& /*way*/) { return true; }));
}

CellSet Ways::holdersOf(Digit digit) const
{
    CellSet holders;
    for (const Cell cell : open_)
        if (usable(cell).contains(digit))
            holders.insert(cell);
    return holders;
}

bool Ways::rulesOut(Candidate candidate) const
{
    const auto [cell, digit] = candidate;
    if (!possible_ || open_.contains(cell))
        return !possible_ || !usable(cell).contains(digit);
    const CellSet seen = open_ & position_.rules().peers(cell);
    if (!sets_.empty())
        return needed().contains(digit) && seen.contains(holdersOf(digit) & relations_.front()->area);
    const auto uses = [&seen, digit = digit](const CellOptions& way) {
        for (const Cell other : seen)
            if (way[other.index()].contains(digit))
                return true;
        return false;
    };
    if (!uses(usable_) || !std::ranges::all_of(samples_, uses))
        return false;
    CellOptions without = usable_;
    for (const Cell other : seen)
        without[other.index()].erase(digit);
    return !feasible(without);
}

std::vector<Candidate> Ways::ruledOutAround() const
{
    const Rules& rules = position_.rules();
    std::vector<Candidate> removals;
    // A digit that some way does without is not needed.
    DigitSet needed = !sets_.empty() ? this->needed() : possible_ ? position_.candidates(open_) : DigitSet();
    for (const CellOptions& way : samples_) {
        DigitSet used;
        for (const Cell cell : open_)
            used |= way[cell.index()];
        needed &= used;
    }
    if (const auto* pair = relations_.size() == 1 ? std::get_if<Pair>(&relations_.front()->form) : nullptr) {
        const std::vector<Cell>& cells = relations_.front()->cells;
        for (const Digit digit : needed)
            if (pair->partnersOf(0, usable(cells[0]).without(digit)).intersects(usable(cells[1]).without(digit)))
                needed.erase(digit);
    }
    for (const Digit digit : needed) {
        const CellSet holders = holdersOf(digit);
        CellSet near;
        for (const Cell cell : holders)
            near |= rules.peers(cell);
        // Cells that see the same holders share one answer.
        std::vector<std::pair<CellSet, bool>> answers;
        for (const Cell cell : (near & position_.places(digit)) - open_) {
            const CellSet seen = holders & rules.peers(cell);
            // One cell alone is narrowed to the digit, if it must have it.
            if (seen.only() && !usable(seen.first()).only())
                continue;
            auto answer = std::ranges::find(answers, seen, &std::pair<CellSet, bool>::first);
            if (answer == answers.end())
                answer = answers.insert(answer, {seen, rulesOut({cell, digit})});
            if (answer->second)
                removals.push_back({cell, digit});
        }
    }
    return removals;
}

std::optional<std::vector<CellOptions>> Ways::list(std::size_t most) const
{
    std::vector<CellOptions> ways;
    const auto add = [&](const CellOptions& way) { return ways.push_back(way), ways.size() > most; };
    if (possible_ && (doubtsIn(usable_).size() > mostDoubtsTried || search(usable_, add)))
        return std::nullopt;
    return ways;
}

bool Ways::fill(const CellSet& cells, int mostTried, const std::function<void(const CellOptions&)>& visit) const
{
    return !possible_ || fillFrom(usable_, cells, mostTried, visit);
}

bool Ways::fillFrom(const CellOptions& options, const CellSet& cells, int& left,
                    const std::function<void(const CellOptions&)>& visit) const
{
    std::optional<Cell> tightest;
    for (const Cell cell : cells)
        if (const int count = options[cell.index()].size();
            count > 1 && (!tightest || count < options[tightest->index()].size()))
            tightest = cell;
    if (!tightest)
        return visit(options), true;
    for (const Digit digit : options[tightest->index()]) {
        CellOptions tried = options;
        tried[tightest->index()] = {digit};
        if (--left < 0 || (propagate(tried) && !fillFrom(tried, cells, left, visit)))
            return false;
    }
    return true;
}

std::optional<CellOptions> Ways::given(const Position& position, const Relation& relation, Candidate supposed)
{
    CellOptions options{};
    for (const Cell cell : relation.cells) {
        options[cell.index()] = position.options(cell);
        if (cell == supposed.cell)
            options[cell.index()] = {supposed.digit};
        else if (position.rules().peers(cell).contains(supposed.cell))
            options[cell.index()].erase(supposed.digit);
        if (options[cell.index()].empty())
            return std::nullopt;
    }
    const std::array one{&relation};
    return settle(position.rules(), one, relation.area & position.emptyCells(), options) ? std::optional(options)
                                                                                         : std::nullopt;
}

} // namespace pasapas
