#include "core/explain/step_teller.h"

#include "core/board/kinds/kinds.h"

#include <algorithm>

namespace pasapas {

StepTeller::StepTeller(const Step& told, const Trail& before, const Voice& spoken)
    : Teller(before, spoken),
      step(withoutDecided(told)),
      decided(step.placements.empty() ? told.placements : std::vector<Candidate>())
{
}

bool StepTeller::onlyDecides() const
{
    return decided.size() == 1 &&
           std::ranges::all_of(step.removals, [this](Candidate struck) { return struck.cell == decided.front().cell; });
}

void StepTeller::addDecided(Explanation& told) const
{
    if (decided.empty())
        return;
    told.highlights.add(openingOf(Step{.placements = decided}).highlights);
    // The reason for that kind of rectangle ends in the digit already.
    const auto* rectangle = std::get_if<Rectangle>(&step.evidence);
    if (rectangle == nullptr || rectangle->way != Rectangle::Way::OneCorner)
        //: {placed} reads "A1 = 5 and B2 = 5".
        told.conclusion += say(tr("That leaves no choice but {placed}."), {{"placed", decided, Role::Placed}});
}

std::vector<HouseId> StepTeller::housesStruck(const CellSet& cells) const
{
    CellSet left;
    for (const Candidate removed : step.removals)
        left.insert(removed.cell);
    std::vector<HouseId> houses;
    for (const HouseId id : rules.housesOf(cells.first()))
        if (const CellSet& all = rules.house(id).cells; all.contains(cells) && all.intersects(left)) {
            if (all.contains(left))
                return {id};
            houses.push_back(id);
        }
    return houses;
}

Explanation StepTeller::patternOpening() const
{
    Explanation told = opening();
    for (const Premise& premise : step.premises)
        for (const Candidate option : optionsOf(position, premise))
            mark(told.highlights, {option.cell}, {option.digit}, Role::Plain);
    return told;
}

void StepTeller::mark(Highlights& marks, const CellSet& cells, DigitSet digits, Role role) const
{
    for (const Cell cell : cells)
        for (const Digit digit : position.candidates(cell) & digits)
            if (std::ranges::count(step.removals, Candidate{cell, digit}) == 0)
                marks.candidates.push_back({{cell, digit}, role});
}

Position StepTeller::loosened() const
{
    if (position.isSukaku())
        return position;
    Position plain = position.withoutRemovals();
    for (const Candidate gone : leantOn(step))
        plain.remove(gone);
    return plain;
}

CellSet StepTeller::targetsOf(Digit digit) const
{
    CellSet cells;
    for (const Candidate removed : step.removals)
        if (removed.digit == digit)
            cells.insert(removed.cell);
    return cells;
}

Text StepTeller::denials() const
{
    std::array<DigitSet, maxCells> lost{};
    CellSet left;
    for (const auto [cell, digit] : step.removals) {
        lost[cell.index()].insert(digit);
        left.insert(cell);
    }
    // In a sum, what is left is often far less than what goes.
    const auto keptBy = [&](Cell cell) { return position.candidates(cell) - lost[cell.index()]; };
    const auto claimOn = [&, losers = left.toList()](Cell cell) {
        const DigitSet kept = keptBy(cell);
        const bool byKept =
            usesConstraints(step.technique) && kept.size() > 1 && std::ranges::any_of(losers, [&](Cell one) {
                return keptBy(one) == kept && kept.size() < lost[one.index()].size();
            });
        return std::pair(byKept, byKept ? kept : lost[cell.index()]);
    };
    Text clauses;
    while (!left.empty()) {
        const auto [byKept, digits] = claimOn(left.first());
        CellSet alike;
        for (const Cell cell : left)
            if (claimOn(cell) == claimOn(left.first()))
                alike.insert(cell);
        left -= alike;
        if (!clauses.empty())
            clauses.append({QStringLiteral(";")});
        const Role role = byKept ? Role::True : Role::Removed;
        //: A clause. Its number is that of the cells.
        clauses += composer.phrase(byKept ? tr("{cells} can only be {or digits}", nullptr, alike.size())
                                          : tr("{cells} cannot be {or digits}", nullptr, alike.size()),
                                   {{"cells", alike, role}, {"digits", digits, role}});
    }
    return clauses;
}

Text StepTeller::headline() const
{
    if (step.placements.empty() && !onlyDecides())
        return say(QStringLiteral("{clauses}."), {{"clauses", denials()}});
    const auto [cell, digit] = step.placements.empty() ? decided.front() : step.placements.front();
    return say(tr("[placed|{cell} must be {digit}]."), {{"cell", cell}, {"digit", digit}});
}

Text StepTeller::therefore() const
{
    if (step.placements.empty())
        //: {clauses} reads "A1 cannot be 5; A2 cannot be 3".
        return say(tr("So {clauses}."), {{"clauses", denials()}});
    const auto [cell, digit] = step.placements.front();
    return say(tr("So [placed|{cell} is {digit}]."), {{"cell", cell}, {"digit", digit}});
}

Text StepTeller::byBonds(std::vector<Bond> bonds, DigitSet digits, const CellSet& targets) const
{
    std::vector<Text> shared;
    std::vector<Text> moves;
    while (!bonds.empty()) {
        // A move, an arrow or a between line binds its cells two by two.
        Bond whole = bonds.front();
        for (const Bond& bond : bonds)
            whole.cells |= bond.group == whole.group ? bond.cells : CellSet();
        std::erase_if(bonds, [&whole](const Bond& bond) { return bond.group == whole.group; });
        const auto* id = std::get_if<ConstraintId>(&whole.group);
        const ConstraintKind* kind = id != nullptr ? rules.plan().constraint(*id).kind : nullptr;
        const bool move = kind == &kinds::antiKnight || kind == &kinds::antiKing;
        //: Where a cell is: "a knight's move away from F6".
        const QString away = tr("{in group} from {cells}");
        //: What a cell shares: "box 5 with F6".
        const QString with = tr("{group} with {cells}");
        (move ? moves : shared)
            .push_back(composer.phrase(move ? away : with, {{"group", whole.word()}, {"cells", whole.cells}}));
    }
    const int count = targets.size();
    return say(
        moves.empty()    ? tr("{targets} shares {bonds}, so it is not {or digits}.", nullptr, count)
        : shared.empty() ? tr("{targets} is {moves}, so it is not {or digits}.", nullptr, count)
                         : tr("{targets} shares {bonds}, and is {moves}, so it is not {or digits}.", nullptr, count),
        {{"targets", targets, Role::Removed}, {"bonds", shared}, {"moves", moves}, {"digits", digits, Role::Removed}});
}

Text StepTeller::seenBy(const CellSet& holders, DigitSet digits, const CellSet& targets) const
{
    // To name each one's houses would bury the argument.
    constexpr std::size_t mostSentences = 3;
    std::vector<std::vector<Bond>> ways;
    for (const Cell cell : targets)
        if (std::vector<Bond> bonds = bondsOf(cell, holders); std::ranges::count(ways, bonds) == 0)
            ways.push_back(std::move(bonds));
    if (ways.size() > mostSentences)
        return say(tr("Each of {targets} sees {holders}, so it is not {or digits}."),
                   {{"targets", targets, Role::Removed}, {"holders", holders}, {"digits", digits, Role::Removed}});
    Text text;
    for (CellSet left = targets; !left.empty();) {
        const std::vector<Bond> bonds = bondsOf(left.first(), holders);
        CellSet alike;
        for (const Cell cell : left)
            if (bondsOf(cell, holders) == bonds)
                alike.insert(cell);
        left -= alike;
        // After another sentence, "those cells" would be that one's.
        text += bonds.size() == 1 && holders.size() > 1 && text.empty()
                    ? say(tr("Those cells are {in group}, so {targets} cannot be {or digits}.", nullptr, alike.size()),
                          {{"group", bonds.front().word()},
                           {"targets", alike, Role::Removed},
                           {"digits", digits, Role::Removed}})
                    : byBonds(bonds, digits, alike);
    }
    return text;
}

CellSet StepTeller::premiseCells() const
{
    CellSet cells;
    for (const Premise& premise : step.premises)
        if (const auto* filled = std::get_if<CellPremise>(&premise))
            cells.insert(filled->cell);
    return cells;
}

CellSet StepTeller::premisePlaces() const
{
    CellSet cells;
    for (const Premise& premise : step.premises)
        for (const Candidate option : optionsOf(position, premise))
            cells.insert(option.cell);
    return cells;
}

std::vector<HouseId> StepTeller::premiseHouses() const
{
    std::vector<HouseId> houses;
    for (const Premise& premise : step.premises)
        if (const auto* held = std::get_if<HousePremise>(&premise);
            held != nullptr && std::ranges::count(houses, held->house) == 0)
            houses.push_back(held->house);
    return houses;
}

DigitSet StepTeller::premiseDigits() const
{
    DigitSet digits;
    for (const Premise& premise : step.premises)
        if (const auto* held = std::get_if<HousePremise>(&premise))
            digits.insert(held->digit);
    return digits;
}

} // namespace pasapas
