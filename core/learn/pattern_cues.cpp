#include "core/explain/tellers/rules.h"
#include "core/learn/cues.h"
#include "core/logic/sharing.h"
#include "core/logic/ways.h"

#include <algorithm>

namespace pasapas {

Cue Cues::places(HousePremise premise, Role role) const
{
    const House& house = rules.house(premise.house);
    const CellSet cells = position.places(house, premise.digit);
    const std::initializer_list<Word> words{{"house", house.id}, {"digit", premise.digit}, {"cells", cells, role}};
    View learnt{say(tr("{in house}, {the digit} can only go in {or cells}."), words)};
    mark(learnt.highlights, cells, {premise.digit}, role);
    return Cue::toClick(rules,
                        {say(tr("Click each cell {of house} that has {the digit} among its small notes."), words),
                         {.houses = {house.id}}},
                        cells, learnt, [&](Cell cell) {
                            return house.cells.contains(cell) ? whyNot({cell, premise.digit}) : notIn(cell, {house.id});
                        });
}

Cue Cues::otherCells(const std::vector<HouseId>& houses, DigitSet digits, const CellSet& pattern) const
{
    CellSet within;
    for (const HouseId id : houses)
        within |= rules.house(id).cells;
    CellSet wanted;
    for (const Digit digit : digits)
        wanted |= (position.places(digit) & within) - pattern;
    const Text question = say(tr("Click each other cell {of houses} that has {or the digits} among its notes."),
                              {{"houses", houses}, {"digits", digits}});
    Cue cue = Cue::toClick(rules, {question, {.houses = houses}}, wanted, conclusion(), [&](Cell cell) {
        if (!within.contains(cell))
            return notIn(cell, houses);
        if (position.grid().at(cell))
            return holdsAlready(cell);
        return say(pattern.contains(cell) ? tr("{cell} is one of the cells that you have just found.")
                                          : tr("{cell} does not have {nor the digits} among its notes."),
                   {{"cell", cell}, {"digits", digits}});
    });
    cue.clears = true;
    return cue;
}

Script Cues::lockedDigit() const
{
    const auto premise = std::get<HousePremise>(step.premises.front());
    const HouseId other = std::get<Cover>(step.evidence).houses.front();
    Cue found = places(premise);
    found.learnt.text += say(tr("Those cells are {in other} too, so {other} gets its {digit} there."),
                             {{"other", other}, {"digit", premise.digit}});
    return {found, otherCells({other}, {premise.digit}, found.cells)};
}

Script Cues::nakedSubset() const
{
    const House& house = rules.house(std::get<Cover>(step.evidence).houses.front());
    const CellSet cells = premiseCells();
    const DigitSet digits = position.candidates(cells);
    const std::initializer_list<Word> words{{"house", house.id},
                                            {"digits", digits, Role::True},
                                            {"cells", cells, Role::True},
                                            {"count", cells.size(), Role::Plain}};
    View learnt{
        say(tr("{cells} are {count} cells with {count} digits to share, so they use up {the digits} {in house}."),
            words),
        {.frames = {{cells, Role::True}}}};
    mark(learnt.highlights, cells, digits, Role::True);
    const Cue found =
        Cue::toClick(rules,
                     {say(tr("Look at the notes {in house}. Click each cell that can only be {or digits}."), words),
                      {.houses = {house.id}}},
                     cells, learnt, [&](Cell cell) {
                         return !house.cells.contains(cell) ? notIn(cell, {house.id})
                                : position.grid().at(cell)
                                    ? holdsAlready(cell)
                                    : say(tr("{cell} can also be {or others}."),
                                          {{"cell", cell}, {"others", position.candidates(cell) - digits}});
                     });
    return {found, otherCells({house.id}, digits, cells)};
}

Script Cues::hiddenSubset() const
{
    Script script;
    CellSet cells;
    for (const Premise& premise : step.premises)
        cells |= script.emplace_back(places(std::get<HousePremise>(premise))).cells;
    const DigitSet digits = premiseDigits();
    const std::initializer_list<Word> words{
        {"digits", digits, Role::True}, {"cells", cells, Role::True}, {"count", cells.size(), Role::Plain}};
    const Text question =
        say(tr("{the digits} are {count} digits with just {count} cells to go in, so they fill {cells}. "
               "Under the board, choose each other digit that is noted there."),
            words);
    script.push_back(Cue::toChoose(rules, {question, {.frames = {{cells, Role::True}}}},
                                   position.candidates(cells) - digits, conclusion(), [&](Digit digit) {
                                       return say(digits.contains(digit)
                                                      ? tr("{the digit} is one of those that must stay.")
                                                      : tr("{the digit} is not noted in {nor cells}."),
                                                  {{"digit", digit}, {"cells", cells}});
                                   }));
    script.back().clears = true;
    return script;
}

Script Cues::fish() const
{
    const auto& cover = std::get<Cover>(step.evidence);
    const Digit digit = premiseDigits().first();
    Script script;
    CellSet cells;
    for (const Premise& premise : step.premises)
        cells |= script.emplace_back(places(std::get<HousePremise>(premise))).cells;
    const std::initializer_list<Word> words{
        {"base", premiseHouses()}, {"cover", cover.houses}, {"digit", digit}, {"fins", cover.fins, Role::Third}};
    if (cover.fins.empty()) {
        script.back().learnt.text += say(tr("All those places are {in cover}. {base} need one {digit} each, so between "
                                            "them they use it up {in cover}."),
                                         words);
        script.push_back(otherCells(cover.houses, {digit}, cells));
        return script;
    }
    const bool complex = step.technique == Technique::ComplexFish;
    const Highlights covering{.frames = complex ? whole_.highlights.frames : std::vector<Highlights::Cells>(),
                              .lines = whole_.highlights.lines};
    View learnt{say(tr("Either {the digit} is in {or fins}, or else {base} use it up {in cover}."), words), covering};
    mark(learnt.highlights, cover.fins, {digit}, Role::Third);
    script.push_back(Cue::toClick(
        rules,
        {say(complex
                 ? tr("Nearly all those places are {in cover}. Click each one that is not, or that you found twice.")
                 : tr("Nearly all those places are {in cover}. Click each one that is not."),
             words),
         covering},
        cover.fins, learnt, [&](Cell cell) {
            return cells.contains(cell) ? thatIs(cell)
                                        : say(tr("{cell} is not one of those places."), {{"cell", cell}});
        }));
    script.push_back(outcome(
        say(complex ? tr("Click a cell that cannot be {digit} in either case: it is {in or cover}, and sees {fins}.")
                    : tr("Click a cell that cannot be {digit} in either case: it is {in or cover}, and in "
                         "the same box as {fins}."),
            words)));
    return script;
}

Script Cues::sum() const
{
    const Relation& sum = relationOf(rules, step.premises.front());
    const Ways ways(position, step.premises.front());
    const int rest = openTotalOf(position, sum).value_or(OpenTotal()).rest;
    const std::initializer_list<Word> words{{"sum", sum.id},
                                            {"total", sum.balance()->total},
                                            {"houses", sum.basis.houses},
                                            {"open", ways.open()},
                                            {"rest", rest}};
    View asked{say(sum.stated() ? tr("Click each empty cell {of sum}, which has the small number {total}.")
                   : !sum.basis.outside
                       ? tr("Click each cell {of houses} that the shaded cages leave out.")
                       : tr("The shaded cages cover {houses}. Click each of their cells that sticks out."),
                   words),
               {.houses = sum.basis.houses}};
    for (const auto& [id, times] : sum.basis.parts)
        asked.highlights.tints.push_back({rules.relation(id).area, Role::Extra});
    Script script{Cue::toClick(rules, asked, sum.stated() ? ways.open() : sum.area,
                               RuleTeller(step, trail, voice).statement(step.premises.front()),
                               [&](Cell cell) { return sum.area.contains(cell) ? holdsAlready(cell) : thatIs(cell); })};
    DigitSet usable;
    for (const Cell cell : ways.open())
        usable |= ways.usable(cell);
    if (ways.open().size() > 1)
        script.push_back(Cue::toChoose(
            rules,
            {say(tr("Which of their notes can {open} use to make {rest}? Choose each such digit in the palette."),
                 words)},
            usable, {say(tr("They can only use {the digits}."), {{"digits", usable, Role::True}})}, [&](Digit digit) {
                return say(tr("With the notes that they have, no way of making {rest} uses {the digit}."),
                           {{"rest", rest}, {"digit", digit}});
            }));
    const QString question =
        step.premises.size() > 1 ? tr("One of those ways would leave {theirs} no way to make their own total. Click a "
                                      "cell that changes once it is gone.")
        : !step.placements.empty() ? tr("Click the cell that this decides.")
        : sum.area.contains(step.removals.front().cell)
            ? tr("Click one of those cells with a note that it cannot use.")
            : tr("Every way of making it uses {the needed}. Click another cell that therefore cannot be {nor needed}.");
    DigitSet needed;
    for (const Candidate removed : step.removals)
        needed.insert(removed.digit);
    script.push_back(outcome(
        say(question, {{"needed", needed}, {"theirs", cellsOf(rules, step.premises.back()) & position.emptyCells()}})));
    return script;
}

Script Cues::rule() const
{
    const RuleTeller teller(step, trail, voice);
    const Premise& first = step.premises.front();
    Script script;
    if (const auto* held = std::get_if<HousePremise>(&first)) {
        script.push_back(places(*held));
    } else {
        const CellSet cells = cellsOf(rules, first);
        View asked = teller.whereToLook();
        asked.text += say(tr("Click each shaded cell that is empty."));
        script.push_back(
            Cue::toClick(rules, asked, cells & position.emptyCells(), teller.statement(first),
                         [&](Cell cell) { return cells.contains(cell) ? holdsAlready(cell) : thatIs(cell); }));
    }
    if (step.technique == Technique::RuleMustHold || step.technique == Technique::RulePointing) {
        DigitSet lost;
        for (const Candidate removed : step.removals)
            lost.insert(removed.digit);
        script.push_back(outcome(
            say(tr("However that turns out, another cell cannot be {or digits}. Click it."), {{"digits", lost}})));
        return script;
    }
    const Cell cell = step.placements.empty() ? step.removals.front().cell : step.placements.front().cell;
    const Ways ways(position, step.premises);
    View asked = step.premises.size() > 1 ? teller.statement(step.premises.back(), Role::Second) : View();
    asked.text += say(tr("Which of its notes can {cell} still be? Choose each in the palette."), {{"cell", cell}});
    asked.highlights.frames = {{{cell}, Role::Strong}};
    script.push_back(Cue::toChoose(rules, asked, ways.usable(cell), conclusion(), [&](Digit digit) {
        return position.allows({cell, digit})
                   ? explain(Step{step.technique, step.premises, {}, {{cell, digit}}}, trail, voice).conclusion
                   : whyNot({cell, digit});
    }));
    script.back().clears = true;
    return script;
}

Script Cues::rectangle() const
{
    const auto& rectangle = std::get<Rectangle>(step.evidence);
    const auto linesOf = [&](HouseKind kind) {
        return std::vector{rules.houseOf(rectangle.corners.first(), kind)->id,
                           rules.houseOf(rectangle.corners.toList().back(), kind)->id};
    };
    const std::initializer_list<Word> words{{"rows", linesOf(HouseKind::Row)},
                                            {"columns", linesOf(HouseKind::Column)},
                                            {"corners", rectangle.corners},
                                            {"digits", rectangle.digits, Role::First}};
    View learnt{
        say(tr("If {corners} ended up with only {the digits}, the two digits could change places, and the puzzle "
               "would have two solutions. It has just one."),
            words),
        {.frames = {{rectangle.corners, Role::Strong}}}};
    mark(learnt.highlights, rectangle.corners, rectangle.digits, Role::First);
    return {Cue::toClick(rules, {say(tr("Click the four cells where {rows} cross {columns}."), words)},
                         rectangle.corners, learnt, [&](Cell cell) { return thatIs(cell); }),
            outcome(say(tr("Click a cell with a note that would lead there.")))};
}

Script Cues::bug() const
{
    const Candidate placed = step.placements.front();
    const House& house = rules.house(rules.housesOf(placed.cell).front());
    const std::initializer_list<Word> words{{"cell", placed.cell}, {"house", house.id}};
    Script script{
        Cue::toClick(rules, {say(tr("Count the notes of each empty cell. Click the only one that has three."))},
                     {placed.cell}, {whole_.links.front().text, {.frames = {{{placed.cell}, Role::Strong}}}},
                     [&](Cell cell) {
                         return position.grid().at(cell) ? holdsAlready(cell)
                                                         : say(tr("{cell} can only be {or digits}."),
                                                               {{"cell", cell}, {"digits", position.candidates(cell)}});
                     }),
        Cue::toChoose(rules,
                      {say(tr("Which digit is noted three times {in house}? Choose it in the palette."), words),
                       {.houses = {house.id}}},
                      {placed.digit}, conclusion(), [&](Digit digit) {
                          return say(tr("{the digit} is noted %n time(s) {in house}.", nullptr,
                                        position.places(house, digit).size()),
                                     {{"digit", digit}, {"house", house.id}});
                      })};
    script.back().clears = true;
    return script;
}

Script Cues::colouring() const
{
    const auto& colours = std::get<Colours>(step.evidence).cells;
    const Digit digit = premiseDigits().first();
    Script script;
    CellSet painted;
    for (const Premise& premise : step.premises) {
        Cue cue = places(std::get<HousePremise>(premise), Role::Strong);
        if (painted.contains(cue.cells))
            continue;
        painted |= cue.cells;
        if (script.empty())
            cue.learnt.text += say(tr("Just one of the two is right, so we give them different colours."));
        cue.learnt.highlights = {};
        for (std::size_t colour = 0; colour < colours.size(); ++colour)
            for (const Cell cell : cue.cells& colours[colour])
                cue.learnt.highlights.candidates.push_back({{cell, digit}, partRole(colour)});
        script.push_back(std::move(cue));
    }
    script.push_back(
        outcome(say(tr("Of two opposite colours, one is right in all its cells. Click a cell that cannot be "
                       "{digit} whichever that is."),
                    {{"digit", digit}})));
    return script;
}

Script Cues::sueDeCoq() const
{
    const CellSet cells = premiseCells();
    const Highlights framed{.frames = {{cells, Role::Strong}}};
    const auto& crossing = std::get<Crossing>(step.evidence);
    View learnt{{}, framed};
    for (std::size_t side = 0; side < crossing.houses.size(); ++side)
        learnt.text += say(tr("{in house}, they can take {the digits} once each."),
                           {{"house", crossing.houses[side]}, {"digits", crossing.digits[side]}});
    return {
        Cue::toChoose(
            rules,
            {say(tr("Under the board, choose each digit that is noted in {or cells}."), {{"cells", cells}}), framed},
            position.candidates(cells), learnt,
            [&](Digit digit) {
                return say(tr("{the digit} is not noted in {nor cells}."), {{"digit", digit}, {"cells", cells}});
            }),
        outcome(say(tr("They need every one of those. Click another cell of those houses that then loses a note.")))};
}

} // namespace pasapas
