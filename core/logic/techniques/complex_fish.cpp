#include "core/logic/techniques/complex_fish.h"

#include <algorithm>
#include <set>
#include <utility>

namespace pasapas {
namespace {

using HouseList = std::vector<const House*>;

/// Whether the digit can be given a place in each of the houses, among those places.
bool canBePlaced(const Rules& rules, const HouseList& houses, const CellSet& places, const CellSet& taken,
                 const Budget& budget)
{
    Budget::count(10 * std::ssize(houses));
    std::optional<CellSet> tightest;
    for (const House* house : houses)
        if (const CellSet left = house->cells & places;
            !house->cells.intersects(taken) && (!tightest || left.size() < tightest->size()))
            tightest = left;
    if (!tightest || budget.over())
        return true;
    for (const Cell cell : *tightest)
        if (canBePlaced(rules, houses, places.without(cell) - rules.peers(cell), taken | CellSet{cell}, budget))
            return true;
    return false;
}

/// Were the target true, some houses that share no place would be left with all their places in fewer houses. Those are
/// the base and the cover. One of the target's own houses completes the cover, and what else it rules out are the fins.
class FishSearch {
public:
    FishSearch(const Position& position, Candidate target, const HouseList& needy)
        : position_(position),
          rules_(position.rules()),
          target_(target),
          left_(position.places(target.digit).without(target.cell) - rules_.peers(target.cell))
    {
        for (const House* house : needy)
            if (!house->cells.contains(target.cell) && house->cells.intersects(left_) &&
                position.places(*house, target.digit).size() > 1)
                usable_.push_back(house);
    }

    std::optional<Step> ofSize(int size)
    {
        size_ = size;
        chooseBase(0, {});
        return std::exchange(found_, std::nullopt);
    }

private:
    void chooseBase(std::size_t from, const CellSet& places)
    {
        for (std::size_t next = from; next < usable_.size() && !found_; ++next) {
            const CellSet more = usable_[next]->cells & left_;
            if (more.intersects(places))
                continue;
            base_.push_back(usable_[next]);
            if (std::ssize(base_) == size_)
                chooseCover(places | more);
            else
                chooseBase(next + 1, places | more);
            base_.pop_back();
        }
    }

    void chooseCover(const CellSet& uncovered)
    {
        Budget::count(12);
        if (uncovered.empty() || std::ssize(cover_) == size_ - 1) {
            if (uncovered.empty() && std::ssize(cover_) == size_ - 1)
                complete();
            return;
        }
        for (const HouseId id : rules_.housesOf(uncovered.first()))
            if (const House& house = rules_.house(id); !found_ && std::ranges::count(base_, &house) == 0) {
                cover_.push_back(id);
                chooseCover(uncovered - house.cells);
                cover_.pop_back();
            }
    }

    void complete()
    {
        Step step;
        CellSet places;
        CellSet twice;
        for (const House* house : base_) {
            cite(step, HousePremise{house->id, target_.digit});
            twice |= places & house->cells;
            places |= position_.places(*house, target_.digit);
        }
        CellSet covered;
        for (const HouseId id : cover_)
            covered |= rules_.house(id).cells;
        const HouseId own = std::ranges::max(rules_.housesOf(target_.cell), {}, [&](HouseId id) {
            return std::pair(((places - covered - twice) & rules_.house(id).cells).size(), rules_.house(id).isLine());
        });
        covered |= rules_.house(own).cells;
        Cover cover{cover_, (places - covered) | twice};
        cover.houses.push_back(own);
        std::ranges::sort(cover.houses);
        addRemovals(step, position_,
                    (covered - places) & (cover.fins.empty() ? rules_.cells() : rules_.commonPeers(cover.fins)),
                    {target_.digit});
        step.evidence = std::move(cover);
        if (shapeOf(rules_, step) != FishShape::Basic)
            found_ = std::move(step);
    }

    const Position& position_;
    const Rules& rules_;
    Candidate target_;
    CellSet left_;
    HouseList usable_;
    int size_ = 0;
    HouseList base_;
    std::vector<HouseId> cover_;
    std::optional<Step> found_;
};

} // namespace

FishShape shapeOf(const Rules& rules, const Step& fish)
{
    std::set<HouseKind> base;
    std::set<HouseKind> cover;
    for (const Premise& premise : fish.premises)
        base.insert(rules.house(std::get<HousePremise>(premise).house).kind);
    for (const HouseId id : std::get<Cover>(fish.evidence).houses)
        cover.insert(rules.house(id).kind);
    const bool boxes = base.erase(HouseKind::Box) + cover.erase(HouseKind::Box) > 0;
    if (base.size() > 1 || cover.size() > 1 || (base == cover && !base.empty()))
        return FishShape::Mutant;
    return boxes ? FishShape::Franken : FishShape::Basic;
}

void findComplexFish(const Position& position, StepSink& found)
{
    const Rules& rules = position.rules();
    std::vector<std::pair<Candidate, FishSearch>> searches;
    for (const Digit digit : rules.digits()) {
        HouseList needy;
        for (const House& house : rules.houses())
            if (position.missing(house).contains(digit))
                needy.push_back(&house);
        // No fish rules out a place that some way of placing the digit takes, and that is nearly every place.
        for (const Cell cell : position.places(digit))
            if (!canBePlaced(rules, needy, position.places(digit).without(cell) - rules.peers(cell), {cell},
                             found.budget()))
                searches.emplace_back(Candidate{cell, digit}, FishSearch(position, {cell, digit}, needy));
    }
    const int largest = rules.size() <= 9 ? 5 : 4;
    std::set<Candidate> settled;
    for (int size = 2; size <= largest; ++size)
        for (auto& [target, search] : searches)
            if (auto step = found.satisfied() || settled.contains(target) ? std::nullopt : search.ofSize(size)) {
                settled.insert(step->removals.begin(), step->removals.end());
                found.add(std::move(*step));
            }
}

} // namespace pasapas
