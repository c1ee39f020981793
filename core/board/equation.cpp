#include "core/board/equation.h"

namespace pasapas {

void Equation::add(const CellSet& some, int times, int sum)
{
    total += times * sum;
    cells |= some;
    for (const Cell cell : some) {
        weights[cell.index()] += times;
        if (weights[cell.index()] == 0)
            cells.erase(cell);
    }
}

void Equation::add(const Balance& balance, int times)
{
    total += times * balance.total;
    for (const auto& [members, weight] : balance.terms)
        add(CellSet::of(members), times * weight);
}

Balance Equation::balance() const
{
    Balance same{{}, total};
    for (const Cell cell : cells) {
        const int weight = weights[cell.index()];
        auto term = std::ranges::lower_bound(same.terms, weight, std::greater(), &Balance::Term::weight);
        if (term == same.terms.end() || term->weight != weight)
            term = same.terms.insert(term, {{}, weight});
        term->cells.push_back(cell);
    }
    return same;
}

} // namespace pasapas
