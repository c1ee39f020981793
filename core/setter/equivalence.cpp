#include "core/setter/equivalence.h"

#include <algorithm>
#include <numeric>

namespace pasapas {

namespace {

std::vector<int> inOrder(int count)
{
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    return order;
}

std::vector<int> shuffledLines(int count, int together, Random& random)
{
    std::vector<int> groups = inOrder(count / together);
    random.shuffle(groups);
    std::vector<int> lines;
    for (const int group : groups) {
        std::vector<int> within = inOrder(together);
        random.shuffle(within);
        for (const int line : within)
            lines.push_back(group * together + line);
    }
    return lines;
}

std::vector<int> inverseOf(const std::vector<int>& order)
{
    std::vector<int> inverse(order.size());
    for (int place = 0; const int value : order)
        inverse[value] = place++;
    return inverse;
}

std::vector<int> lookedUp(const std::vector<int>& table, std::vector<int> keys)
{
    for (int& key : keys)
        key = table[key];
    return keys;
}

} // namespace

bool canTransform(const Puzzle& puzzle)
{
    return puzzle.rules->plan().plain() && puzzle.rules->plan().annex.drawings.empty() && puzzle.excluded.empty();
}
bool canTranspose(const Rules& rules)
{
    return bandHeight(rules) == stackWidth(rules);
}
int bandHeight(const Rules& rules)
{
    return Plan::boxRowsOf(rules.size());
}
int stackWidth(const Rules& rules)
{
    return rules.size() / bandHeight(rules);
}

Transformation Transformation::identity(const Rules& rules)
{
    return {false, inOrder(rules.size()), inOrder(rules.size()), inOrder(rules.size())};
}

Transformation Transformation::random(const Rules& rules, Random& random)
{
    return {canTranspose(rules) && random.below(2) == 1, shuffledLines(rules.size(), bandHeight(rules), random),
            shuffledLines(rules.size(), stackWidth(rules), random), shuffledLines(rules.size(), 1, random)};
}

Transformation Transformation::mirror(const Rules& rules)
{
    Transformation mirrored = identity(rules);
    std::ranges::reverse(mirrored.columns);
    return mirrored;
}

Transformation Transformation::turn(const Rules& rules)
{
    Transformation turned = mirror(rules);
    turned.transposed = true;
    return turned;
}

Cell Transformation::sourceOf(Cell cell) const
{
    const int size = static_cast<int>(rows.size());
    const int row = rows[cell.index() / size];
    const int column = columns[cell.index() % size];
    return Cell(transposed ? column * size + row : row * size + column);
}

Puzzle Transformation::appliedTo(const Puzzle& puzzle) const
{
    Puzzle moved{puzzle.rules};
    for (const Cell cell : puzzle.rules->cells())
        if (const auto digit = puzzle.givens.at(sourceOf(cell)))
            moved.givens.set(cell, Digit(digits[digit->index()] + 1));
    return moved;
}

Transformation Transformation::inverse() const
{
    return {transposed, inverseOf(transposed ? columns : rows), inverseOf(transposed ? rows : columns),
            inverseOf(digits)};
}

Transformation Transformation::then(const Transformation& next) const
{
    return {transposed != next.transposed, lookedUp(next.transposed ? columns : rows, next.rows),
            lookedUp(next.transposed ? rows : columns, next.columns), lookedUp(next.digits, digits)};
}

} // namespace pasapas
