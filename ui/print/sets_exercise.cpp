#include "ui/print/sets_exercise.h"

#include "core/explain/set_pictures.h"

namespace pasapas {

std::vector<Cell> SetsExercise::cellsFor(const Position& position)
{
    const Rules& rules = position.rules();
    std::vector<Cell> chosen;
    CellSet left = position.emptyCells();
    CellSet seen;
    for (const int wanted : {1, 1, 2}) {
        if (left.empty())
            break;
        // A cell teaches most if no set can be left out of its intersection, and if its sets are short to write.
        const auto flaws = [&](Cell cell) {
            int idle = 0;
            int length = 0;
            for (const HouseId spared : rules.housesOf(cell)) {
                DigitSet rest = rules.digits();
                for (const HouseId id : rules.housesOf(cell))
                    rest &= id == spared ? rest : position.missing(rules.house(id));
                idle += rest == position.unblocked(cell) ? 1 : 0;
                length += position.missing(rules.house(spared)).size();
            }
            return std::tuple(std::abs(position.unblocked(cell).size() - wanted), seen.contains(cell), idle, length);
        };
        const Cell cell = chosen.emplace_back(std::ranges::min(left.toList(), {}, flaws));
        left = left.without(cell);
        seen |= rules.peers(cell);
    }
    return chosen;
}

std::optional<AnsweredExercise> SetsExercise::of(const Puzzle& puzzle, Notation notation)
{
    Position position(puzzle.rules, puzzle.givens);
    const Rules& rules = *puzzle.rules;
    // The sets are those of the houses alone, whatever a cage may rule out.
    for (const Cell cell : position.emptyCells())
        for (const Digit digit : position.unblocked(cell))
            position.restore({cell, digit});
    const std::vector<Cell> cells = cellsFor(position);
    if (cells.empty())
        return std::nullopt;

    const Trail trail(position);
    const Composer composer(rules, notation);
    ExerciseSheet blank{Scene(puzzle, puzzle.givens)};
    blank.scene.notation = notation;
    blank.scene.largeLabels = true;
    blank.task = {Text(tr("For each framed cell, write between the braces the sets of missing digits.")),
                  Text(tr("Then write their intersection (∩): the digits that are in all of them.")),
                  Text(tr("If the intersection has just one digit, write it in the cell."))};
    for (const Cell cell : cells) {
        blank.scene.marks.frames.push_back({{cell}, Role::Extra});
        blank.scene.marks.tints.push_back({{cell}, Role::Extra});
        if (const House* box = rules.houseOf(cell, HouseKind::Box))
            blank.scene.marks.named.push_back(box->id);
    }
    ExerciseSheet filled = blank;
    bool circled = false;
    for (const Cell cell : cells) {
        Picture sets = SetPictures(trail, notation).ofCell(cell);
        const DigitSet common = position.unblocked(cell);
        const std::initializer_list<Word> words{{"cell", cell}, {"digits", common}};
        if (const auto digit = common.only())
            filled.scene.marks.digits.push_back({{cell, *digit}, Role::Placed});
        const QString answer = common.empty()  ? tr("No digit fits in {cell}")
                               : common.only() ? tr("{cell} is {digits}")
                                               : tr("{cell} can be {or digits}: these sets do not decide it");
        filled.parts.push_back(
            {composer.sentence(answer, words).plain(), Illustration::of(sets, rules.digits().size())});
        std::ranges::for_each(sets.rows, &SetRow::leaveOpen);
        blank.parts.push_back(
            {composer.sentence(tr("Cell {cell}"), words).plain(), Illustration::of(sets, rules.digits().size())});
        circled = circled || !sets.circles.empty();
    }
    if (circled)
        blank.task.insert(blank.task.end() - 1, Text(tr("Put each digit of the sets in its part of the circles.")));
    filled.task = blank.task;
    return AnsweredExercise{std::move(blank), std::move(filled)};
}

} // namespace pasapas
