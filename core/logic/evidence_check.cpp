#include "core/logic/evidence_check.h"

#include "core/logic/catalogue.h"
#include "core/logic/exclusion.h"
#include "core/logic/techniques/choose.h"
#include "core/logic/techniques/links.h"

#include <algorithm>
#include <set>

namespace pasapas {

namespace {

class EvidenceCheck {
public:
    EvidenceCheck(const Position& position, const Step& step)
        : position_(position), rules_(position.rules()), step_(step)
    {
        for (const Premise& premise : step.premises) {
            if (const auto* held = std::get_if<HousePremise>(&premise)) {
                houses_.insert(held->house);
                digits_.insert(held->digit);
                const CellSet places = position.places(rules_.house(held->house), held->digit);
                twice_ |= places_ & places;
                places_ |= places;
            } else if (const auto* filled = std::get_if<CellPremise>(&premise)) {
                cells_.insert(filled->cell);
            }
        }
    }

    bool holds() const
    {
        switch (familyOf(step_.technique)) {
        case Family::Single: return single();
        case Family::Sum: return sum();
        case Family::Rule: return rule();
        case Family::Line: return std::holds_alternative<Classes>(step_.evidence) && constraintsGive(position_, step_);
        case Family::Tally: return std::holds_alternative<Tally>(step_.evidence);
        case Family::Unknown:
            return std::holds_alternative<Unknown>(step_.evidence) && constraintsGive(position_, step_);
        case Family::LockedDigit: return with(&EvidenceCheck::lockedDigit);
        case Family::NakedSubset: return with(&EvidenceCheck::nakedSubset);
        case Family::HiddenSubset: return hiddenSubset();
        case Family::Fish: return with(&EvidenceCheck::fish);
        case Family::Chain:
        case Family::RemotePair: return with(&EvidenceCheck::chain);
        case Family::Blossom: return with(&EvidenceCheck::blossom);
        case Family::Colouring: return with(&EvidenceCheck::colouring);
        case Family::Medusa: return with(&EvidenceCheck::medusa);
        case Family::SueDeCoq: return with(&EvidenceCheck::crossing);
        case Family::Rectangle: return with(&EvidenceCheck::rectangle);
        case Family::Bug: return cells_ == position_.emptyCells();
        case Family::Net: return std::holds_alternative<Net>(step_.evidence);
        }
        return false;
    }

private:
    template <typename Kind>
    bool with(bool (EvidenceCheck::*check)(const Kind&) const) const
    {
        const auto* evidence = std::get_if<Kind>(&step_.evidence);
        return evidence != nullptr && (this->*check)(*evidence);
    }

    template <typename Test>
    bool onlyRemoves(Test test) const
    {
        return step_.placements.empty() && std::ranges::all_of(step_.removals, test);
    }

    int size() const { return static_cast<int>(step_.premises.size()); }
    bool hasItsSize() const { return size() == rowOf(step_.technique).leastPremises; }
    const CellSet& cellsIn(HouseId house) const { return rules_.house(house).cells; }

    bool clash(const Node& a, const Node& b) const
    {
        for (const Cell one : a.cells)
            for (const Cell other : b.cells)
                if (!rules_.clash({one, a.digit}, {other, b.digit}))
                    return false;
        return true;
    }
    bool clash(const Node& node, Candidate candidate) const
    {
        return clash(node, Node{{candidate.cell}, candidate.digit});
    }

    bool single() const
    {
        if (size() != 1 || !step_.removals.empty() || optionsOf(position_, step_.premises.front()) != step_.placements)
            return false;
        if (houses_.empty())
            return step_.technique == Technique::BasicFiller;
        const House& house = rules_.house(*houses_.begin());
        return step_.technique == Technique::DeepFiller ||
               (step_.technique == Technique::CrossHatch && house.kind == HouseKind::Box) ||
               (step_.technique == Technique::FullHouse && (house.cells & position_.emptyCells()).only());
    }

    bool sum() const
    {
        if (!hasItsSize() || isChoice(step_.premises.front()))
            return false;
        const Relation& first = relationOf(rules_, step_.premises.front());
        return first.balance() != nullptr && (size() > 1 || first.stated() == (step_.technique != Technique::HouseSum));
    }

