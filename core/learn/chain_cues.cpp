#include "core/explain/hint_prompts.h"
#include "core/explain/verdict.h"
#include "core/learn/cues.h"

#include <algorithm>

namespace pasapas {

Cue Cues::linkCue(const Link& link, const Text& lead) const
{
    const Digit digit = link.to.digit;
    View asked{lead};
    View learnt{say(tr("So {the digit} is in {or cells}."),
                    {{"digit", digit, Role::True}, {"cells", link.to.cells, Role::True}})};
    // Not through mark(), which would pass over a candidate that the step removes.
    for (const Cell cell : link.from.cells)
        asked.highlights.candidates.push_back({{cell, link.from.digit}, Role::False});
    learnt.highlights = asked.highlights;
    for (const Cell cell : link.to.cells)
        learnt.highlights.candidates.push_back({{cell, digit}, Role::True});
    learnt.highlights.arrows = {
        {{link.from.cells.toList().back(), link.from.digit}, {link.to.cells.first(), digit}, true}};
    const auto refusal = [&](Candidate tried) {
        return position.allows(tried) ? say(tr("We have just taken {the digit} out {of cell}."),
                                            {{"digit", tried.digit}, {"cell", tried.cell}})
                                      : whyNot(tried);
    };

    if (link.house) {
        const House& house = rules.house(*link.house);
        asked.text +=
            say(tr("Where can {the digit} go {in house} now? Click there."), {{"digit", digit}, {"house", house.id}});
        asked.highlights.houses = {house.id};
        return Cue::toClick(rules, asked, link.to.cells, learnt, [&](Cell cell) {
            return house.cells.contains(cell) ? refusal({cell, digit}) : notIn(cell, {house.id});
        });
    }
    asked.highlights.frames = {{link.cells, Role::Strong}};
    if (const auto cell = link.cells.only()) {
        asked.text += say(tr("Which digit is left for {cell}? Choose it in the palette."), {{"cell", *cell}});
        return Cue::toChoose(rules, asked, {digit}, learnt, [&](Digit other) { return refusal({*cell, other}); });
    }
    asked.text += say(
        tr("{cells} have only {the rest} left, and need them all. Click where {the digit} can go among them."),
        {{"cells", link.cells}, {"rest", position.candidates(link.cells).without(link.from.digit)}, {"digit", digit}});
    return Cue::toClick(rules, asked, link.to.cells, learnt, [&](Cell cell) {
        return link.cells.contains(cell) ? refusal({cell, digit}) : thatIs(cell);
    });
}

Script Cues::chain() const
{
    const std::vector<Link>& links = std::get<Chain>(step.evidence).links;
    const Node& first = links.front().from;
    const Node& last = links.back().to;
    const std::initializer_list<Word> words{{"start", first.digit, Role::False},
                                            {"first", first.cells, Role::False},
                                            {"end", last.digit, Role::True},
                                            {"last", last.cells, Role::True}};
    Script script{linkCue(links.front(), say(tr("Suppose that {the start} is not in {nor first}."), words))};
    for (std::size_t index = 1; index < links.size(); ++index)
        script.push_back(linkCue(links[index], rulesOut(links[index - 1].to, links[index].from)));
    script.push_back(outcome(
        say(step.placements.empty() ? tr("Either {the start} is in {or first} after all, or {the end} is in {or last}. "
                                         "Click a cell with a note that is wrong in both cases.")
                                    : tr("That goes against what we supposed. Click the cell that this decides."),
            words)));
    return script;
}

Script Cues::blossom() const
{
    const auto& blossom = std::get<Blossom>(step.evidence);
    const Digit digit = step.removals.front().digit;
    Text opener = say(tr("{stem} can only be {or digits}."),
                      {{"stem", blossom.stem}, {"digits", position.candidates(blossom.stem)}});
    CellSet holders = position.places(digit) & CellSet{blossom.stem};
    Script script;
    for (const Link& petal : blossom.petals) {
        const Node choice{{blossom.stem}, petal.from.digit};
        Cue cue = linkCue(petal, std::exchange(opener, {}) +
                                     say(tr("Suppose that [third|{stem} is {choice}]."),
                                         {{"stem", blossom.stem}, {"choice", choice.digit}}) +
                                     rulesOut(choice, petal.from));
        mark(cue.asked.highlights, choice.cells, {choice.digit}, Role::Third);
        script.push_back(std::move(cue));
        holders |= petal.to.cells;
    }
    script.push_back(
        outcome(say(tr("Whatever {stem} is, {the digit} is in {or holders}. Click a cell that has it among "
                       "its notes, and sees every one of those cells."),
                    {{"stem", blossom.stem}, {"digit", digit}, {"holders", holders, Role::True}})));
    return script;
}

Script Cues::medusa() const
{
    const auto& medusa = std::get<Medusa>(step.evidence);
    const auto roleOf = [&medusa](const Node& node) {
        return partRole(std::ranges::count(medusa.colours[0], node.candidate()) > 0 ? 0 : 1);
    };
    Script script;
    for (const Link& link : medusa.links) {
        const std::initializer_list<Word> words{{"from", link.from.candidate(), roleOf(link.from)},
                                                {"to", link.to.candidate(), roleOf(link.to)}};
        Cue& cue =
            script.emplace_back(linkCue(link, say(tr("{the from} has a colour. Suppose that it is false."), words)));
        cue.asked.highlights.candidates = {{link.from.candidate(), roleOf(link.from)}};
        cue.learnt.highlights.candidates = {{link.from.candidate(), roleOf(link.from)},
                                            {link.to.candidate(), roleOf(link.to)}};
        cue.learnt.text = say(tr("Either {from} or {to}, so they take opposite colours."), words);
    }
    script.push_back(outcome(say(medusa.way == Medusa::Way::Trap
                                     ? tr("One colour is right throughout. Click a cell with a note that both colours "
                                          "would rule out.")
                                     : tr("One colour would repeat a digit, or leave a cell with none. Click a cell "
                                          "that has a note of that colour."))));
    return script;
}

Highlights Cues::focusOn(const Position& now, const Premise& premise) const
{
    Highlights marks;
    if (const auto* held = std::get_if<HousePremise>(&premise))
        marks.houses = {held->house};
    else
        marks.frames = {{cellsOf(rules, premise), Role::Strong}};
    for (const Candidate option : optionsOf(position, premise))
        if (!now.allows(option) && !now.grid().at(option.cell))
            marks.candidates.push_back({option, Role::Removed});
    return marks;
}

Cue Cues::forced(const Position& now, const Premise& premise, Candidate placed) const
{
    const auto refusal = [&](Candidate tried) {
        return Verdict::on(now, tried, Answer::Kind::RuledOut, voice.notation).text;
    };
    const std::initializer_list<Word> words{{"cell", placed.cell}, {"digit", placed.digit}};
    const View learnt{say(tr("Then [guess|{cell} is {digit}]."), words), supposed(now, placed)};
    const auto* held = std::get_if<HousePremise>(&premise);
    if (held == nullptr)
        return Cue::toChoose(
            rules, {say(tr("Which digit is left for {cell}? Choose it in the palette."), words), focusOn(now, premise)},
            {placed.digit}, learnt, [&](Digit digit) {
                return refusal({placed.cell, digit});
            });
    const Text question = say(tr("Where can {the digit} go {in house} now? Click there."),
                              {{"digit", placed.digit}, {"house", held->house}});
    return Cue::toClick(rules, {question, focusOn(now, premise)}, {placed.cell}, learnt, [&](Cell cell) {
        return rules.house(held->house).cells.contains(cell) ? refusal({cell, placed.digit})
                                                             : notIn(cell, {held->house});
    });
}

Cue Cues::deadEnd(const Position& now, const Premise& premise) const
{
    const auto* held = std::get_if<HousePremise>(&premise);
    View learnt{leavesNothing(premise), focusOn(now, premise)};
    learnt.highlights.crosses = cellsOf(rules, premise) & now.emptyCells();
    if (held == nullptr) {
        const Cell cell = std::get<CellPremise>(premise).cell;
        const House& house = rules.house(rules.housesOf(cell).front());
        Highlights struck{.houses = {house.id}};
        CellSet starved;
        for (const Cell other : house.cells& now.emptyCells()) {
            struck.add({.candidates = focusOn(now, CellPremise{other}).candidates});
            if (now.candidates(other).empty())
                starved.insert(other);
        }
        Cue cue = Cue::toClick(rules,
                               {say(tr("Something has gone wrong {in house}. Click a cell that has no digit left."),
                                    {{"house", house.id}}),
                                struck},
                               starved, learnt, [&](Cell other) {
                                   return !house.cells.contains(other) ? notIn(other, {house.id})
                                          : now.grid().at(other)
                                              ? say(tr("{cell} already holds {the there}."),
                                                    {{"cell", other}, {"there", now.grid()[other]}})
                                              : say(tr("{cell} can still be {or digits}."),
                                                    {{"cell", other}, {"digits", now.candidates(other)}});
                               });
        cue.anyOne = true;
        return cue;
    }
    const House& house = rules.house(held->house);
    const Text question = say(tr("Now {house} needs {the digit}. Click each empty cell there, to see whether it fits."),
                              {{"house", house.id}, {"digit", held->digit}});
    Cue cue =
        Cue::toClick(rules, {question, {.houses = {house.id}}}, learnt.highlights.crosses, learnt, [&](Cell cell) {
            return house.cells.contains(cell)
                       ? say(tr("{cell} already holds {the there}."), {{"cell", cell}, {"there", now.grid()[cell]}})
                       : notIn(cell, {house.id});
        });
    cue.verdicts.resize(rules.cellCount());
    for (const Cell cell : cue.cells)
        cue.verdicts[cell.index()] = Verdict::on(now, {cell, held->digit}, Answer::Kind::RuledOut, voice.notation).text;
    return cue;
}

Highlights Cues::supposed(const Position& now, Candidate placed)
{
    Highlights marks{.digits = {{placed, Role::Guess}}, .gone = ruledOutBy(now, placed)};
    std::erase_if(marks.gone, [placed](Candidate gone) { return gone.cell == placed.cell; });
    return marks;
}

Script Cues::followed(const Supposition& supposition) const
{
    Script script;
    Position now = supposing(position, supposition.supposed);
    for (const Line& line : supposition.inside) {
        const auto* single = std::get_if<Step>(&line.argument);
        if (single == nullptr || !isSingle(single->technique))
            return {};
        script.push_back(forced(now, single->premises.front(), single->placements.front()));
        apply(line, now);
    }
    if (!isChoice(supposition.deadEnd))
        return {};
    script.push_back(deadEnd(now, supposition.deadEnd));
    return script;
}

Script Cues::net() const
{
    const auto* supposition = std::get_if<Supposition>(&std::get<Net>(step.evidence).line->argument);
    Script script = supposition != nullptr ? followed(*supposition) : Script();
    if (script.empty()) {
        const View clue = HintPrompts(step, trail, voice).whatToTry();
        script = {outcome(clue.text + say(tr("Click a cell that this changes.")))};
        script.front().asked.highlights = clue.highlights;
        return script;
    }
    const Candidate tried = supposition->supposed;
    const std::initializer_list<Word> words{{"cell", tried.cell}, {"digit", tried.digit}};
    script.insert(script.begin(),
                  Cue::toClick(rules, {say(tr("Can {cell} be {digit}? Click that cell to try it."), words)},
                               {tried.cell},
                               {say(tr("Suppose that [guess|{cell} is {digit}]."), words), supposed(position, tried)},
                               [&](Cell cell) { return thatIs(cell); }));
    script.back().learnt = conclusion();
    script.back().clears = true;
    return script;
}

Script Cues::backtracking() const
{
    const auto& supposition = std::get<Supposition>(std::get<Net>(step.evidence).line->argument);
    const Cell cell = supposition.supposed.cell;
    const Digit tried = supposition.supposed.digit;
    const Digit right = position.candidates(cell).without(tried).first();
    const std::initializer_list<Word> words{
        {"cell", cell}, {"digit", tried}, {"digits", position.candidates(cell)}, {"right", right}};
    const Highlights framed{.frames = {{{cell}, Role::Strong}}};
    Script script{Cue::toClick(
        rules,
        {say(tr("Neither filler finds a digit on this board. {cell} can only be {or digits}, and we cannot see which. "
                "Click it, to try {the digit}."),
             words),
         framed},
        {cell},
        {say(tr("We guess that [guess|{cell} is {digit}]. The guess, and all that follows from it, is written in "
                "amber."),
             words),
         supposed(position, supposition.supposed)},
        [&](Cell other) { return thatIs(other); })};
    std::ranges::copy(followed(supposition), std::back_inserter(script));
    script.push_back(Cue::toClick(
        rules,
        {say(tr("That is a dead end, so the guess was wrong. Click the cell where we guessed, to go back there."))},
        {cell},
        {say(tr("We rub out the guess and all that followed from it. Now we know that [removed|{cell} is not "
                "{digit}]."),
             words),
         {.candidates = {{supposition.supposed, Role::Removed}}}},
        [&](Cell other) { return thatIs(other); }));
    script.back().clears = true;
    script.push_back(Cue::toChoose(
        rules, {say(tr("Which digit is left for {cell}? Choose it in the palette."), words), framed}, {right},
        {say(tr("So [placed|{cell} is {right}], and that is no longer a guess."), words),
         {.frames = {{{cell}, Role::Placed}}, .digits = {{{cell, right}, Role::Placed}}}},
        [&](Digit digit) {
            return digit == tried ? say(tr("We have just taken {the digit} out {of cell}."), words)
                                  : whyNot({cell, digit});
        }));
    script.back().clears = true;
    return script;
}

} // namespace pasapas
