#include "core/setter/hitting.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace pasapas {

namespace {

using Sets = std::vector<Bits>;

/// The live cells of each set that the clues do not hit.
Sets unhitBy(const Branch& branch, const Sets& sets)
{
    Sets unhit(sets.size());
    std::size_t count = 0;
    for (const Bits set : sets) {
        unhit[count] = set & branch.live;
        count += static_cast<std::size_t>((set & branch.clues).empty());
    }
    unhit.resize(count);
    return unhit;
}

/// A branch for each cell of the smallest set. The cells that hit most go first: the later branches are then without
/// them, and end sooner.
std::vector<Branch> branchesOf(Branch branch, const Sets& unhit)
{
    constexpr int sizesThatCount = 6;
    const int smallest = std::ranges::min(unhit, {}, &Bits::size).size();
    std::array<int, Bits::capacity> worth{};
    for (const Bits set : unhit)
        if (const int excess = set.size() - smallest; excess < sizesThatCount)
            set.forEach([&](int cell) { worth[cell] += 1 << (sizesThatCount - excess); });
    const Bits chosen = std::ranges::max(unhit, {}, [&](Bits set) {
        int total = -1;
        if (set.size() == smallest)
            set.forEach([&](int cell) { total += worth[cell]; });
        return set.size() == smallest ? total + 1 : total;
    });
    std::vector<int> cells;
    chosen.forEach([&cells](int cell) { cells.push_back(cell); });
    std::ranges::stable_sort(cells, std::greater(), [&worth](int cell) { return worth[cell]; });
    std::vector<Branch> branches;
    for (const int cell : cells) {
        branch.live = branch.live - Bits::of(cell);
        branches.push_back({branch.clues | Bits::of(cell), branch.live});
    }
    return branches;
}

/// The last levels, where nearly all the time goes. It renumbers the live cells into one word, and sees only the 128
/// smallest sets, so that the sets which a cell hits are two words.
class Endgame {
public:
    static constexpr int mostClues = 9;
    static constexpr int mostCells = 64;

    Endgame(const Branch& branch, const Sets& unhit, const std::function<void(const Branch&)>& allHit,
            const std::stop_token& stop)
        : earlier_(branch.clues), allHit_(allHit), stop_(stop)
    {
        std::array<int, Bits::capacity> numberOf{};
        int count = 0;
        branch.live.forEach([&](int cell) {
            cellOf_[count] = cell;
            live_ |= bit(count);
            numberOf[cell] = count++;
        });
        std::array<int, mostCells + 2> nextOfSize{};
        for (const Bits set : unhit)
            ++nextOfSize[set.size() + 1];
        std::partial_sum(nextOfSize.begin(), nextOfSize.end(), nextOfSize.begin());
        for (const Bits set : unhit)
            if (const int place = nextOfSize[set.size()]++; place < Bits::capacity) {
                all_ = all_ | Bits::of(place);
                set.forEach([&](int cell) {
                    cellsOf_[place] |= bit(numberOf[cell]);
                    hitBy_[numberOf[cell]] = hitBy_[numberOf[cell]] | Bits::of(place);
                });
            }
    }

    void run(int cluesLeft) const { descend(all_, 0, live_, cluesLeft); }

private:
    using Word = std::uint64_t;

    /// Sets with no live cell in common, each of which needs a clue of its own.
    struct Disjoint { // NOLINT(cppcoreguidelines-pro-type-member-init): written before it is read
        int count = 0;
        std::array<Word, mostClues> cells;
        std::array<Bits, mostClues> touched; ///< The sets that share a cell with each.
        Bits touchedTwice;
    };

    static Word bit(int number) { return Word{1} << number; }

    void descend(Bits unhit, Word clues, Word live, int left) const
    {
        if (unhit.empty()) {
            allHit_({earlier_ | named(clues), named(live)});
            return;
        }
        Disjoint disjoint;
        if (!pack(unhit, live, left, disjoint) || (left > 3 && stop_.stop_requested()))
            return;
        Word cells = disjoint.count == left ? narrow(unhit, disjoint, live) : smallest(unhit, live);
        while (cells != 0) {
            const int cell = left > 3 ? busiest(cells, unhit) : std::countr_zero(cells);
            cells &= ~bit(cell);
            live &= ~bit(cell);
            descend(unhit - hitBy_[cell], clues | bit(cell), live, left - 1);
        }
    }

