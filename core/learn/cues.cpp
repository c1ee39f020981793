#include "core/learn/cues.h"

#include "core/explain/tellers/rules.h"
#include "core/explain/verdict.h"

namespace pasapas {

Cues::Cues(const Step& told, const Trail& before, Notation notation)
    : InferenceTeller(told, before, {.notation = notation, .recalls = false}), whole_(explain(told, before, voice))
{
}

Script Cues::script() const
{
    Script script = ofFamily();
    // A filler's own sentence leaves the sets to its picture, so its tour keeps them in words.
    script.back().sumsUp = script.back().setsLearnt.empty();
    return script;
}

Script Cues::ofFamily() const
{
    switch (familyOf(step.technique)) {
    case Family::Single: break;
    case Family::Sum: return step.premises.size() == 1 || RuleTeller(step, trail, voice).setsClash() ? sum() : rule();
    case Family::Rule: return rule();
    case Family::Line: return line();
    case Family::Tally: return tally();
    case Family::Unknown: return unknown();
    case Family::LockedDigit: return lockedDigit();
    case Family::NakedSubset: return nakedSubset();
    case Family::HiddenSubset: return hiddenSubset();
    case Family::Fish: return fish();
    case Family::Chain:
    case Family::RemotePair: return chain();
    case Family::Blossom: return blossom();
    case Family::Colouring: return colouring();
    case Family::Medusa: return medusa();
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

Cue Cues::outcome(const Text& question) const
{
    CellSet changed;
    for (const Candidate concluded : step.placements.empty() ? step.removals : step.placements)
        changed.insert(concluded.cell);
    Cue cue = Cue::toClick(rules, {question}, changed, conclusion(), [&](Cell cell) {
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
                {say(tr("{house} must hold each digit once. Which one is missing? Choose it in the palette."), words),
                 framed},
                {placed.digit}, {whole_.text, {.digits = {{placed, Role::Placed}}}}, [&](Digit digit) {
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
    const CellSet others = open.without(placed.cell);
    Script script;
    Highlights unused;
    for (const HouseId id : showBlockers(premise, unused)) {
        const House& other = rules.house(id);
        const CellSet blocked = open & other.cells;
        if (blocked.empty())
            continue;
        const Picture sets = setsOf(others - open);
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
        script.back().sets = sets;
    }
    Picture sets = setsOf(others);
    if (!sets.empty()) {
        script.push_back(unionCue(others));
        script.back().asked.text = std::exchange(opener, {}) + script.back().asked.text;
        sets.rows[others.size()] = whole_.picture.rows[others.size()];
    }
    const std::initializer_list<Word> words{{"house", house.id},
                                            {"digit", digit},
                                            {"cell", placed.cell},
                                            {"others", position.candidates(placed.cell).without(digit)}};
    View learnt = conclusion();
    if (!sets.empty())
        learnt.text = say(tr("{house} needs {the digit}, and only the set {of cell} has it."), words) + therefore();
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
    script.back().sets = sets;
    script.back().setsLearnt = whole_.picture;
    return script;
}

Picture Cues::setsOf(const CellSet& known) const
{
    Picture sets = whole_.picture.circles.empty() ? Picture() : whole_.picture;
    for (SetRow& row : sets.rows)
        if (row.result || !known.contains(row.cells()))
            row.leaveOpen();
    return sets;
}

Cue Cues::unionCue(const CellSet& others) const
{
    const DigitSet digits = position.candidates(others);
    const std::initializer_list<Word> words{
        {"cells", others}, {"digits", digits}, {"digit", step.placements.front().digit}};
    Cue cue = Cue::toChoose(
        rules,
        {say(tr("Each set has the digits that still fit in its cell. Under the board, choose every digit that is in "
                "the set {of or cells}: together they are the union."),
             words),
         {.frames = {{others, Role::Strong}}}},
        digits, {say(tr("The union of those sets has {the digits}, but not {the digit}."), words)}, [&](Digit digit) {
            return say(tr("{the digit} is in none of those sets."), {{"digit", digit}});
        });
    cue.sets = setsOf(others);
    return cue;
}

Script Cues::basicFiller() const
{
    const Cell cell = step.placements.front().cell;
    const std::vector<HouseId>& houses = rules.housesOf(cell);
    const Highlights framed{.frames = {{{cell}, Role::Strong}}};
    Picture sets = whole_.picture;
    for (SetRow& row : sets.rows)
        row.leaveOpen();
    Script script;
    for (const HouseId id : houses) {
        const House& house = rules.house(id);
        const std::initializer_list<Word> words{{"cell", cell}, {"house", id}, {"digits", position.missing(house)}};
        View asked{say(script.empty() ? tr("Which digit goes in {cell}? Begin with {house}: in the palette, choose "
                                           "each digit that it lacks. Together they are a set.")
                                      : tr("Now make the set {of house}: choose each digit that it lacks."),
                       words),
                   framed};
        asked.highlights.houses = {id};
        Cue cue = Cue::toChoose(
            rules, asked, position.missing(house), {say(tr("{house} lacks {the digits}."), words)}, [&](Digit digit) {
                return say(tr("{house} already has {the digit}, in {copy}."),
                           {{"house", id}, {"digit", digit}, {"copy", house.cells & position.grid().cellsWith(digit)}});
            });
        cue.sets = sets;
        // Picking the digit out would answer the last question.
        sets.rows[script.size()] = whole_.picture.rows[script.size()];
        sets.rows[script.size()].picked = {};
        script.push_back(std::move(cue));
    }
    const std::initializer_list<Word> words{{"cell", cell}, {"digits", position.unblocked(cell)}};
    View asked{say(tr("The digit {of cell} must be in all these sets, that is, in their intersection. Which is it? "
                      "Choose it in the palette."),
                   words),
               framed};
    asked.highlights.houses = houses;
    View learnt = conclusion();
    learnt.text = say(tr("The intersection of those sets has only {the digits}."), words) + therefore();
    Cue last = Cue::toChoose(rules, asked, {step.placements.front().digit}, learnt, [&](Digit digit) {
        return whyNot({cell, digit});
    });
    last.clears = true;
    last.sets = sets;
    last.setsLearnt = whole_.picture;
    script.push_back(std::move(last));
    return script;
}

} // namespace pasapas
