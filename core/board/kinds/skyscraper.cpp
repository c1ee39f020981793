#include "core/board/kinds/parts.h"
#include "core/board/sums.h"

namespace pasapas::kinds {
namespace {

/// A clue has up to 462 cases on this board, and would have 6,435 on the next.
constexpr int widestSkyline = 12;

CellSet breachesOfSkyscraper(const Constraint& clue, const PartialGrid& grid)
{
    // For each height that the tallest so far may have, from 0: bit n says that n may have been seen.
    std::array<unsigned, maxDigits + 1> counts{1};
    for (const Cell cell : clue.cells) {
        unsigned belowHere = 0;
        for (int tallest = 0; tallest <= grid.size(); ++tallest) {
            const unsigned before = counts[tallest];
            const bool hides = grid.low(cell) < tallest;
            const bool rises = tallest > 0 && grid.allows(cell, tallest);
            counts[tallest] = (hides ? before : 0) | (rises ? belowHere << 1 : 0);
            belowHere |= before;
        }
    }
    return (counts[grid.size()] >> clue.number() & 1U) != 0 ? CellSet() : clue.area();
}

/// The places of the buildings that are seen count from 1.
OneOf::Case caseOfSeeing(DigitSet seen, std::span<const Cell> cells, DigitSet digits)
{
    OneOf::Case one{std::vector(cells.size(), digits.without(digits.last()))};
    one.masks[seen.last().index()] = {digits.last()};
    for (const Digit place : DigitSet::upTo(seen.last().value())) {
        if (seen.contains(place))
            one.places.push_back(cells[place.index()]);
        else
            one.parts.push_back(Lowering::part(std::array{cells[place.index()], one.places.back()}, Rising{1}));
    }
    if (one.places.size() > 1)
        one.parts.push_back(Lowering::part(one.places, Rising{1}));
    one.when = QT_TRANSLATE_NOOP("Kinds", "If those seen are {or cases}, then {then}.");
    return one;
}

void lowerSkyscraper(const Constraint& clue, Lowering& out)
{
    OneOf form{
        .words = {.left = QT_TRANSLATE_NOOP("Kinds", "With the candidates shown, those seen can only be {or cases}.")}};
    for (const auto& [seen, total] : setsOfSize(clue.number()))
        if (seen.contains(Digit(1)) && out.digits().contains(seen))
            form.cases.push_back(caseOfSeeing(seen, clue.cells, out.digits()));
    out.relate(
        clue.cells, std::move(form),
        clue.number() == 1
            ? QT_TRANSLATE_NOOP("Kinds", "Only one building {of house} is seen from the end at {first}.")
            : QT_TRANSLATE_NOOP("Kinds", "Exactly {number} buildings {of house} are seen from the end at {first}."));
}

void drawSkyscraper(const Constraint& clue, Sketch& sketch)
{
    const Point place = sketch.outsideOf(clue.cells);
    sketch.square(place, 0.56, Hue::Grey, Hue::Text);
    sketch.label(place, std::to_string(clue.number()), 0.36);
}

} // namespace

constexpr ConstraintKind skyscraper{
    .word = "skyscrapers",
    .key = "skyscraper",
    .layout = Layout::Side,
    .numbers = {.most = 1},
    .name = QT_TRANSLATE_NOOP("Kinds", "Skyscraper clue"),
    .rule =
        QT_TRANSLATE_NOOP("Kinds", "Digits are the heights of buildings. A number in a square beside a row or a column "
                                   "says how many are seen from there: each hides the lower ones behind it."),
    .ruleAnyLook =
        QT_TRANSLATE_NOOP("Kinds", "Digits are the heights of buildings. A number beside a row or a column says how "
                                   "many are seen from there: each hides the lower ones behind it."),
    .lesson = "outside",
    .sample = "...529... skyscrapers=2:B1+B2",
    .fits = [](const Constraint& /*clue*/, const Plan& plan) { return plan.size <= widestSkyline; },
    .breaches = breachesOfSkyscraper,
    .lower = lowerSkyscraper,
    .draw = drawSkyscraper,
};

} // namespace pasapas::kinds
