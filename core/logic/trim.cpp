#include "core/logic/trim.h"

#include "core/board/budget.h"
#include "core/board/house_sums.h"
#include "core/logic/exclusion.h"
#include "core/logic/techniques/singles.h"

#include <algorithm>
#include <functional>

namespace pasapas {

namespace {

/// A sum or a relation seldom needs all that has gone from its cells, so each is tried back in.
void addConstraintReliance(const Position& start, const Position& before, const Step& step, Reliance& found)
{
    CellSet cells;
    std::vector<Candidate> places; // Those that a house has lost, which must stay gone.
    for (const Premise& premise : step.premises)
        // These two speak of whole houses, and each of their cells is tried.
        if (std::holds_alternative<HousePremise>(premise) && !std::holds_alternative<Tally>(step.evidence) &&
            !std::holds_alternative<Unknown>(step.evidence))
            std::ranges::copy_if(optionsOf(start, premise), std::back_inserter(places),
                                 [&](Candidate option) { return !before.allows(option); });
        else
            cells |= cellsOf(start.rules(), premise);
    if (const auto* tally = std::get_if<Tally>(&step.evidence))
        cells |= equationOf(start.rules(), tally->whole).cells;
    found.gone = places;
    Position loosened = before;
    const auto spares = [&](Cell cell, DigitSet digits) {
        for (const Digit digit : digits)
            loosened.restore({cell, digit});
        const bool holds = digits.empty() || constraintsGive(loosened, step, cell);
        for (const Digit digit : holds ? DigitSet() : digits)
            loosened.remove({cell, digit});
        return holds;
    };
    for (const Cell cell : cells& start.emptyCells()) {
        DigitSet gone = start.candidates(cell) - before.candidates(cell);
        for (const Candidate place : places)
            if (place.cell == cell)
                gone.erase(place.digit);
        if (const auto digit = before.grid().at(cell))
            found.placed.push_back({cell, *digit});
        else if (!spares(cell, gone))
            for (const Digit one : gone)
                if (gone.only() || !spares(cell, {one}))
                    found.gone.push_back({cell, one});
    }
}

Reliance relianceOfStep(const Position& start, const Position& before, const Step& step)
{
    Budget::count(2 * Budget::microsecond);
    Reliance found;
    if (isOfConstraints(step)) {
        addConstraintReliance(start, before, step, found);
        return found;
    }
    for (const Premise& premise : step.premises)
        // A pair that joins two links of a chain does so whatever else its cells may hold.
        for (const Candidate option : isChoice(premise) ? optionsOf(start, premise) : std::vector<Candidate>())
            if (!before.allows(option))
                found.gone.push_back(option);
    // Arguments from uniqueness also rest on which cells are filled.
    if (assumesOneSolution(step.technique)) {
        const auto* rectangle = std::get_if<Rectangle>(&step.evidence);
        const CellSet filled = start.emptyCells() - before.emptyCells();
        for (const Cell cell : rectangle != nullptr ? filled & rectangle->corners : filled)
            found.placed.push_back({cell, before.grid()[cell]});
    }
    return found;
}

/// Goes through each proof from its last line back, carrying what the lines kept so far still need.
class Trimmer {
public:
    Trimmer(const Position& start, Removals removals, FullHouses fullHouses = FullHouses::Renamed)
        : start_(start), removals_(removals), fullHouses_(fullHouses)
    {
    }

    /// `wanted` is what must hold at the end, and `isGoal(index)` says which lines stay whole whatever else does.
    /// Returns what is needed from before.
    template <typename IsGoal>
    Reliance trim(const Position& entry, std::optional<Candidate> assumed, Proof& proof, const Reliance& wanted,
                  IsGoal isGoal) const
    {
        const int count = static_cast<int>(proof.size());
        std::vector<Position> before{assumed ? supposing(entry, *assumed) : entry};
        before.reserve(proof.size() + 1);
        for (const Line& line : proof)
            apply(line, before.emplace_back(before.back()));

        std::vector<Want> wants;
        add(wanted, count, wants);
        std::vector<std::vector<int>> needs(count + 1);
        std::vector<bool> kept(count);
        for (int index = count - 1; index >= 0; --index) {
            Line& line = proof[index];
            const auto isNew = [&](const Want& want) {
                return want.metIn(before[index + 1]) && !want.metIn(before[index]);
            };
            if (!isGoal(index) && std::ranges::none_of(wants, isNew))
                continue;
            kept[index] = true;
            narrow(line, [&](Candidate removed) {
                return before[index].allows(removed) && (removals_ == Removals::All || isGoal(index) ||
                                                         std::ranges::count(wants, removed, &Want::candidate) > 0);
            });
            settle(wants, placementsOf(line), removalsOf(line), index, needs);
            add(trimInside(before[index], line), index, wants);
        }
        if (assumed)
            settle(wants, {&*assumed, 1}, {}, Line::assumption, needs);
        compact(proof, kept, needs);

        Reliance left;
        for (const Want& want : wants)
            (want.placed ? left.placed : left.gone).push_back(want.candidate);
        return left;
    }

