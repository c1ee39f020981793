#include "core/logic/techniques/tallier.h"

#include "core/board/house_sums.h"
#include "core/logic/cost.h"

#include <utility>

namespace pasapas {
namespace {

/// A step has a line for each clue.
constexpr std::size_t mostCluesPacked = 6;
constexpr int mostClausesTold = 3;
/// In words. Nobody would see a longer one as one idea.
constexpr int longestTally = 160;

template <typename Offer>
void pack(std::span<const Offer> offers, const CellSet& taken, std::vector<Offer>& packed, int gain, int& tries,
          std::pair<int, std::vector<Offer>>& best)
{
    if (gain > best.first)
        best = {gain, packed};
    for (std::size_t index = 0; index < offers.size() && packed.size() < mostCluesPacked && tries > 0; ++index)
        if (const CellSet& cells = offers[index].known->piece.cells; !cells.intersects(taken)) {
            --tries;
            packed.push_back(offers[index]);
            pack(offers.subspan(index + 1), taken | cells, packed, gain + offers[index].gain, tries, best);
            packed.pop_back();
        }
}

} // namespace

std::pair<int, int> Tallier::Known::rangeIn(const Tally& tally) const
{
    // A whole is tried class by class, so the one wanted is nearly always the last.
    if (std::exchange(asked, tally.counted) != tally.counted)
        range = holdings.range(worthsOf({.counted = tally.counted}));
    return tally.most ? std::pair(-range.second, -range.first) : range;
}

const Tallier::Known* Tallier::known(const Tally::Piece& piece)
{
    std::vector<int> key;
    key.reserve(piece.relations.size() + piece.cells.size());
    for (const RelationId id : piece.relations)
        key.push_back(static_cast<int>(id) * maxCells * 2 + maxCells);
    for (const Cell cell : piece.cells)
        key.push_back(whole_.weights[cell.index()] * maxCells * 2 + cell.index());
    Budget::count(200);
    const auto [place, fresh] = known_.try_emplace(std::move(key));
    if (auto holdings = fresh ? Holdings::of(position_, piece, whole_) : std::nullopt)
        place->second = Known{piece, std::move(*holdings), std::ranges::any_of(piece.cells.toList(), [&](Cell cell) {
                                  return whole_.weights[cell.index()] * whole_.weights[piece.cells.first().index()] < 0;
                              })};
    return place->second ? &*place->second : nullptr;
}

void Tallier::tally(const Basis& whole, std::span<const DigitSet> classes)
{
    if (budget_.over())
        return;
    whole_ = equationOf(position_.rules(), whole);
    open_ = whole_.cells & position_.emptyCells();
    rests_.clear();
    const bool alone = whole.houses.size() + whole.others.size() <= 1;
    std::vector<const Known*> clues;
    for (Clue& clue : cluesOf(position_, open_))
        // Many wholes cut a clue, each in its own way, and it is seldom of use then.
        if (const Known* one =
                alone || open_.contains(clue.open) || (clue.relations.size() == 1 && (clue.open & open_).size() <= 3)
                    ? known({clue.open & open_, std::move(clue.relations)})
                    : nullptr)
            clues.push_back(one);
    if (open_.empty() || (clues.empty() && whole.others.empty() && whole.parts.empty()))
        return;
    for (const DigitSet digits : classes)
        for (const bool most : {false, true})
            tryWorths({whole, digits, most, {}}, clues);
}

void Tallier::tryWorths(Tally tally, const std::vector<const Known*>& clues)
{
    const Amounts worths = worthsOf(tally);
    const bool bySight = tally.counted.empty() || !tally.whole.others.empty();
    std::array<int, maxCells> alone; // NOLINT(cppcoreguidelines-pro-type-member-init): set before use.
    int spare = openWorthOf(position_, tally, whole_);
    for (const Cell cell : open_) {
        int least = maxCells * maxDigits;
        for (const Digit digit : position_.candidates(cell))
            least = std::min(least, whole_.weights[cell.index()] * worths[digit.index()]);
        spare -= alone[cell.index()] = least;
    }
    Budget::count(100 + 20 * open_.size());
    // Of two clues that ask the same, the smaller is plainer.
    constexpr int scale = 64;
    std::vector<Offer> offers;
    std::vector<const Known*> idle;
    for (const Known* clue : clues) {
        // To count across both sides is plain only where the cells are twins.
        if (!tally.counted.empty() && clue->straddles && clue->rangeIn(tally) != std::pair(0, 0) &&
            clue->piece.cells.size() > 2)
            continue;
        int gain = clue->rangeIn(tally).first;
        for (const Cell cell : clue->piece.cells)
            gain -= alone[cell.index()];
        if (gain > 0)
            offers.push_back(
                {clue, scale * gain - std::min(scale / 8, static_cast<int>(clue->piece.relations.size()))});
        else
            idle.push_back(clue);
    }
    std::ranges::stable_sort(offers, std::greater(), &Offer::gain);
    std::pair<int, std::vector<Offer>> best;
    std::vector<Offer> packed;
    int tries = 200;
    pack<Offer>(offers, {}, packed, 0, tries, best);
    spare -= (best.first + scale - 1) / scale;
    if (!bySight && spare > 1)
        return;
    Packing packing;
    CellSet taken;
    for (const Offer& offer : best.second) {
        packing.push_back(offer.known);
        taken |= offer.known->piece.cells;
    }
    const auto offer = [&](const Packing& some) {
        const auto all = completed(some, bySight);
        return all && addSteps(tally, *all);
    };
    if (offer(packing) || spare > 1)
        return;
    // A clue that asks nothing may still have a candidate that asks too much.
    for (const Known* clue : idle)
        if (!clue->piece.cells.intersects(taken) &&
            !clue->holdings.beyond(worths, clue->rangeIn(tally).first + spare).empty()) {
            packing.push_back(clue);
            offer(packing);
            return;
        }
}

std::optional<Tallier::Packing> Tallier::completed(Packing packing, bool bySight)
{
    Equation rest = whole_;
    rest.cells = open_;
    for (const Known* one : packing)
        rest.cells -= one->piece.cells;
    if (const auto met = std::ranges::find(rests_, rest.cells, &std::pair<CellSet, Packing>::first);
        bySight && met != rests_.end()) {
        packing.insert(packing.end(), met->second.begin(), met->second.end());
        return packing;
    }
    const auto clues = std::ssize(packing);
    Balance groups = rest.balance();
    if (bySight)
        position_.rules().group(groups);
    for (const Balance::Term& term : groups.terms) {
        if (const Known* group = bySight ? known({CellSet::of(term.cells)}) : nullptr) {
            packing.push_back(group);
            continue;
        }
        for (const Cell cell : term.cells)
            if (packing.emplace_back(known({{cell}})) == nullptr)
                return std::nullopt;
    }
    if (bySight)
        rests_.emplace_back(rest.cells, Packing(packing.begin() + clues, packing.end()));
    return packing;
}

std::vector<Step> Tallier::conclusionsOf(Tally tally, const Packing& packing, int spare) const
{
    const Amounts worths = worthsOf(tally);
    Packing tight = packing;
    std::erase_if(tight,
                  [&](const Known* one) { return one->rangeIn(tally).first + spare >= one->rangeIn(tally).second; });
    CellOptions lost{};
    CellSet losers;
    for (const Known* one : tight)
        for (const auto [cell, digit] : one->holdings.beyond(worths, one->rangeIn(tally).first + spare)) {
            lost[cell.index()].insert(digit);
            losers.insert(cell);
        }
    // A clause names the cells that lose the same digits, or keep the same.
    const auto kept = [&](Cell cell) { return position_.candidates(cell) - lost[cell.index()]; };
    std::vector<Step> steps;
    for (int clause = 0; !losers.empty(); ++clause) {
        if (clause % mostClausesTold == 0)
            steps.push_back({.evidence = tally});
        const Cell first = std::ranges::min(losers.toList(), {}, [&](Cell cell) { return kept(cell).size(); });
        for (const Cell cell : losers)
            if (lost[cell.index()] == lost[first.index()] || kept(cell) == kept(first)) {
                addRemovals(steps.back(), position_, {cell}, lost[cell.index()]);
                losers.erase(cell);
            }
    }
    for (const Known* one : steps.empty() ? tight : Packing()) {
        const auto [least, most] = one->rangeIn(tally);
        for (const Digit digit : one->holdings.needed(worths, least + spare) - one->holdings.needed(worths, most)) {
            tally.holders = position_.places(digit) & one->piece.cells;
            if (const CellSet targets = position_.rules().commonPeers(tally.holders) & position_.places(digit);
                !targets.empty())
                addRemovals(steps.emplace_back(Step{.evidence = tally}), position_, targets, {digit});
        }
    }
    return steps;
}

void Tallier::citeAll(Step& step, const Tally& tally) const
{
    const Rules& rules = position_.rules();
    for (const Tally::Piece& piece : tally.pieces)
        for (const RelationId id : piece.relations)
            cite(step, RulePremise{id});
    for (const auto& [sum, times] : tally.whole.parts)
        if (rules.relation(sum).area.intersects(position_.emptyCells()))
            cite(step, RulePremise{sum});
    for (const auto* houses : {&tally.whole.houses, &tally.whole.others})
        for (const HouseId id : *houses)
            for (const Digit digit :
                 position_.missing(rules.house(id)) & (tally.counted.empty() ? rules.digits() : tally.counted))
                cite(step, HousePremise{id, digit});
}

bool Tallier::addSteps(const Tally& bare, const Packing& packing)
{
    int spare = openWorthOf(position_, bare, whole_);
    for (const Known* one : packing)
        spare -= one->rangeIn(bare).first;
    std::vector<Step> steps = spare >= 0 ? conclusionsOf(bare, packing, spare) : std::vector<Step>();
    for (int before = 0; Step & step : steps) {
        auto& tally = std::get<Tally>(step.evidence);
        for (const Known* one : packing)
            tally.pieces.push_back({one->piece.cells, one->piece.relations, one->rangeIn(bare).first});
        citeAll(step, tally);
        step.technique = found_.technique();
        // Each removal makes up for a word, but a tally's own steps stay in their order.
        if (const int length = readingCost(position_, step); length < longestTally && !step.premises.empty())
            steps_.emplace(before = std::max(before, length - static_cast<int>(step.removals.size())), std::move(step));
    }
    return !steps.empty();
}

void Tallier::finish()
{
    for (auto& [length, step] : steps_)
        found_.add(std::move(step));
}

} // namespace pasapas
