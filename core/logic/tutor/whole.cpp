#include "core/logic/tutor/whole.h"

#include "core/logic/backtracking.h"
#include "core/logic/evidence_check.h"
#include "core/logic/finder.h"
#include "core/logic/techniques/singles.h"
#include "core/logic/trim.h"
#include "core/logic/verifier.h"
#include "core/logic/ways.h"

#include <utility>

namespace pasapas {

namespace {

bool hasConclusionsOf(const Position& position, const Line& line)
{
    return std::ranges::all_of(placementsOf(line), [&](Candidate c) { return position.grid().holds(c); }) &&
           std::ranges::none_of(removalsOf(line), [&](Candidate c) { return position.allows(c); });
}

/// Adds every removal that the pattern's own evidence bears out, and then the digits that they decide.
void widenPattern(const Position& position, Step& step)
{
    CellSet cells;
    DigitSet digits;
    for (const Premise& premise : step.premises)
        for (const Candidate option : optionsOf(position, premise)) {
            cells.insert(option.cell);
            digits.insert(option.digit);
        }
    Step trial = step;
    for (const Cell cell : position.emptyCells())
        for (const Digit digit :
             cells.contains(cell) ? position.candidates(cell) : position.candidates(cell) & digits) {
            trial.removals = {{cell, digit}};
            if (std::ranges::count(step.removals, trial.removals.front()) == 0 && evidenceHolds(position, trial) &&
                followsFromPremises(position, trial))
                step.removals.push_back({cell, digit});
        }
    step.placements = decidedBy(position, step);
}

/// A sum or a rule gives a step for each reason, so this takes the one whose reason it is.
void widenConstraint(const Position& position, Step& step, const Budget& budget)
{
    const auto isIn = [](const Step& some, Candidate removed) {
        return std::ranges::count(some.removals, removed) > 0;
    };
    for (Step& found : findAll(position, step.technique, budget)) {
        if (found.premises != step.premises ||
            !std::ranges::all_of(step.removals, [&](Candidate removed) { return isIn(found, removed); }))
            continue;
        // A digit that fails only when it is tried has a reason of its own.
        if (usesSums(step.technique)) {
            const Ways ways(position, found.premises);
            std::erase_if(found.removals,
                          [&](Candidate removed) { return !isIn(step, removed) && ways.needsTrial(removed); });
        }
        step = std::move(found);
        return;
    }
}

/// Moves what does not follow from a supposition to before it. The proof must be trimmed.
Proof hoisted(Proof proof)
{
    Proof lines;
    for (Line& line : proof) {
        if (auto* supposition = std::get_if<Supposition>(&line.argument)) {
            std::vector<bool> follows;
            for (Line& inner : std::exchange(supposition->inside, {})) {
                follows.push_back(std::ranges::any_of(
                    inner.needs, [&follows](int need) { return need == Line::assumption || follows[need]; }));
                (follows.back() ? supposition->inside : lines).push_back(std::move(inner));
            }
        }
        lines.push_back(std::move(line));
    }
    return lines;
}

/// Tells a proof again, line by line, from the position that its whole lines really leave.
class Restater {
public:
    /// With no goal it is inside a supposition, and seeks a dead end.
    Restater(Position start, const Goal* goal, const Toolkit& toolkit, const Budget& budget)
        : now_(std::move(start)), goal_(goal), toolkit_(toolkit), budget_(budget)
    {
    }

    /// False if some line could be neither restated nor made up for.
    bool run(const Proof& proof)
    {
        return std::ranges::all_of(proof, [this](const Line& line) { return done_ || follow(line); });
    }

    Proof take() { return std::move(lines_); }

private:
    bool follow(const Line& line)
    {
        if (hasConclusionsOf(now_, line))
            return true;
        if (auto whole = restated(line)) {
            add(std::move(*whole));
            return true;
        }
        // What went before has worn the pattern down to something simpler.
        while (!done_ && !hasConclusionsOf(now_, line)) {
            if (goal_ == nullptr && anyDeadEnd(now_)) {
                done_ = true;
            } else if (auto step = findFirst(now_, toolkit_.patterns, budget_)) {
                add({std::move(*step)});
            } else {
                return false;
            }
        }
        return true;
    }

    void add(Line line)
    {
        apply(line, now_);
        done_ = goal_ != nullptr && goal_->metBy(now_.rules(), line);
        lines_.push_back(std::move(line));
    }

    std::optional<Line> restated(Line line) const
    {
        if (auto* supposition = std::get_if<Supposition>(&line.argument))
            return restate(*supposition) ? std::optional(std::move(line)) : std::nullopt;
        if (auto* step = std::get_if<Step>(&line.argument))
            return restate(*step) ? std::optional(std::move(line)) : std::nullopt;
        return proves(now_, Proof{line}, Rigour::Quick) ? std::optional(std::move(line)) : std::nullopt;
    }

    bool restate(Step& step) const
    {
        if (isSingle(step.technique)) {
            const Premise premise = step.premises.front();
            const Candidate placed = step.placements.front();
            step = singleFrom(now_, premise, placed, toolkit_.patterns).value_or(singleFrom(now_, premise, placed));
            return optionsOf(now_, premise) == step.placements;
        }
        step = withoutDecided(std::move(step));
        if (!dropSettled(step, now_) || !proves(now_, step, Rigour::Quick))
            return false;
        if (!step.placements.empty())
            return true;
        if (!usesConstraints(step.technique))
            widenPattern(now_, step);
        else if (goal_ != nullptr) // Under a supposition, each is told in a clause that gives just what is used.
            widenConstraint(now_, step, budget_);
        return true;
    }

    bool restate(Supposition& supposition) const
    {
        const Toolkit inner{basicTechniques()};
        Restater inside(supposing(now_, supposition.supposed), nullptr, inner, budget_);
        if (!inside.run(supposition.inside))
            return false;
        supposition.inside = inside.take();
        if (inside.done_ || (isChoice(supposition.deadEnd) && isMet(inside.now_, supposition.deadEnd))) {
            const auto unmet = anyDeadEnd(inside.now_);
            supposition.deadEnd = unmet.value_or(supposition.deadEnd);
            return unmet.has_value();
        }
        return true;
    }

    Position now_;
    const Goal* goal_;
    const Toolkit& toolkit_;
    const Budget& budget_;
    Proof lines_;
    bool done_ = false;
};

} // namespace

Proof withWholePatterns(const Position& start, const Proof& proof, const Goal& goal, const Toolkit& toolkit,
                        const Budget& budget)
{
    // A whole pattern can make a line idle, and without that line another pattern has more to strike.
    constexpr int mostRounds = 8;
    Proof whole = proof;
    for (int round = 0; round < mostRounds && !whole.empty(); ++round) {
        Restater restater(start, &goal, toolkit, budget);
        if (!restater.run(round == 0 && goal.against ? hoisted(whole) : whole))
            break;
        Proof next = trimmed(start, restater.take(), goal.wholeGrid ? Keep::Placements : Keep::LastLine, Removals::All,
                             toolkit.has(Technique::DeepFiller) ? FullHouses::Renamed : FullHouses::Kept);
        if (next == whole || !proves(start, next, Rigour::Quick))
            break;
        whole = std::move(next);
    }
    return whole;
}

} // namespace pasapas