    Reliance trimInside(const Position& before, Line& line) const
    {
        if (const auto* step = std::get_if<Step>(&line.argument)) {
            Reliance reliance = relianceOfStep(start_, before, *step);
            if (step->technique == Technique::FullHouse && fullHouses_ == FullHouses::Kept)
                for (const Cell cell :
                     cellsOf(start_.rules(), step->premises.front()) & (start_.emptyCells() - before.emptyCells()))
                    reliance.placed.push_back({cell, before.grid()[cell]});
            return reliance;
        }
        const auto noGoal = [](int /*index*/) { return false; };
        if (auto* supposition = std::get_if<Supposition>(&line.argument)) {
            Position end = supposing(before, supposition->supposed);
            applyAll(supposition->inside, end);
            return trim(before, supposition->supposed, supposition->inside,
                        relianceOfStep(start_, end, {.premises = {supposition->deadEnd}}), noGoal);
        }
        auto& split = std::get<Cases>(line.argument);
        Reliance all = relianceOfStep(start_, before, {.premises = {split.premise}});
        for (auto& [option, inside] : split.cases) {
            const Reliance more = trim(before, option, inside, {split.removals, split.placements}, noGoal);
            all.gone.insert(all.gone.end(), more.gone.begin(), more.gone.end());
            all.placed.insert(all.placed.end(), more.placed.begin(), more.placed.end());
        }
        return all;
    }

private:
    struct Want {
        Candidate candidate;
        bool placed = false;
        int user = 0;

        bool metIn(const Position& position) const
        {
            return placed ? position.grid().holds(candidate) : !position.allows(candidate);
        }
    };

    static void add(const Reliance& reliance, int user, std::vector<Want>& wants)
    {
        for (const Candidate gone : reliance.gone)
            wants.push_back({gone, false, user});
        for (const Candidate placed : reliance.placed)
            wants.push_back({placed, true, user});
    }

    template <typename Stays>
    static void narrow(Line& line, Stays stays)
    {
        // A digit that a pattern leaves rests on all its removals.
        if (auto* step = std::get_if<Step>(&line.argument); step != nullptr && step->placements.empty())
            std::erase_if(step->removals, std::not_fn(stays));
        else if (auto* split = std::get_if<Cases>(&line.argument))
            std::erase_if(split->removals, std::not_fn(stays));
    }

    /// A line that stays gives all that it can, even what an earlier one gave first.
    void settle(std::vector<Want>& wants, std::span<const Candidate> placements, std::span<const Candidate> removals,
                int index, std::vector<std::vector<int>>& needs) const
    {
        std::erase_if(wants, [&](const Want& want) {
            const bool given = std::ranges::count(want.placed ? placements : removals, want.candidate) > 0 ||
                               (!want.placed && std::ranges::any_of(placements, [&](Candidate placed) {
                                   return start_.rules().clash(placed, want.candidate);
                               }));
            if (given && std::ranges::count(needs[want.user], index) == 0)
                needs[want.user].insert(needs[want.user].begin(), index);
            return given;
        });
    }

    static void compact(Proof& proof, const std::vector<bool>& kept, const std::vector<std::vector<int>>& needs)
    {
        Proof shorter;
        std::vector<int> renumbered(proof.size());
        for (std::size_t index = 0; index < proof.size(); ++index) {
            if (!kept[index])
                continue;
            renumbered[index] = static_cast<int>(shorter.size());
            Line& line = shorter.emplace_back(Line{std::move(proof[index].argument)});
            for (const int need : needs[index])
                line.needs.push_back(need == Line::assumption ? need : renumbered[need]);
        }
        proof = std::move(shorter);
    }

    const Position& start_;
    Removals removals_;
    FullHouses fullHouses_;
};

/// With lines gone from before it, a full house may no longer be one.
void renameSingles(Position position, Proof& proof)
{
    for (Line& line : proof) {
        if (auto* supposition = std::get_if<Supposition>(&line.argument))
            renameSingles(supposing(position, supposition->supposed), supposition->inside);
        else if (auto* step = std::get_if<Step>(&line.argument);
                 step != nullptr && step->technique == Technique::FullHouse)
            *step = singleFrom(position, step->premises.front(), step->placements.front());
        apply(line, position);
    }
}

} // namespace

Reliance relianceOf(const Position& start, const Position& before, const Line& line)
{
    if (const auto* step = std::get_if<Step>(&line.argument))
        return relianceOfStep(start, before, *step);
    Line copy = line;
    return Trimmer(start, Removals::OnlyThoseUsed).trimInside(before, copy);
}

Proof trimmed(const Position& start, Proof proof, Keep keep, Removals removals, FullHouses fullHouses)
{
    const int last = static_cast<int>(proof.size()) - 1;
    Trimmer(start, removals, fullHouses).trim(start, std::nullopt, proof, {}, [&](int index) {
        return keep == Keep::LastLine ? index == last : !placementsOf(proof[index]).empty();
    });
    renameSingles(start, proof);
    return proof;
}

} // namespace pasapas