    bool rule() const
    {
        const Premise& first = step_.premises.front();
        const CellSet own = cellsOf(rules_, first);
        const auto within = [&own](Candidate concluded) { return own.contains(concluded.cell); };
        if (step_.technique == Technique::RulePointing)
            return std::holds_alternative<HousePremise>(first) && step_.placements.empty() &&
                   constraintsGive(position_, step_);
        if (!hasItsSize() || (size() == 1 ? !std::holds_alternative<RulePremise>(first) : isChoice(first)))
            return false;
        return step_.technique == Technique::RuleMustHold
                   ? onlyRemoves(std::not_fn(within))
                   : std::ranges::all_of(step_.placements, within) && std::ranges::all_of(step_.removals, within);
    }

    /// Whether the first rules out the second: by sight, or by a rule that the step cites.
    bool joins(const Node& a, const Node& b) const
    {
        if (clash(a, b))
            return true;
        const auto rule = ruleBetween(position_, a, b);
        return rule && std::ranges::count(step_.premises, *rule) > 0;
    }

    bool lockedDigit(const Cover& cover) const
    {
        return hasItsSize() && houses_.size() == 1 && cover.houses.size() == 1 &&
               rules_.house(*houses_.begin()).isLine() == (step_.technique == Technique::Claiming) &&
               cellsIn(cover.houses.front()).contains(places_) && onlyRemoves([&](Candidate removed) {
                   return digits_.contains(removed.digit) &&
                          (cellsIn(cover.houses.front()) - places_).contains(removed.cell);
               });
    }

    bool nakedSubset(const Cover& cover) const
    {
        const DigitSet digits = position_.candidates(cells_);
        return hasItsSize() && cells_.size() == size() && digits.size() == size() && cover.houses.size() == 1 &&
               cellsIn(cover.houses.front()).contains(cells_) && onlyRemoves([&](Candidate removed) {
                   return digits.contains(removed.digit) && housemates(rules_, cells_).contains(removed.cell);
               });
    }

    bool hiddenSubset() const
    {
        return hasItsSize() && houses_.size() == 1 && digits_.size() == size() && places_.size() == size() &&
               onlyRemoves([&](Candidate c) { return places_.contains(c.cell) && !digits_.contains(c.digit); });
    }

    bool fish(const Cover& cover) const
    {
        CellSet covered;
        for (const HouseId house : cover.houses)
            covered |= cellsIn(house);
        return (hasItsSize() || step_.technique == Technique::ComplexFish) && digits_.only() &&
               std::ssize(cover.houses) == size() && cover.fins == ((places_ - covered) | twice_) &&
               onlyRemoves([&](Candidate removed) {
                   return (covered - places_).contains(removed.cell) && digits_.contains(removed.digit) &&
                          clash({cover.fins, removed.digit}, removed);
               });
    }

    /// Whether one end of a link must be true, for the reason that it gives, and the step cites that reason.
    bool isStrong(const Link& link) const
    {
        if (link.from.cells.empty() || link.to.cells.empty())
            return false;
        if (link.house)
            return link.from.digit == link.to.digit && !link.from.cells.intersects(link.to.cells) &&
                   position_.places(rules_.house(*link.house), link.from.digit) == (link.from.cells | link.to.cells) &&
                   std::ranges::count(step_.premises, Premise(HousePremise{*link.house, link.from.digit})) > 0;
        return link.from.digit != link.to.digit && cells_.contains(link.cells) &&
               rules_.houseHolding(link.cells) != nullptr &&
               position_.candidates(link.cells).size() == link.cells.size() + 1 &&
               link.from.cells == (link.cells & position_.places(link.from.digit)) &&
               link.to.cells == (link.cells & position_.places(link.to.digit));
    }

    /// In a loop one side of every joint is true, and every set of cells keeps its other digits.
    bool loopRulesOut(const std::vector<Link>& links, Candidate removed) const
    {
        for (std::size_t index = 0; index < links.size(); ++index) {
            const Link& link = links[index];
            const Node kept{link.cells & position_.places(removed.digit), removed.digit};
            if ((clash(link.to, removed) && clash(links[(index + 1) % links.size()].from, removed)) ||
                (!kept.cells.empty() && kept != link.from && kept != link.to && clash(kept, removed)))
                return true;
        }
        return false;
    }

