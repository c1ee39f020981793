#include "core/logic/techniques/unknown_digit.h"

#include <map>

namespace pasapas {
namespace {

constexpr std::size_t mostHops = 5;

/// Where the digit of one cell is known to be, and known not to be.
class Whereabouts {
public:
    Whereabouts(const Position& position, Cell origin)
        : position_(position),
          rules_(position.rules()),
          digits_(position.candidates(origin)),
          unknown_{origin, {}},
          same_{origin},
          barred_(rules_.peers(origin))
    {
    }

    const Unknown& unknown() const { return unknown_; }

    /// Nothing if that house or relation says nothing yet.
    CellSet placesBy(const std::variant<HouseId, RelationId>& reason) const
    {
        Budget::count(60);
        CellSet places;
        if (const auto* house = std::get_if<HouseId>(&reason)) {
            const CellSet& cells = rules_.house(*house).cells;
            for (const Cell cell : cells.intersects(same_) ? CellSet() : cells - barred_)
                if (position_.options(cell).intersects(digits_))
                    places.insert(cell);
        } else if (const Relation& twins = rules_.relation(std::get<RelationId>(reason));
                   twins.area.intersects(same_)) {
            places = twins.area - same_;
        }
        return position_.emptyCells().contains(places) ? places : CellSet();
    }

    /// Whether it would learn anything from there being the digit in one of those cells.
    bool isNews(const CellSet& places) const
    {
        return places.only() ||
               (!places.empty() && !barred_.contains(rules_.commonPeers(places) & position_.emptyCells()));
    }

    void follow(const Unknown::Hop& hop)
    {
        unknown_.hops.push_back(hop);
        barred_ |= rules_.commonPeers(hop.cells);
        same_ |= hop.cells.only() ? hop.cells : CellSet();
    }

    /// What it comes to if the digit is in one of those cells.
    Step stepBy(const CellSet& places) const
    {
        Step step;
        const DigitSet room = position_.candidates(places);
        if (!places.empty() && room.intersects(digits_)) {
            addRemovals(step, position_, same_, digits_ - room);
            addRemovals(step, position_, places.only() ? places : CellSet(), room - digits_);
        }
        return step;
    }

private:
    const Position& position_;
    const Rules& rules_;
    DigitSet digits_;
    Unknown unknown_;
    CellSet same_;
    CellSet barred_;
};

/// The step that those hops make, if the last one concludes anything.
Step stepAlong(const Position& position, const Unknown& unknown)
{
    Whereabouts known(position, unknown.origin);
    Step step;
    for (const Unknown::Hop& hop : unknown.hops) {
        if (known.placesBy(hop.reason) != hop.cells)
            return {};
        step = known.stepBy(hop.cells);
        known.follow(hop);
    }
    cite(step, CellPremise{unknown.origin});
    for (const auto& [reason, cells] : unknown.hops) {
        const auto* house = std::get_if<HouseId>(&reason);
        for (const Digit digit :
             house != nullptr ? position.candidates(unknown.origin) & position.missing(position.rules().house(*house))
                              : DigitSet())
            cite(step, HousePremise{*house, digit});
        if (house == nullptr)
            cite(step, RulePremise{std::get<RelationId>(reason)});
    }
    step.evidence = unknown;
    return step;
}

Step withFewestHops(const Position& position, Unknown unknown)
{
    for (auto index = std::ssize(unknown.hops) - 1; index-- > 0;) {
        Unknown shorter = unknown;
        shorter.hops.erase(shorter.hops.begin() + index);
        if (!stepAlong(position, shorter).removals.empty())
            unknown = std::move(shorter);
    }
    return unknown.hops.size() <= mostHops ? stepAlong(position, unknown) : Step();
}

bool isEquality(const Rules& rules, const Pair& pair)
{
    for (const Digit digit : rules.digits())
        if (pair.partnersOf(0, {digit}) != DigitSet{digit})
            return false;
    return true;
}

std::vector<std::variant<HouseId, RelationId>> reasonsOf(const Rules& rules)
{
    std::vector<std::variant<HouseId, RelationId>> reasons;
    for (const Relation& relation : rules.relations())
        if (const auto* pair = std::get_if<Pair>(&relation.form); pair != nullptr && isEquality(rules, *pair))
            reasons.emplace_back(relation.id);
    for (const House& house : rules.houses())
        reasons.emplace_back(house.id);
    return reasons;
}

} // namespace

bool unknownGives(const Position& position, const Step& step)
{
    const Step same = stepAlong(position, std::get<Unknown>(step.evidence));
    return std::ranges::all_of(same.premises,
                               [&step](const Premise& used) { return std::ranges::count(step.premises, used) > 0; }) &&
           std::ranges::all_of(step.removals,
                               [&same](Candidate removed) { return std::ranges::count(same.removals, removed) > 0; });
}

void findUnknownDigits(const Position& position, StepSink& found)
{
    const Rules& rules = position.rules();
    if (rules.plan().constraints().empty() && rules.plan().regions.empty())
        return;
    const auto reasons = reasonsOf(rules);
    std::multimap<std::size_t, Step> steps;
    for (const Cell origin : position.emptyCells()) {
        Whereabouts known(position, origin);
        for (bool more = !found.satisfied(); more;) {
            std::optional<Unknown::Hop> next;
            for (const auto& reason : reasons) {
                const Unknown::Hop hop{reason, known.placesBy(reason)};
                if (!known.stepBy(hop.cells).removals.empty()) {
                    Unknown ended = known.unknown();
                    ended.hops.push_back(hop);
                    if (Step step = withFewestHops(position, std::move(ended)); !step.removals.empty())
                        steps.emplace(std::get<Unknown>(step.evidence).hops.size(), std::move(step));
                    more = false;
                } else if (known.isNews(hop.cells) && (!next || hop.cells.size() < next->cells.size())) {
                    next = hop;
                }
            }
            if (next)
                known.follow(*next);
            more = more && next;
        }
    }
    for (auto& [length, step] : steps)
        found.add(std::move(step));
}

} // namespace pasapas
