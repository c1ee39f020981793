#include "core/learn/cues.h"

#include "core/explain/verdict.h"

namespace pasapas {

Cues::Cues(const Step& told, const Trail& before, Notation notation)
    : InferenceTeller(told, before, {.notation = notation, .recalls = false}), whole_(explain(told, before, voice))
{
}

Script Cues::script() const
{
    switch (familyOf(step.technique)) {
    case Family::Single: break;
    case Family::Sum: return sum();
    case Family::Rule: return rule();
    case Family::LockedDigit: return lockedDigit();
    case Family::NakedSubset: return nakedSubset();
    case Family::HiddenSubset: return hiddenSubset();
    case Family::Fish: return fish();
    case Family::Chain:
    case Family::RemotePair: return chain();
    case Family::Blossom: return blossom();
    case Family::Colouring: return colouring();
    case Family::SueDeCoq: return sueDeCoq();
    case Family::Rectangle: return rectangle();
    case Family::Bug: return bug();
    case Family::Net: return net();
    }
    return step.technique == Technique::FullHouse     ? fullHouse()
           : step.technique == Technique::BasicFiller ? basicFiller()
                                                      : hiddenSingle();
}

Text Cues::thatIs(Cell cell) const
{
    return say(tr("That is {cell}, {in houses}."), {{"cell", cell}, {"houses", rules.housesOf(cell)}});
}

Text Cues::holdsAlready(Cell cell) const
{
    return say(tr("{cell} already holds {the there}."), {{"cell", cell}, {"there", position.grid()[cell]}});
}

Text Cues::whyNot(Candidate candidate) const
{
    return Verdict::on(position, candidate, Answer::Kind::RuledOut, voice.notation).text;
}

Text Cues::notIn(Cell cell, const std::vector<HouseId>& houses) const
{
    return say(tr("{cell} is not {in nor houses}."), {{"cell", cell}, {"houses", houses}});
}

Cue Cues::outcome(const Text& question, const Text& reason) const
{
    CellSet changed;
    for (const Candidate concluded : step.placements.empty() ? step.removals : step.placements)
        changed.insert(concluded.cell);
    Cue cue = Cue::toClick(rules, {question}, changed, {reason, whole_.highlights}, [&](Cell cell) {
        return position.grid().at(cell) ? holdsAlready(cell)
                                        : say(tr("This step changes nothing in {cell}."), {{"cell", cell}});
    });
    cue.anyOne = cue.clears = true;
    return cue;
}

Script Cues::fullHouse() const
{
    const Candidate placed = step.placements.front();
    const House& house = rules.house(std::get<HousePremise>(step.premises.front()).house);
    const std::initializer_list<Word> words{{"house", house.id}, {"cell", placed.cell}};
    const Highlights lit{.houses = {house.id}};
    const Highlights framed{.houses = {house.id}, .frames = {{{placed.cell}, Role::Strong}}};
    return {Cue::toClick(
                rules, {say(tr("{house} has just one empty cell. Click it."), words), lit}, {placed.cell}, {},
                [&](Cell cell) { return house.cells.contains(cell) ? holdsAlready(cell) : notIn(cell, {house.id}); }),
            Cue::toChoose(
                rules,
                {say(tr("{house} must hold each digit once. Which one is missing? Choose it under the board."), words),
                 framed},
                {placed.digit}, {therefore(), {.digits = {{placed, Role::Placed}}}}, [&](Digit digit) {
                    return say(tr("{house} already has {the digit}, in {copy}."),
                               {{"house", house.id},
                                {"digit", digit},
                                {"copy", house.cells & position.grid().cellsWith(digit)}});
                })};
}

Script Cues::hiddenSingle() const
{
    const auto premise = std::get<HousePremise>(step.premises.front());
    const Candidate placed = step.placements.front();
    const Digit digit = premise.digit;
    const House& house = rules.house(premise.house);
    const CellSet copies = position.grid().cellsWith(digit);
    CellSet open = house.cells & position.emptyCells();
    Text opener = say(tr("{house} still needs {the digit}. Let us see where it cannot go."),
                      {{"house", house.id}, {"digit", digit}});
    Script script;
    Highlights unused;
    for (const HouseId id : showBlockers(premise, unused)) {
        const House& other = rules.house(id);
        const CellSet blocked = open & other.cells;
        if (blocked.empty())
            continue;
        open -= blocked;
        const std::initializer_list<Word> words{{"other", id}, {"digit", digit}, {"cells", blocked, Role::Removed}};
        View learnt{
            say(tr("{other} cannot have a second {digit}, so {cells} cannot be {digit}.", nullptr, blocked.size()),
                words),
            {.rings = {{copies & other.cells, roleOf(other.kind)}}, .shaded = blocked}};
        if (other.isLine())
            learnt.highlights.lines = {id};
        script.push_back(Cue::toClick(
            rules,
            {std::exchange(opener, {}) + say(tr("Click {the digit} that is already {in other}."), words),
             {.houses = {house.id, id}}},
            copies & other.cells, learnt, [&](Cell cell) {
                return !other.cells.contains(cell) ? notIn(cell, {id})
                       : position.grid().at(cell)  ? say(tr("That is {the there}."), {{"there", position.grid()[cell]}})
                                                   : say(tr("{cell} is empty."), {{"cell", cell}});
            }));
    }
    const std::initializer_list<Word> words{{"house", house.id},
                                            {"digit", digit},
                                            {"cell", placed.cell},
                                            {"others", position.candidates(placed.cell).without(digit)}};
    View learnt = conclusion();
    if (step.technique == Technique::DeepFiller && !position.candidates(placed.cell).only())
        learnt.text += say(tr("{cell} also had room for {the others}, but {the digit} had nowhere else to go."), words);
    script.push_back(
        Cue::toClick(rules,
                     {opener + say(tr("Click the only cell {of house} that is left for {the digit}."), words),
                      {.houses = {house.id}}},
                     {placed.cell}, learnt, [&](Cell cell) {
                         return house.cells.contains(cell) ? whyNot({cell, digit}) : notIn(cell, {house.id});
                     }));
    script.back().clears = true;
    return script;
}

Script Cues::basicFiller() const
{
    const Cell cell = step.placements.front().cell;
    const std::vector<HouseId>& houses = rules.housesOf(cell);
    const House& first = rules.house(houses.front());
    DigitSet left = position.missing(first);
    const auto lighting = [cell](HouseId id) { return Highlights{.houses = {id}, .frames = {{{cell}, Role::Strong}}}; };
    const std::initializer_list<Word> opening{{"cell", cell}, {"house", first.id}, {"digits", left}};
    View lacking{say(tr("{house} lacks {the digits}, so {cell} is one of those."), opening)};
    for (const Digit digit : left)
        lacking.highlights.notes.push_back({cell, digit});
    Script script{Cue::toChoose(
        rules,
        {say(tr("Which digit goes in {cell}? Begin with {house}: under the board, choose each digit that it lacks."),
             opening),
         lighting(first.id)},
        left, lacking, [&](Digit digit) {
            return whyNot({cell, digit});
        })};

    for (const HouseId id : std::span(houses).subspan(1)) {
        const House& house = rules.house(id);
        const DigitSet gone = left - position.missing(house);
        if (gone.empty())
            continue;
        CellSet holders;
        const std::initializer_list<Word> words{
            {"cell", cell}, {"house", id}, {"digits", left}, {"gone", gone, Role::Removed}};
        View learnt{say(tr("{house} has {the gone}, so {cell} cannot be {nor gone}."), words)};
        for (const Digit digit : gone) {
            holders |= house.cells & position.grid().cellsWith(digit);
            learnt.highlights.candidates.push_back({{cell, digit}, Role::Removed});
        }
        learnt.highlights.rings = {{holders, roleOf(house.kind)}};
        script.push_back(Cue::toClick(
            rules,
            {say(tr("Now look {in house}. Click each cell there that already holds {or the digits}."), words),
             lighting(id)},
            holders, learnt, [&](Cell other) {
                return !house.cells.contains(other) ? notIn(other, {id})
                       : position.grid().at(other)
                           ? say(tr("That is {the there}."), {{"there", position.grid()[other]}})
                           : say(tr("{cell} is empty."), {{"cell", other}});
            }));
        left -= gone;
    }
    script.push_back(Cue::toChoose(rules,
                                   {say(tr("Which digit is left for {cell}? Choose it under the board."), opening),
                                    {.frames = {{{cell}, Role::Strong}}}},
                                   {step.placements.front().digit}, conclusion(), [&](Digit digit) {
                                       return whyNot({cell, digit});
                                   }));
    script.back().clears = true;
    return script;
}

} // namespace pasapas
