#include "core/explain/kinds.h"

#include "core/board/sums.h"
#include "core/explain/house_sums.h"

#include <algorithm>
#include <map>

namespace pasapas {

bool Kinds::hasUsualNumber(const Constraint& constraint, const Plan& plan)
{
    const auto usual = constraint.kind->numbers.usual;
    return usual != nullptr && constraint.number() == usual(plan.size);
}

Text Kinds::rule(const Constraint& constraint, const Plan& plan)
{
    const ConstraintKind& kind = *constraint.kind;
    const bool own = kind.ruleWithNumber != nullptr && !hasUsualNumber(constraint, plan);
    const char* usual = own ? kind.ruleWithNumber : kind.rule;
    return Composer(*Rules::classic(), {})
        .sentence(translated(kind.ruleAnyLook != nullptr && plan.annex.shows(constraint) ? kind.ruleAnyLook : usual),
                  {{"number", constraint.number()}, {"half", plan.size / 2}, {"highest", Digit(plan.size)}});
}

Text Kinds::rule(const ConstraintKind& kind, int size)
{
    Plan plan(size);
    plan.add(kind);
    return rule(plan.constraints().front(), plan);
}

std::vector<Kinds::Rule> Kinds::rulesOf(const Plan& plan)
{
    std::vector<Rule> rules;
    // Putting a rule into words takes long, and a plan may have it a thousand times.
    std::map<std::tuple<const ConstraintKind*, int, bool>, std::size_t> places;
    for (const Constraint& constraint : plan.constraints()) {
        const ConstraintKind& kind = *constraint.kind;
        const bool numbered = kind.ruleWithNumber != nullptr;
        const bool drawn = plan.annex.shows(constraint);
        const auto [place, first] = places.try_emplace({&kind, numbered ? constraint.number() : 0, drawn});
        if (first) {
            const Text text = rule(constraint, plan);
            place->second = std::ranges::find(rules, text.plain(), [](const Rule& said) { return said.text.plain(); }) -
                            rules.begin();
            if (place->second == rules.size())
                rules.push_back({&kind, text, !numbered || hasUsualNumber(constraint, plan), drawn});
        }
        rules[place->second].cells |= constraint.area();
    }
    return rules;
}

std::vector<Text> Kinds::listOf(const Holds& holds, const Composer& composer)
{
    std::map<Digit, int> counts;
    for (const Digit digit : holds.digits)
        ++counts[digit];
    std::vector<Text> items;
    items.reserve(counts.size());
    for (const auto& [digit, count] : counts)
        //: Items of a list.
        items.push_back(composer.phrase(count == 1   ? QStringLiteral("{the digit}")
                                        : count == 2 ? tr("{the digit} twice")
                                                     : tr("{the digit} {count} times"),
                                        {{"digit", digit}, {"count", count}}));
    return items;
}

Text Kinds::claim(const Rules& rules, const Relation& relation, const Composer& composer)
{
    if (!relation.stated())
        return HouseSums::derivation(rules, relation, composer);
    if (relation.claim == nullptr)
        return composer.sentence(tr("{sum} adds up to {total}."),
                                 {{"sum", relation.id}, {"total", relation.total().value()}});
    const std::vector<Cell>& cells = relation.cells;
    const Constraint& constraint = rules.plan().constraint(relation.origin);
    CellSet left{cells.front()};
    if (const auto* balance = std::get_if<Balance>(&relation.form)) {
        left = {};
        for (const Balance::Term& term : balance->terms)
            left |= term.weight > 0 ? CellSet::of(term.cells) : CellSet();
    }
    // For an indexer: the digit that it points to, and the one with which it points to the second cell.
    Digit home;
    Digit place;
    if (const auto* pair = std::get_if<Pair>(&relation.form))
        for (const Digit digit : rules.digits())
            if (const auto partner = pair->partnersOf(1, {digit}).only();
                partner && pair->partnersOf(0, {*partner}).only()) {
                home = digit;
                place = *partner;
            }
    const auto* holds = std::get_if<Holds>(&relation.form);
    const auto* cases = std::get_if<OneOf>(&relation.form);
    const House* house = rules.houseHolding(relation.area);
    return composer.sentence(translated(relation.claim),
                             {{"cells", relation.area, Role::Extra},
                              {"first", cells.front(), Role::Extra},
                              {"second", cells[cells.size() > 1 ? 1 : 0], Role::Extra},
                              {"last", cells.back(), Role::Extra},
                              {"left", left, Role::Extra},
                              {"right", relation.area - left, Role::Extra},
                              {"house", house != nullptr ? house->id : HouseId()},
                              {"number", constraint.number()},
                              {"numbers", holds != nullptr ? listOf(*holds, composer) : std::vector<Text>()},
                              {"target", cases != nullptr ? cases->target : 0},
                              {"home", home},
                              {"place", place},
                              {"half", rules.size() / 2},
                              {"highest", rules.digits().last()}});
}

Text Kinds::breach(const Rules& rules, const Grid& grid, Notation notation)
{
    for (const Relation& sum : rules.relations())
        if (const int found = totalOf(grid, sum.area);
            sum.claim == nullptr && grid.filled().contains(sum.area) && found != sum.total())
            return Composer(rules, notation)
                .sentence(tr("{sum} adds up to {found}, and should add up to {total}."),
                          {{"sum", sum.id}, {"found", found, Role::Clash}, {"total", sum.total().value()}});
    for (const Constraint& constraint : rules.plan().constraints())
        if (const CellSet cells = breachesOf(constraint, rules, grid) & grid.filled(); !cells.empty())
            return Composer(rules, notation)
                       .sentence(tr("A rule is broken in {cells}."), {{"cells", cells, Role::Clash}}) +
                   rule(constraint, rules.plan());
    return {};
}

QString Kinds::unread(const Plan& plan)
{
    if (plan.annex.free)
        return tr("Pas a Pas cannot read the rules of this board: it is not one square grid with the same digits, from "
                  "1 up, in every row and column.");
    QStringList names;
    for (const std::string& name : plan.unread)
        names << QString::fromStdString(name).left(40);
    if (names.isEmpty())
        return tr("The rules that Pas a Pas has read do not give this puzzle just one solution. Its setter's text or "
                  "drawings may state rules that have not been read.");
    return tr("This puzzle has %n rule(s) that Pas a Pas cannot read: %1.", nullptr, static_cast<int>(names.size()))
        .arg(names.mid(0, 20).join(QStringLiteral(", ")));
}

} // namespace pasapas