    /// Returns false if there are more than the clues left could hit.
    bool pack(Bits unhit, Word live, int left, Disjoint& disjoint) const
    {
        for (Bits touchedOnce; !(unhit - touchedOnce).empty(); ++disjoint.count) {
            const Word cells = cellsOf_[(unhit - touchedOnce).first()] & live;
            if (disjoint.count == left || cells == 0)
                return false;
            Bits touched;
            forEachBit(cells, [&](int cell) { touched = touched | hitBy_[cell]; });
            disjoint.cells[disjoint.count] = cells;
            disjoint.touched[disjoint.count] = touched;
            disjoint.touchedTwice = disjoint.touchedTwice | (touchedOnce & touched);
            touchedOnce = touchedOnce | touched;
        }
        return true;
    }

    /// With no clue to spare, the clue of each disjoint set must also hit every set that touches no other. Leaves live
    /// only the cells that do, and returns the fewest of them to choose among.
    Word narrow(Bits unhit, const Disjoint& disjoint, Word& live) const
    {
        Word fewest = live;
        live = 0;
        for (int index = 0; index < disjoint.count && fewest != 0; ++index) {
            const Bits its = (unhit & disjoint.touched[index]) - disjoint.touchedTwice;
            Word able = 0;
            forEachBit(disjoint.cells[index],
                       [&](int cell) { able |= static_cast<Word>((its - hitBy_[cell]).empty()) << cell; });
            live |= able;
            fewest = bitCount(able) <= bitCount(fewest) ? able : fewest;
        }
        return fewest;
    }

    /// The sets were sorted by size a few levels up, so it is among the first.
    Word smallest(Bits unhit, Word live) const
    {
        Word best = live;
        int bestSize = mostCells + 1;
        for (int looks = 8; looks > 0 && !unhit.empty(); --looks) {
            const int set = unhit.first();
            const int size = bitCount(cellsOf_[set] & live);
            best = size < bestSize ? cellsOf_[set] & live : best;
            bestSize = std::min(size, bestSize);
            unhit = unhit - Bits::of(set);
        }
        return best;
    }

    int busiest(Word cells, Bits unhit) const
    {
        int best = 0;
        forEachBit(cells, [&](int cell) { best = std::max(best, (unhit & hitBy_[cell]).size() * mostCells + cell); });
        return best % mostCells;
    }

    Bits named(Word cells) const
    {
        Bits named;
        forEachBit(cells, [&](int cell) { named = named | Bits::of(cellOf_[cell]); });
        return named;
    }

    Bits earlier_;
    const std::function<void(const Branch&)>& allHit_;
    const std::stop_token& stop_;
    Bits all_;
    Word live_ = 0;
    std::array<int, mostCells> cellOf_{};
    std::array<Word, Bits::capacity> cellsOf_{};
    std::array<Bits, mostCells> hitBy_{};
};

void hitAll(const Branch& branch, const Sets& sets, int clueCount, const std::function<void(const Branch&)>& reached,
            const std::stop_token& stop)
{
    const Sets unhit = unhitBy(branch, sets);
    const int left = clueCount - branch.clues.size();
    if (left < 0 || stop.stop_requested())
        return;
    const auto goOn = [&](const Branch& further) { hitAll(further, unhit, clueCount, reached, stop); };
    if (unhit.empty())
        reached(branch);
    else if (left <= Endgame::mostClues && branch.live.size() <= Endgame::mostCells)
        Endgame(branch, unhit, goOn, stop).run(left);
    else if (left > 0)
        std::ranges::for_each(branchesOf(branch, unhit), goOn);
}

} // namespace

std::vector<Branch> HittingSearch::split(const Branch& whole, std::size_t parts) const
{
    std::vector<Branch> branches{whole};
    for (int depth = whole.clues.size(); depth < clueCount_ && branches.size() < parts; ++depth) {
        std::vector<Branch> deeper;
        for (const Branch& branch : branches) {
            const Sets unhit = unhitBy(branch, sets_);
            std::ranges::copy(unhit.empty() ? std::vector{branch} : branchesOf(branch, unhit),
                              std::back_inserter(deeper));
        }
        branches = std::move(deeper);
    }
    return branches;
}

void HittingSearch::search(const Branch& branch, const std::function<void(const Branch&)>& reached,
                           const std::stop_token& stop) const
{
    hitAll(branch, sets_, clueCount_, reached, stop);
}

} // namespace pasapas
