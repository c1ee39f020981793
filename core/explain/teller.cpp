#include "core/explain/teller.h"

#include <QStringList>

#include <algorithm>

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

QString Teller::setLetter(HouseKind kind)
{
    switch (kind) {
    case HouseKind::Box: return tr("B", "the set of digits missing from a box");
    case HouseKind::Row: return tr("R", "the set of digits missing from a row");
    case HouseKind::Column: return tr("C", "the set of digits missing from a column");
    case HouseKind::Diagonal: return tr("D", "the set of digits missing from a diagonal");
    case HouseKind::Square: return tr("S", "the set of digits missing from a magic square");
    }
    return {};
}

SetRow Teller::rowOf(Cell cell, Text label) const
{
    SetRow row{.label = std::move(label), .digits = position.unblocked(cell)};
    row.struck = row.digits - position.candidates(cell);
    for (const Digit digit : row.struck)
        row.struckBy[digit.index()] = trail.struckBy({cell, digit}).value_or(0);
    return row;
}

void Teller::showCell(Cell cell, Explanation& told) const
{
    DigitSet unexplained = rules.digits();
    QStringList letters;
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

        letters << setLetter(house.kind);
        if (house.kind == HouseKind::Diagonal)
            letters.last() += QChar(u'₀' + house.number);
        //: Labels a set of digits in a picture.
        const QString missing = composer.phrase(tr("missing {in house}"), {{"house", id}}).plain();
        Text label;
        label.append({letters.last() + QStringLiteral("  ") + missing, role, house.cells});
        told.picture.push_back({.label = label, .role = role, .digits = position.missing(house)});
    }
    const bool none = position.unblocked(cell).empty();
    const Role role = position.candidates(cell).empty() ? Role::Clash : Role::Placed;
    Text label;
    label.append({letters.join(QStringLiteral(" ∩ ")) + (none ? QStringLiteral(" = ∅") : QString()), role, {cell}});
    SetRow common = rowOf(cell, label);
    common.picked = position.candidates(cell);
    common.result = true;
    told.picture.push_back(std::move(common));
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

std::vector<SetRow> Teller::candidateRows(HousePremise premise) const
{
    std::vector<SetRow> rows;
    for (const Cell cell : rules.house(premise.house).cells& position.emptyCells()) {
        const bool fits = position.allows({cell, premise.digit});
        SetRow row = rowOf(
            cell, composer.phrase(QStringLiteral("{cell}"), {{"cell", cell, fits ? Role::Placed : Role::Strong}}));
        row.role = roleOf(rules.house(premise.house).kind);
        row.picked = position.candidates(cell) & DigitSet{premise.digit};
        // Other digits that were struck would only distract.
        row.digits -= row.struck.without(premise.digit);
        row.struck &= row.digits;
        rows.push_back(std::move(row));
    }
    return rows;
}

std::vector<Candidate> Teller::struckOptions(const Premise& premise) const
{
    std::vector<Candidate> struck;
    const auto collect = [&](Cell cell, DigitSet digits) {
        for (const Digit digit : (position.unblocked(cell) - position.candidates(cell)) & digits)
            struck.push_back({cell, digit});
    };
    if (const auto* held = std::get_if<HousePremise>(&premise)) {
        for (const Cell cell : rules.house(held->house).cells& position.emptyCells())
            collect(cell, {held->digit});
    } else if (const auto* filled = std::get_if<CellPremise>(&premise)) {
        collect(filled->cell, rules.digits());
    }
    return struck;
}

Text Teller::recallStruck(const Premise& premise, Highlights& marks) const
{
    std::vector<Text> items;
    std::vector<Candidate> cageMates;
    for (const Candidate struck : struckOptions(premise)) {
        marks.candidates.push_back({struck, Role::Removed});
        if (const CellSet copies = position.grid().cellsWith(struck.digit) & rules.peers(struck.cell);
            !copies.empty()) {
            marks.rings.push_back({copies, Role::Extra});
            cageMates.push_back(struck);
            continue;
        }
        const int number = trail.struckBy(struck).value_or(0);
        items.push_back(
            composer.phrase(number > 0 ? QStringLiteral("{the struck} ({step})") : QStringLiteral("{the struck}"),
                            {{"struck", struck, Role::Removed}, {"step", StepNumber{number}}}));
    }
    Text text;
    if (!cageMates.empty())
        text = say(tr("A cage never repeats a digit, which rules out {the struck}."),
                   {{"struck", cageMates, Role::Removed}});
    //: {struck} is a list such as "the 3 in A1 (step 12) and the 4 in A1 (step 15)".
    return items.empty() ? text : text + say(tr("We have already ruled out {struck}."), {{"struck", items}});
}

} // namespace pasapas