    bool chain(const Chain& chain) const
    {
        const std::vector<Link>& links = chain.links;
        if (links.empty() || !std::ranges::all_of(links, [this](const Link& link) { return isStrong(link); }) ||
            std::ranges::adjacent_find(links, [this](const Link& a, const Link& b) { return !joins(a.to, b.from); }) !=
                links.end())
            return false;
        const Node& first = links.front().from;
        const Node& last = links.back().to;
        if (familyOf(step_.technique) == Family::RemotePair)
            return links.size() % 2 == 0 && position_.candidates(cells_).size() == 2 && onlyRemoves([&](Candidate c) {
                       return position_.candidates(cells_).contains(c.digit) &&
                              clash({first.cells | last.cells, c.digit}, c);
                   });
        if (!step_.placements.empty())
            return step_.removals.empty() && first == last && first.cells.only() &&
                   step_.placements == std::vector{Candidate{first.cells.first(), first.digit}};
        std::vector<std::pair<Node, Node>> ends = otherEnds(position_, links);
        ends.emplace_back(first, last);
        return (!chain.loop || clash(last, first)) && onlyRemoves([&](Candidate removed) {
                   return std::ranges::any_of(ends,
                                              [&](const std::pair<Node, Node>& both) {
                                                  return joins(both.first, Node::of(removed)) &&
                                                         joins(both.second, Node::of(removed));
                                              }) ||
                          (chain.loop && loopRulesOut(links, removed));
               });
    }

    bool blossom(const Blossom& blossom) const
    {
        if (step_.removals.empty() || !cells_.contains(blossom.stem))
            return false;
        Node holders{position_.places(step_.removals.front().digit) & CellSet{blossom.stem},
                     step_.removals.front().digit};
        DigitSet followed;
        for (const Link& petal : blossom.petals) {
            if (!isStrong(petal) || petal.to.digit != holders.digit ||
                !clash(petal.from, Candidate{blossom.stem, petal.from.digit}))
                return false;
            followed.insert(petal.from.digit);
            holders.cells |= petal.to.cells;
        }
        return followed == position_.candidates(blossom.stem).without(holders.digit) &&
               onlyRemoves([&](Candidate removed) { return clash(holders, removed); });
    }

    bool colouring(const Colours& colours) const
    {
        const auto& cells = colours.cells;
        const bool paired = std::ranges::all_of(houses_, [&](HouseId house) {
            const CellSet ends = cellsIn(house) & position_.places(digits_.first());
            return ends.size() == 2 && ((ends.intersects(cells[0]) && ends.intersects(cells[1])) ||
                                        (ends.intersects(cells[2]) && ends.intersects(cells[3])));
        });
        // Each cluster is a tree of such pairs.
        const int clusters = cells[2].empty() ? 1 : 2;
        if (!digits_.only() || !paired || places_ != (cells[0] | cells[1] | cells[2] | cells[3]) ||
            cells[0].size() + cells[1].size() + cells[2].size() + cells[3].size() != size() + clusters)
            return false;
        const auto sees = [&](const CellSet& some, int colour) {
            for (const Cell cell : some)
                if (rules_.peers(cell).intersects(cells[colour]))
                    return true;
            return false;
        };
        return onlyRemoves([&](Candidate removed) {
            switch (colours.way) {
            case Colours::Way::Trap: return sees({removed.cell}, 0) && sees({removed.cell}, 1);
            case Colours::Way::Wrap: return cells[0].contains(removed.cell) && sees(cells[0], 0);
            case Colours::Way::Bridge: return sees(cells[0], 2) && sees({removed.cell}, 1) && sees({removed.cell}, 3);
            case Colours::Way::Squeezed: break;
            }
            return cells[0].contains(removed.cell) && sees(cells[0], 2) && sees(cells[0], 3);
        });
    }

