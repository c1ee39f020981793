#include "core/board/kinds/parts.h"

namespace pasapas::kinds {
namespace {

constexpr int largestProduct = 999'999;

CellSet breachesOfProduct(const Constraint& cage, const PartialGrid& grid)
{
    int rest = cage.number();
    double most = 1;
    for (const Cell cell : cage.cells) {
        if (!grid.known(cell))
            most *= grid.high(cell);
        else if (rest % grid.at(cell) == 0)
            rest /= grid.at(cell);
        else
            return cage.area();
    }
    return rest > most ? cage.area() : CellSet();
}

/// Adds a case for each way to make the rest of the product with more digits, none lower than the last.
void addFactors(std::vector<int>& factors, int rest, const Constraint& cage, int highest, OneOf& form)
{
    if (factors.size() < cage.cells.size()) {
        for (int factor = factors.empty() ? 1 : factors.back(); factor <= highest; ++factor)
            if (rest % factor == 0) {
                factors.push_back(factor);
                addFactors(factors, rest / factor, cage, highest, form);
                factors.pop_back();
            }
    } else if (rest == 1) {
        Holds holds;
        DigitSet digits;
        for (const int factor : factors)
            digits.insert(holds.digits.emplace_back(factor));
        form.cases.push_back({.masks = std::vector(factors.size(), digits),
                              .parts = {Lowering::part(cage.cells, std::move(holds))},
                              .numbers = factors,
                              .when = QT_TRANSLATE_NOOP("Kinds", "If it is {or cases}, then {then}.")});
    }
}

void lowerProduct(const Constraint& cage, Lowering& out)
{
    OneOf form{.words = {.left = QT_TRANSLATE_NOOP(
                             "Kinds", "With the candidates shown, {target} can only be made as {or cases}."),
                         .joint = "×"},
               .target = cage.number()};
    std::vector<int> factors;
    addFactors(factors, cage.number(), cage, out.plan().size, form);
    out.relate(cage.cells, std::move(form),
               QT_TRANSLATE_NOOP("Kinds", "The digits of the cage at {first} multiply to {number}."));
}

} // namespace

constexpr ConstraintKind productCage{
    .word = "product-cages",
    .key = "productcage",
    .layout = Layout::Area,
    .numbers = {.most = 1, .highest = largestProduct},
    .name = QT_TRANSLATE_NOOP("Kinds", "Product cage"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "A cage marked × is no sum: its digits multiply to its number. They may repeat "
                                       "where the other rules allow it."),
    .ruleAnyLook = QT_TRANSLATE_NOOP("Kinds", "The digits of the cage multiply to its number."),
    .lesson = "arrows",
    .sample = "...23..4. product-cages=24:B1+B2+C2",
    .fits = [](const Constraint& cage, const Plan& plan) { return std::ssize(cage.cells) <= plan.size; },
    .breaches = breachesOfProduct,
    .lower = lowerProduct,
    .draw = [](const Constraint& cage,
               Sketch& sketch) { sketch.outline(cage.area(), "×" + std::to_string(cage.number())); },
};

} // namespace pasapas::kinds
