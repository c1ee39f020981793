#include "core/logic/guess_trials.h"

#include "core/logic/walk.h"

#include <algorithm>

namespace pasapas {
namespace {

struct RandomSearch {
    Method method;
    const Budget& budget;
    bool crowded = false;
    Random random{1};
    int deadEnds = 0;

    Cell pickCell(const Position& position)
    {
        const auto rank = [&](Cell cell) { return position.candidates(cell).size() * (crowded ? -1 : 1); };
        std::vector<Cell> cells = position.emptyCells().toList();
        const int best = rank(std::ranges::min(cells, {}, rank));
        std::erase_if(cells, [&](Cell cell) { return rank(cell) != best; });
        return cells[random.below(static_cast<int>(cells.size()))];
    }

    bool solve(const Position& start)
    {
        Walk walk(start, method, budget);
        while (walk.next()) {
        }
        if (!walk.waiting()) {
            deadEnds += walk.outcome() == Outcome::NoSolution ? 1 : 0;
            return walk.outcome() == Outcome::Solved;
        }
        const Position& stuck = walk.trail().position();
        const Cell cell = pickCell(stuck);
        for (DigitSet options = stuck.candidates(cell); !options.empty() && !budget.over();) {
            const Digit digit = random.pick(options);
            options = options.without(digit);
            Position guessed = stuck;
            guessed.setUniqueGivens(std::nullopt);
            guessed.place({cell, digit});
            if (solve(guessed))
                return true;
        }
        return false;
    }
};

} // namespace

std::optional<GuessTrials> GuessTrials::of(const Position& start, const std::vector<Technique>& techniques,
                                           const Budget& budget)
{
    const auto average = [&](bool crowded) {
        RandomSearch search{{.techniques = techniques, .byHand = true}, budget, crowded};
        for (int run = 0; run < runs && !budget.over(); ++run)
            search.solve(start);
        return static_cast<double>(search.deadEnds) / runs;
    };
    const GuessTrials trials{average(false), average(true)};
    return budget.over() ? std::nullopt : std::optional(trials);
}

} // namespace pasapas
