#include "core/learn/primer.h"

#include "core/explain/kinds.h"
#include "core/explain/verdict.h"
#include "core/learn/cues.h"
#include "core/logic/finder.h"

#include <algorithm>

namespace pasapas {
namespace {

struct Gap {
    int row;
    int column;
    HouseKind kind; ///< The house that it is the only gap of.
};

constexpr std::array gaps{Gap{0, 1, HouseKind::Row}, Gap{2, 3, HouseKind::Column}, Gap{3, 0, HouseKind::Box}};

} // namespace

Puzzle Primer::nearlySolved(Puzzle solved)
{
    for (const Gap& gap : gaps)
        solved.givens.set(solved.rules->cellAt(gap.row, gap.column), std::nullopt);
    return solved;
}

Script Primer::rules(const Puzzle& nearly, Notation notation)
{
    Script script;
    Trail trail(nearly.start());
    for (const Gap& gap : gaps) {
        const Cell cell = nearly.rules->cellAt(gap.row, gap.column);
        const Digit digit = trail.position().candidates(cell).first();
        const Step step{
            Technique::FullHouse, {HousePremise{nearly.rules->houseOf(cell, gap.kind)->id, digit}}, {{cell, digit}}};
        std::ranges::copy(Cues(step, trail, notation).script(), std::back_inserter(script));
        trail.follow(step);
    }
    Text& first = script.front().asked.text;
    first = Text(tr("This small sudoku uses the digits 1 to 4.")) + first;
    script.back().learnt.text +=
        Composer(*nearly.rules, notation)
            .sentence(tr("Now every [row|row], [column|column] and [box|box] has each digit once."));
    return script;
}

Script Primer::names(const Rules& rules, Notation notation)
{
    const Composer composer(rules, notation);
    const auto thatIs = [&](Cell cell) {
        return composer.sentence(tr("That is {cell}, {in houses}."),
                                 {{"cell", cell}, {"houses", rules.housesOf(cell)}});
    };
    const auto linesOf = [&](Cell cell) {
        return std::vector{rules.houseOf(cell, HouseKind::Row)->id, rules.houseOf(cell, HouseKind::Column)->id};
    };
    const auto find = [&](const QString& question, Cell cell, bool lit) {
        const std::initializer_list<Word> words{
            {"cell", cell}, {"row", linesOf(cell).front()}, {"column", linesOf(cell).back()}};
        return Cue::toClick(
            rules, {composer.sentence(question, words), {.houses = lit ? linesOf(cell) : std::vector<HouseId>()}},
            {cell}, {composer.sentence(tr("The cell where {row} crosses {column} is called {cell}."), words)}, thatIs);
    };
    const House& box = rules.houses()[3];
    Script script{
        find(tr("The edges of the board name each row and column. Click the cell where {row} crosses {column}."),
             rules.cellAt(1, 2), true),
        find(tr("Now click {cell}."), rules.cellAt(2, 0), false),
        Cue::toClick(
            rules,
            {composer.sentence(tr("Boxes are counted as you read, from the top left. Click any cell {of house}."),
                               {{"house", box.id}})},
            box.cells, {composer.sentence(tr("That is {house}."), {{"house", box.id}}), {.houses = {box.id}}}, thatIs)};
    script.back().anyOne = true;
    return script;
}

Script Primer::notes(const Position& position, Notation notation)
{
    const Rules& rules = position.rules();
    const Composer composer(rules, notation);
    const Cell cell = position.cellsWithCandidates(3).first();
    const auto whyNot = [&](Candidate tried) {
        return Verdict::on(position, tried, Answer::Kind::RuledOut, notation).text;
    };
    const std::initializer_list<Word> words{
        {"cell", cell}, {"houses", rules.housesOf(cell)}, {"digits", position.candidates(cell)}};
    Highlights noted;
    for (const Cell empty : position.emptyCells())
        std::ranges::copy(optionsOf(position, CellPremise{empty}), std::back_inserter(noted.notes));
    const CellSet decided = position.cellsWithCandidates(1);
    Highlights written;
    for (const Cell single : decided)
        written.add({.frames = {{{single}, Role::Placed}},
                     .digits = {{{single, position.candidates(single).first()}, Role::Placed}}});

    Script script{
        Cue::toChoose(
            rules,
            {composer.sentence(
                 tr("What could go in {cell}? Under the board, choose each digit that is not yet {in nor houses}."),
                 words),
             {.houses = rules.housesOf(cell), .frames = {{{cell}, Role::Strong}}}},
            position.candidates(cell),
            {composer.sentence(
                 tr("{cell} can be {or digits}. We cannot tell which yet, so we note them in small figures."), words),
             noted},
            [&](Digit digit) {
                return whyNot({cell, digit});
            }),
        Cue::toClick(
            rules, {Text(tr("The other empty cells now have their notes too. Click one that has a single note."))},
            decided,
            {Text(
                 tr("A cell with a single note must be that digit. With notes, the basic filler is there to be seen.")),
             written},
            [&](Cell other) {
                return position.grid().at(other)
                           ? whyNot({other, position.grid()[other]})
                           : composer.sentence(tr("{cell} can still be {or digits}."),
                                               {{"cell", other}, {"digits", position.candidates(other)}});
            })};
    script.back().anyOne = true;
    return script;
}

Script Primer::sight(const Position& position, Notation notation)
{
    const Rules& rules = position.rules();
    const RulesPtr plain = Rules::of(Plan(rules.size()));
    const auto seenBy = [&](Cell cell) { return (rules.peers(cell) - plain->peers(cell)) & position.emptyCells(); };
    const Cell from =
        std::ranges::max(position.grid().filled().toList(), {}, [&](Cell cell) { return seenBy(cell).size(); });
    const CellSet seen = seenBy(from);
    const Composer composer(rules, notation);
    const std::initializer_list<Word> words{
        {"from", from}, {"digit", position.grid()[from]}, {"seen", seen, Role::Removed}};
    const Highlights ringed{.rings = {{{from}, Role::Extra}}};
    View learnt{composer.sentence(tr("So {seen} cannot be {digit}, though no row, column or box says so."), words),
                ringed};
    for (const Cell cell : seen)
        learnt.highlights.candidates.push_back({{cell, position.grid()[from]}, Role::Removed});
    const Text question = composer.sentence(
        tr("{from} is {digit}. Click each empty cell that cannot be {digit} because of that rule alone."), words);
    return {Cue::toClick(
        rules, {Kinds::rulesOf(rules.plan()).front().text + question, ringed}, seen, learnt, [&](Cell cell) {
            return composer.sentence(position.grid().at(cell) ? tr("{cell} is not empty.")
                                     : plain->peers(from).contains(cell)
                                         ? tr("{cell} already shares a row, a column or a box with {from}.")
                                         : tr("That rule does not join {cell} to {from}."),
                                     {{"cell", cell}, {"from", from}});
        })};
}

Script Primer::unavoidable(const Puzzle& solved, const CellSet& cells, Notation notation)
{
    const Rules& rules = *solved.rules;
    const Composer composer(rules, notation);
    const std::vector<Cell> corners = cells.toList();
    const std::vector rows{rules.houseOf(corners.front(), HouseKind::Row)->id,
                           rules.houseOf(corners.back(), HouseKind::Row)->id};
    const std::initializer_list<Word> words{{"rows", rows},
                                            {"digits", DigitSet{solved.givens[corners[0]], solved.givens[corners[1]]}},
                                            {"cells", cells, Role::Guess}};
    return {Cue::toClick(
        rules, {composer.sentence(tr("This grid is solved. Click {the digits} {in rows}."), words), {.houses = rows}},
        cells,
        {composer.sentence(
             tr("Swap those two digits in {cells}, and every row, column and box still has each digit once. So "
                "a puzzle must give at least one of these four cells, or it would have two solutions. They are "
                "an unavoidable set."),
             words),
         {.tints = {{cells, Role::Guess}}, .rings = {{cells, Role::Guess}}}},
        [&](Cell cell) {
            return composer.sentence(
                tr("That is {the there}, {in row}."),
                {{"there", solved.givens[cell]}, {"row", rules.houseOf(cell, HouseKind::Row)->id}});
        })};
}

Step Primer::shortestWrongGuess(const Position& position)
{
    std::vector<Step> steps = findAll(position, Technique::ForcingNet);
    std::erase_if(steps, [&position](const Step& step) {
        const auto* supposition = std::get_if<Supposition>(&std::get<Net>(step.evidence).line->argument);
        return supposition == nullptr || position.candidates(supposition->supposed.cell).size() != 2;
    });
    return std::ranges::min(steps, {}, [](const Step& step) { return step.premises.size(); });
}

} // namespace pasapas
