#include "core/setter/conflict.h"

#include "core/search/solver.h"

#include <algorithm>
#include <bitset>
#include <map>

namespace pasapas {
namespace {

/// A bit for each of a puzzle's clues.
using ClueBits = std::bitset<maxCells>;

/// Adds at most `left` of the allowed clues to those chosen, so that each set has one.
std::optional<ClueBits> hitAll(const std::vector<ClueBits>& sets, ClueBits chosen, ClueBits allowed, int left,
                               const Budget& budget)
{
    Budget::count(20 * std::ssize(sets) + maxCells);
    std::optional<ClueBits> smallest;
    ClueBits packed;
    int disjoint = 0;
    for (const ClueBits& set : sets) {
        if ((set & chosen).any())
            continue;
        const ClueBits open = set & allowed;
        if (!smallest || open.count() < smallest->count())
            smallest = open;
        if ((open & packed).none()) {
            packed |= open;
            ++disjoint;
        }
    }
    if (!smallest)
        return chosen;
    for (std::size_t index = 0; index < allowed.size() && disjoint <= left && !budget.over(); ++index)
        if (smallest->test(index))
            if (const auto found = hitAll(sets, ClueBits(chosen).set(index), allowed.reset(index), left - 1, budget))
                return found;
    return std::nullopt;
}

class ConflictSearch {
public:
    explicit ConflictSearch(const Puzzle& puzzle) : puzzle_(puzzle), all_(cluesOf(puzzle)) {}

    /// Leaves out each of some clues that they still conflict without.
    Conflict shrunk(Clues clues, const Budget& budget) const
    {
        // Whole kinds go first. So a rule of the whole board, which ties others to it, stays only if it must.
        std::map<Clue, Verdict> without;
        for (const Clues& kind : byKind(clues))
            if (Clues fewer = cluesLess(clues, kind); judge(fewer, budget) == Verdict::Clashing)
                clues = std::move(fewer);
        // What could not be judged may be once others have gone.
        for (std::size_t before = clues.size() + 1; clues.size() < before;) {
            before = clues.size();
            thin(clues, without, budget);
        }
        Conflict conflict{.size = Conflict::Size::Irreducible};
        for (const Clue& clue : clues) {
            (without[clue] == Verdict::Foreign ? conflict.tied : conflict.clues).push_back(clue);
            if (without[clue] == Verdict::Unknown)
                conflict.size = Conflict::Size::Unproved;
        }
        if (conflict.size == Conflict::Size::Irreducible && conflict.clues.size() == all_.size())
            conflict.size = Conflict::Size::Fewest;
        return conflict.clues.empty() && !clues.empty() ? Conflict{.clues = clues} : conflict;
    }

    /// Every conflict has one of the clues that any given grid breaks. So it tries fewer clues that hit all such sets
    /// yet known: either they conflict, or their solution gives one more set.
    Conflict lessened(Conflict best, const Budget& budget) const
    {
        std::vector<ClueBits> sets;
        while (all_.size() <= ClueBits().size() && best.tied.empty()) {
            const int fewer = static_cast<int>(best.clues.size()) - 1;
            const auto chosen = fewer < 0 ? std::nullopt : hitAll(sets, {}, ClueBits().set(), fewer, budget);
            if (budget.over())
                break;
            if (!chosen) {
                best.size = Conflict::Size::Fewest;
                break;
            }
            const Puzzle part = withOnly(puzzle_, listOf(*chosen));
            const Solutions solutions = solve(part, budget);
            if (solutions.none() && asksNothingNew(*part.rules)) {
                best = shrunk(listOf(*chosen), budget);
                continue;
            }
            if (solutions.count == 0 || (brokenBy(solutions.first) & *chosen).any())
                break;
            sets.push_back(narrowed(brokenBy(solutions.first), budget));
        }
        return best;
    }

private:
    enum class Verdict : std::uint8_t {
        Unknown,
        Clashing,
        Fitting,
        Foreign, ///< By themselves they ask something that the puzzle does not.
    };

    static Solutions solve(const Puzzle& part, const Budget& budget)
    {
        Budget::count(10 * Budget::microsecond);
        return findSolutions(part, 1, budget.share(300 * Budget::millisecond));
    }

    /// It goes by the relations, so that it holds for any kind whose meaning depends on other constraints.
    bool asksNothingNew(const Rules& part) const
    {
        const Rules& whole = *puzzle_.rules;
        return std::ranges::all_of(part.relations(), [&whole](const Relation& asked) {
            // A secondary relation goes with plainer ones, which answer for it.
            const auto* cases = std::get_if<OneOf>(&asked.form);
            return asked.cells.empty() || (cases != nullptr && cases->secondary) ||
                   std::ranges::any_of(whole.relationsOf(asked.cells.front()), [&](RelationId id) {
                       const Relation& own = whole.relation(id);
                       const auto* pair = std::get_if<Pair>(&own.form);
                       return own.cells == asked.cells && own.claim == asked.claim &&
                              own.form.index() == asked.form.index() && own.total() == asked.total() &&
                              (pair == nullptr || allowsAllOf(std::get<Pair>(asked.form), *pair));
                   });
        });
    }

