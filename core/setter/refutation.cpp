#include "core/setter/refutation.h"

#include "core/logic/backtracking.h"
#include "core/logic/cost.h"
#include "core/logic/finder.h"
#include "core/logic/trim.h"
#include "core/logic/tutor/tutor.h"

namespace pasapas {
namespace {

constexpr std::size_t longestRefutation = 100;

/// Takes the easiest step until it meets a dead end. Where it is stuck it supposes, at most `depth` times over.
std::optional<Refutation> runAground(Position now, const std::vector<Technique>& techniques, int depth,
                                     const Budget& budget)
{
    Proof lines;
    while (!budget.over()) {
        if (const auto unmet = anyDeadEnd(now))
            return Refutation{std::move(lines), *unmet};
        if (now.full())
            break;
        if (auto step = findFirst(now, techniques, budget)) {
            lines.push_back(lineOf(std::move(*step)));
        } else {
            const Cell cell = cellToGuess(now);
            const Candidate tried{cell, now.candidates(cell).first()};
            auto inside = depth > 0 ? runAground(supposing(now, tried), techniques, depth - 1, budget) : std::nullopt;
            if (!inside)
                break;
            lines.push_back({Supposition{tried, std::move(inside->proof), inside->deadEnd}});
        }
        apply(lines.back(), now);
    }
    return std::nullopt;
}

/// Keeps the lines that the dead end rests on, which are those that a step from its premise would.
void trimRefutation(const Position& start, Refutation& found)
{
    found.proof.push_back({Step{.technique = Technique::ForcingChain, .premises = {found.deadEnd}}});
    found.proof = trimmed(start, std::move(found.proof), Keep::LastLine, Removals::All);
    found.proof.pop_back();
}

} // namespace

std::vector<Event> Refutation::events() const
{
    std::vector<Event> all = eventsOf(proof);
    all.emplace_back(DeadEnd{deadEnd});
    return all;
}

std::optional<Refutation> findRefutation(const Position& start, const Budget& budget)
{
    constexpr int deepest = 4;
    std::optional<Refutation> best;
    int least = std::numeric_limits<int>::max();
    for (const auto& [techniques, depth] :
         {std::pair(basicTechniques(), 0), std::pair(allTechniques(), 0), std::pair(basicTechniques(), deepest)}) {
        auto found = least > pageCost ? runAground(start, techniques, depth, budget.half()) : std::nullopt;
        if (!found)
            continue;
        trimRefutation(start, *found);
        if (const int cost = readingCost(start, found->proof);
            cost < least && found->events().size() <= longestRefutation) {
            least = cost;
            best = std::move(found);
        }
    }
    return best;
}

} // namespace pasapas
