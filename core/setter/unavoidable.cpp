#include "core/setter/unavoidable.h"

#include "core/search/solver.h"

#include <algorithm>
#include <limits>

namespace pasapas {

namespace {

/// Changes a cell, which forces out the copies of its new digit that it sees, and so on until no cell is left waiting.
class Rearranger {
public:
    Rearranger(const Puzzle& solved, const std::stop_token& stop)
        : solved_(solved), rules_(*solved.rules), stop_(stop), other_(solved.givens)
    {
        for (const Digit digit : rules_.digits())
            for (const CellSet copies = solved.givens.cellsWith(digit); const Cell cell : rules_.cells())
                evicted_[cell.index()][digit.index()] = (copies & rules_.peers(cell)).toList();
        for (const Cell cell : rules_.cells())
            for (const Cell peer : rules_.peers(cell))
                sees_[cell.index()][peer.index()] = true;
    }

    /// Those of at most that size whose first cell it is, minimal or not.
    void addFrom(Cell first, int maxSize, std::vector<Unavoidable>& found)
    {
        maxSize_ = maxSize;
        found_ = &found;
        members_[0] = first;
        isMember_[first.index()] = true;
        change(0, 1);
        isMember_[first.index()] = false;
    }

private:
    void change(int done, int count)
    {
        if (done == count) {
            keep(count);
            return;
        }
        const Cell cell = members_[done];
        DigitSet digits = rules_.digits().without(solved_.givens[cell]);
        for (int earlier = 0; earlier < done; ++earlier)
            digits -= DigitSet::fromBits(static_cast<unsigned>(sees_[cell.index()][members_[earlier].index()])
                                         << other_[members_[earlier]].index());
        if (done < 4 && stop_.stop_requested())
            return;
        for (const Digit digit : digits) {
            const std::vector<Cell>& evicted = evicted_[cell.index()][digit.index()];
            int grown = count;
            for (const Cell copy : evicted) {
                members_[grown] = copy;
                grown += static_cast<int>(!isMember_[copy.index()]);
            }
            if (grown > maxSize_ || evicted.front() < members_[0])
                continue;
            other_.set(cell, digit);
            mark(count, grown, true);
            change(done + 1, grown);
            mark(count, grown, false);
        }
        other_.set(cell, solved_.givens[cell]);
    }

    void mark(int from, int to, bool member)
    {
        for (int index = from; index < to; ++index)
            isMember_[members_[index].index()] = member;
    }

    void keep(int count)
    {
        if (!rules_.plan().constraints().empty() && !clashes(rules_, other_).empty())
            return;
        if (std::ranges::any_of(solved_.excluded, [this](Candidate excluded) { return other_.holds(excluded); }))
            return;
        CellSet cells;
        for (int index = 0; index < count; ++index)
            cells.insert(members_[index]);
        found_->push_back({cells, other_});
    }

    const Puzzle& solved_;
    const Rules& rules_;
    const std::stop_token& stop_;
    Grid other_;
    std::vector<std::array<std::vector<Cell>, maxDigits>> evicted_{maxCells};
    std::vector<std::array<bool, maxCells>> sees_{maxCells};
    std::array<Cell, maxCells + 1> members_{};
    std::array<bool, maxCells> isMember_{};
    int maxSize_ = 0;
    std::vector<Unavoidable>* found_ = nullptr;
};

std::optional<Unavoidable> anyWithin(const Puzzle& solved, const CellSet& blank, const std::stop_token& stop)
{
    std::optional<Unavoidable> found;
    visitSolutions(
        givingOnly(solved, solved.rules->cells() - blank).start(), 2,
        [&](const Grid& grid) {
            if (grid != solved.givens)
                found = {differences(grid, solved.givens), grid};
        },
        stop);
    return found;
}

} // namespace

std::vector<int> disjointAmong(const std::vector<Unavoidable>& sets, const CellSet& givens, int most)
{
    std::vector<int> disjoint;
    CellSet covered = givens;
    for (int index = 0; index < std::ssize(sets) && std::ssize(disjoint) < most; ++index)
        if (!sets[index].cells.intersects(covered)) {
            disjoint.push_back(index);
            covered |= sets[index].cells;
        }
    return disjoint;
}

Puzzle givingOnly(const Puzzle& solved, const CellSet& cells)
{
    Puzzle puzzle{solved.rules, Grid(*solved.rules), solved.excluded};
    for (const Cell cell : cells)
        puzzle.givens.set(cell, solved.givens[cell]);
    return puzzle;
}

std::vector<Unavoidable> findUnavoidable(const Puzzle& solved, int maxSize, const std::stop_token& stop)
{
    std::vector<Unavoidable> all;
    if (solved.rules->plan().isMagic()) {
        // Its one house has no small closed swaps that keep the sums, but it has few solutions in all.
        visitSolutions(
            Puzzle{solved.rules}.start(), std::numeric_limits<std::uint64_t>::max(),
            [&](const Grid& grid) {
                if (const CellSet cells = differences(grid, solved.givens); !cells.empty() && cells.size() <= maxSize)
                    all.push_back({cells, grid});
            },
            stop);
    } else {
        Rearranger rearranger(solved, stop);
        for (const Cell first : solved.rules->cells())
            rearranger.addFrom(first, maxSize, all);
    }
    std::ranges::stable_sort(all, {}, [](const Unavoidable& set) { return set.cells.size(); });
    std::vector<Unavoidable> minimal;
    for (const Unavoidable& set : all)
        if (!stop.stop_requested() && std::ranges::none_of(minimal, [&set](const Unavoidable& smaller) {
                return set.cells.contains(smaller.cells);
            }))
            minimal.push_back(set);
    return minimal;
}

std::optional<Unavoidable> findUnhit(const Puzzle& solved, const CellSet& givens, const std::stop_token& stop)
{
    std::optional<Unavoidable> set = anyWithin(solved, solved.rules->cells() - givens, stop);
    for (const Cell cell : set ? set->cells : CellSet())
        if (set->cells.contains(cell))
            if (const auto smaller = anyWithin(solved, set->cells.without(cell), stop))
                set = smaller;
    return set;
}

} // namespace pasapas