    static bool allowsAllOf(const Pair& loose, const Pair& tight)
    {
        return std::ranges::equal(loose.partners[0], tight.partners[0],
                                  [](DigitSet more, DigitSet fewer) { return more.contains(fewer); });
    }

    Verdict judge(const Clues& clues, const Budget& budget) const
    {
        if (budget.over())
            return Verdict::Unknown;
        const Puzzle part = withOnly(puzzle_, clues);
        if (!asksNothingNew(*part.rules))
            return Verdict::Foreign;
        const Solutions solutions = solve(part, budget);
        return solutions.none() ? Verdict::Clashing : solutions.count > 0 ? Verdict::Fitting : Verdict::Unknown;
    }

    std::vector<Clues> byKind(const Clues& clues) const
    {
        std::vector<Clues> groups;
        const ConstraintKind* last = nullptr;
        for (const Clue& clue : clues)
            if (const auto* id = std::get_if<ConstraintId>(&clue)) {
                if (const ConstraintKind* kind = puzzle_.rules->plan().constraint(*id).kind;
                    std::exchange(last, kind) != kind)
                    groups.emplace_back();
                groups.back().push_back(clue);
            }
        return groups;
    }

    /// One pass, which notes what the rest come to without each clue that stays. To prove a conflict is the slow part,
    /// so it leaves out ever longer runs.
    void thin(Clues& clues, std::map<Clue, Verdict>& without, const Budget& budget) const
    {
        for (std::ptrdiff_t next = 0, run = 1; next < std::ssize(clues);) {
            run = std::min(run, std::ssize(clues) - next);
            Clues fewer = clues;
            fewer.erase(fewer.begin() + next, fewer.begin() + next + run);
            const Verdict verdict = without[clues[next]] == Verdict::Fitting ? Verdict::Fitting : judge(fewer, budget);
            if (verdict == Verdict::Clashing) {
                clues = std::move(fewer);
                run *= 2;
            } else if (std::exchange(run, 1) == 1) {
                without[clues[next++]] = verdict;
            }
        }
    }

    Clues listOf(const ClueBits& bits) const
    {
        Clues clues;
        for (std::size_t index = 0; index < all_.size(); ++index)
            if (bits.test(index))
                clues.push_back(all_[index]);
        return clues;
    }

    /// By the plain definitions, in the whole puzzle.
    ClueBits brokenBy(const Grid& grid) const
    {
        const Rules& rules = *puzzle_.rules;
        ClueBits broken;
        for (std::size_t index = 0; index < all_.size(); ++index)
            if (const auto* cell = std::get_if<Cell>(&all_[index])) {
                broken[index] = grid[*cell] != puzzle_.givens[*cell];
            } else {
                Budget::count(Budget::microsecond);
                broken[index] =
                    !breachesOf(rules.plan().constraint(std::get<ConstraintId>(all_[index])), rules, grid).empty();
            }
        return broken;
    }

    /// Looks for a grid that breaks only some of those, since a smaller set says more.
    ClueBits narrowed(ClueBits broken, const Budget& budget) const
    {
        for (std::size_t index = all_.size(); index-- > 0 && !budget.over();) {
            if (!broken.test(index))
                continue;
            const Solutions better =
                solve(withOnly(puzzle_, listOf((~broken).set(index))), budget.share(20 * Budget::millisecond));
            if (const ClueBits still = better.count > 0 ? brokenBy(better.first) : broken; (still & ~broken).none())
                broken = still;
        }
        return broken;
    }

    const Puzzle& puzzle_;
    Clues all_;
};

} // namespace

Conflict findConflict(const Puzzle& puzzle, const Budget& budget)
{
    // A setter's own drawings may show clues that are left out.
    Plan bare = puzzle.rules->plan();
    bare.annex = {};
    const Puzzle plain{Rules::of(bare), puzzle.givens, puzzle.excluded};
    const ConflictSearch search(plain);
    Conflict conflict = search.shrunk(cluesOf(plain), budget.half());
    conflict = search.lessened(std::move(conflict), budget.half().share(2 * Budget::second));

    Clues both;
    std::ranges::merge(conflict.clues, conflict.tied, std::back_inserter(both));
    conflict.alone = withOnly(plain, both);
    conflict.refuted = conflict.alone;
    if (conflict.alone.start().clashing())
        return conflict;
    conflict.refutation = findRefutation(conflict.alone.start(), budget.share(4 * Budget::second));
    if (!conflict.refutation && plain != conflict.alone && !plain.start().clashing()) {
        conflict.refuted = plain;
        conflict.refutation = findRefutation(plain.start(), budget.share(3 * Budget::second));
    }
    return conflict;
}

} // namespace pasapas