    bool medusa(const Medusa& medusa) const
    {
        const auto& colours = medusa.colours;
        const auto has = [&](int colour, Candidate c) { return std::ranges::count(colours[colour], c) > 0; };
        const auto hits = [&](int colour, Candidate c) {
            return std::ranges::any_of(colours[colour], [&](Candidate own) { return rules_.clash(own, c); });
        };
        std::set<Candidate> tied;
        for (const Link& link : medusa.links) {
            const Candidate from = link.from.candidate();
            const Candidate to = link.to.candidate();
            if (tied.empty())
                tied.insert(from);
            if (!isStrong(link) || !link.from.cells.only() || !link.to.cells.only() || !rules_.clash(from, to) ||
                !tied.contains(from) || !tied.insert(to).second ||
                !((has(0, from) && has(1, to)) || (has(1, from) && has(0, to))))
                return false;
        }
        const auto isHit = [&](Candidate c) { return hits(0, c); };
        const bool refuted = medusa.way == Medusa::Way::Wrap
                                 ? std::ranges::any_of(colours[0], isHit)
                                 : cells_.contains(medusa.emptied) &&
                                       std::ranges::all_of(optionsOf(position_, CellPremise{medusa.emptied}), isHit);
        return tied.size() == colours[0].size() + colours[1].size() && onlyRemoves([&](Candidate removed) {
                   return medusa.way == Medusa::Way::Trap ? hits(0, removed) && hits(1, removed)
                                                          : refuted && has(0, removed);
               });
    }

    bool crossing(const Crossing& crossing) const
    {
        const auto counts = [&crossing, this](Candidate candidate) {
            return (cellsIn(crossing.houses[0]).contains(candidate.cell) &&
                    crossing.digits[0].contains(candidate.digit)) ||
                   (cellsIn(crossing.houses[1]).contains(candidate.cell) &&
                    crossing.digits[1].contains(candidate.digit));
        };
        for (const Premise& premise : step_.premises)
            if (!std::ranges::all_of(optionsOf(position_, premise), counts))
                return false;
        // A digit that they hold only where the houses cross is used up in both.
        const auto crosses = [&crossing, this](Candidate removed) {
            return crossing.digits[0].contains(removed.digit) &&
                   cellsIn(crossing.houses[1])
                       .contains((cells_ & position_.places(removed.digit)) | CellSet{removed.cell});
        };
        return crossing.digits[0].size() + crossing.digits[1].size() == cells_.size() &&
               onlyRemoves([&](Candidate c) { return !cells_.contains(c.cell) && (counts(c) || crosses(c)); });
    }

    bool rectangle(const Rectangle& rectangle) const
    {
        const DigitSet extras = position_.candidates(rectangle.corners) - rectangle.digits;
        CellSet roof;
        for (const Digit extra : extras)
            roof |= position_.places(extra) & rectangle.corners;
        const CellSet helpers = cells_ - rectangle.corners;
        const DigitSet subset = extras | position_.candidates(helpers);
        if (!cells_.contains(rectangle.corners & position_.emptyCells()))
            return false;
        return onlyRemoves([&](Candidate removed) {
            switch (rectangle.way) {
            case Rectangle::Way::OneCorner:
                return roof.only() == removed.cell && rectangle.digits.contains(removed.digit);
            case Rectangle::Way::OneDigit: return extras.only() && clash({roof, extras.first()}, removed);
            case Rectangle::Way::Subset:
                return subset.size() == helpers.size() + 1 && subset.contains(removed.digit) &&
                       rules_.houseHolding(roof | helpers | CellSet{removed.cell}) != nullptr;
            case Rectangle::Way::HeldDigit: break;
            }
            return digits_.only() && rectangle.digits.contains(digits_) && rectangle.corners.contains(places_) &&
                   rectangle.corners.contains(removed.cell);
        });
    }

    const Position& position_;
    const Rules& rules_;
    const Step& step_;
    CellSet cells_; ///< Those cited.
    std::set<HouseId> houses_;
    DigitSet digits_; ///< Those cited with a house,
    CellSet places_;  ///< and where they can go in it.
    CellSet twice_;   ///< Those that are cited more than once.
};

} // namespace

bool evidenceHolds(const Position& position, const Step& step)
{
    if (hidesSingle(position, step))
        return false;
    if (step.placements.empty() || step.removals.empty() || familyOf(step.technique) == Family::Net)
        return EvidenceCheck(position, step).holds();
    return step.placements == decidedBy(position, step) && EvidenceCheck(position, withoutDecided(step)).holds();
}

} // namespace pasapas
