#include "core/explain/teller.h"

#include "core/explain/set_pictures.h"
#include "core/logic/trim.h"

#include <QLocale>

#include <algorithm>
#include <map>
#include <set>

namespace pasapas {

Teller::Teller(const Trail& before, const Voice& spoken)
    : trail(before),
      position(before.position()),
      rules(position.rules()),
      voice(spoken),
      composer(rules, spoken.notation)
{
}

Explanation Teller::openingOf(const Event& event)
{
    const EventKind kind = kindOf(event);
    const Technique technique = techniqueOf(event).value_or(Technique());
    Explanation told{.title = Names::event(kind, technique), .remark = Names::alsoCalled(kind, technique)};
    const Role role = kind == EventKind::Guess ? Role::Guess : Role::Placed;
    for (const Candidate placed : placementsOf(event)) {
        told.highlights.digits.push_back({placed, role});
        told.highlights.frames.push_back({{placed.cell}, role});
    }
    for (const Candidate removed : removalsOf(event))
        told.highlights.candidates.push_back({removed, Role::Removed});
    return told;
}

void Teller::showCell(Cell cell, Explanation& told) const
{
    DigitSet unexplained = rules.digits();
    for (const HouseId id : rules.housesOf(cell)) {
        const House& house = rules.house(id);
        const Role role = roleOf(house.kind);
        CellSet blockers;
        for (const Cell other : house.cells - position.emptyCells())
            if (unexplained.contains(position.grid()[other]))
                blockers.insert(other);
        unexplained &= position.missing(house);
        told.highlights.houses.push_back(id);
        told.highlights.rings.push_back({blockers, role});
    }
    told.picture = SetPictures(trail, voice.notation).ofCell(cell);
}

std::vector<HouseId> Teller::showBlockers(HousePremise premise, Highlights& marks) const
{
    marks.houses.push_back(premise.house);
    std::vector<HouseId> blocking;
    const CellSet copies = position.grid().cellsWith(premise.digit);
    // The house that blocks most goes first, so that the picture has as few lines as it can.
    for (CellSet open = rules.house(premise.house).cells & position.emptyCells();;) {
        const House* best = nullptr;
        int most = 0;
        for (const House& house : rules.houses())
            if (const int blocked = (house.cells & open).size(); blocked > most && house.cells.intersects(copies)) {
                best = &house;
                most = blocked;
            }
        if (best == nullptr)
            break;
        const Cell copy = (best->cells & copies).first();
        marks.rings.push_back({{copy}, roleOf(best->kind)});
        if (best->isLine())
            marks.lines.push_back(best->id);
        else
            marks.tints.push_back({best->cells, Role::Box});
        blocking.push_back(best->id);
        open -= best->cells;
    }
    std::ranges::sort(blocking);
    return blocking;
}

Picture Teller::candidateRows(HousePremise premise) const
{
    return SetPictures(trail, voice.notation).ofDigit(premise);
}

Text Teller::showGroupMates(const Premise& premise, Highlights& marks) const
{
    const auto* held = std::get_if<HousePremise>(&premise);
    std::map<ConstraintId, std::vector<Candidate>> groups;
    for (const Cell cell : cellsOf(rules, premise) & position.emptyCells())
        for (const Digit digit : position.unblocked(cell) & (held != nullptr ? DigitSet{held->digit} : rules.digits()))
            if (const CellSet copies = position.grid().cellsWith(digit) & rules.peers(cell); !copies.empty()) {
                marks.rings.push_back({copies, Role::Extra});
                marks.gone.push_back(
                    groups[rules.groupOf(cell, copies.first())->origin].emplace_back(Candidate{cell, digit}));
            }
    Text text;
    for (const auto& [id, blocked] : groups) {
        const Text where = composer.phrase(QStringLiteral("{in group}"), {{"group", id}});
        //: {where} reads "on the thermometer at A1", or "a knight's move away".
        text +=
            say(tr("No digit repeats {where}, which rules out {the struck}."), {{"where", where}, {"struck", blocked}});
    }
    return text;
}

std::vector<Candidate> Teller::leantOn(const Step& step) const
{
    const Position plain = position.withoutRemovals();
    std::vector<Candidate> gone = relianceOf(plain, position, lineOf(step)).gone;
    // A sum or a relation speaks of a cell's candidates as a whole, so a cell that needs any of its removals shows them
    // all.
    if (!isChoice(step.premises.front()) && familyOf(step.technique) != Family::Net)
        for (const Candidate some : std::vector(gone))
            for (const Digit digit : plain.candidates(some.cell) - position.candidates(some.cell))
                gone.push_back({some.cell, digit});
    // A Sukaku shows its candidates, and those that it never had need no telling.
    if (position.isSukaku())
        std::erase_if(gone, [this](Candidate candidate) { return !trail.struckBy(candidate); });
    std::ranges::sort(gone);
    gone.erase(std::unique(gone.begin(), gone.end()), gone.end());
    return gone;
}

Text Teller::recall(const Step& step, Highlights& marks) const
{
    std::vector<Candidate> gone = leantOn(step);
    // A single is told from the digits on the board, so it must account for the rest.
    if (voice.noted && !isSingle(step.technique))
        std::erase_if(gone, [this](Candidate struck) { return !trail.struckBy(struck); });
    std::map<int, CellSet> bySteps;
    for (const Candidate struck : gone) {
        marks.gone.push_back(struck);
        bySteps[trail.struckBy(struck).value_or(0)].insert(struck.cell);
    }
    if (gone.empty() || !voice.recalls)
        return {};
    // A puzzle with relations takes so many small steps that their numbers would bury the sentence.
    constexpr int mostLinks = 3;
    const bool beforehand = bySteps.erase(0) > 0;
    std::vector<Text> links;
    for (const auto& [number, cells] : bySteps)
        links.emplace_back().append({QLocale().toString(number), Role::Strong, cells, number});
    const int count = static_cast<int>(links.size());
    //: {steps} is one or more numbers, each a link.
    const QString pattern =
        gone.size() == 1
            ? (beforehand ? tr("We have already ruled out {the struck}.") : tr("Step {steps} ruled out {the struck}."))
        : count == 0 || (rules.hasArithmetic() && count > mostLinks)
            ? tr("We have already ruled out the struck candidates.")
        : beforehand ? tr("The struck candidates were ruled out by step(s) {steps}, or earlier.", nullptr, count)
                     : tr("Step(s) {steps} ruled out the struck candidates.", nullptr, count);
    return say(pattern, {{"struck", gone.front()}, {"steps", links}});
}

std::vector<Teller::Bond> Teller::bondsOf(Cell cell, CellSet seen) const
{
    // Lines come first, since they are the easiest to follow by eye.
    std::vector<Bond> groups;
    for (const bool line : {true, false})
        for (const HouseId id : rules.housesOf(cell))
            if (rules.house(id).isLine() == line)
                groups.push_back({id, rules.house(id).cells});
    for (const Group& group : rules.groups())
        if (group.cells.contains(cell))
            groups.push_back({group.origin, group.cells});

    std::vector<Bond> bonds;
    for (seen &= rules.peers(cell); !seen.empty(); seen -= bonds.back().cells) {
        const Bond& most =
            *std::ranges::max_element(groups, {}, [&](const Bond& group) { return (group.cells & seen).size(); });
        bonds.push_back({most.group, most.cells & seen});
    }
    std::ranges::sort(bonds, {}, [](const Bond& bond) { return bond.cells.first(); });
    return bonds;
}

std::vector<Text> Teller::inCommon(const CellSet& some, const CellSet& others) const
{
    if (const House* house = rules.houseHolding(some | others); house != nullptr && some.size() > 1)
        return {composer.phrase(QStringLiteral("{in group}"), {{"group", house->id}})};
    std::vector<Text> items;
    std::vector<std::variant<HouseId, ConstraintId>> named;
    for (const Cell cell : some)
        for (const Bond& bond : bondsOf(cell, others))
            if (std::ranges::count(named, bond.group) == 0) {
                named.push_back(bond.group);
                items.push_back(composer.phrase(QStringLiteral("{in group}"), {{"group", bond.word()}}));
            }
    return items;
}

} // namespace pasapas
