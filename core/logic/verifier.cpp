#include "core/logic/verifier.h"

#include "core/board/budget.h"
#include "core/board/house_sums.h"
#include "core/logic/evidence_check.h"
#include "core/logic/exclusion.h"
#include "core/logic/holdings.h"
#include "core/logic/trail.h"

#include <algorithm>

namespace pasapas {
namespace {

/// Whether the step's rectangle is filled with its two digits alone, which could then be swapped.
bool fillsRectangle(const Position& position, const Step& step)
{
    const auto* rectangle = std::get_if<Rectangle>(&step.evidence);
    if (rectangle == nullptr)
        return false;
    CellSet others = rectangle->corners;
    for (const Digit digit : rectangle->digits)
        others -= position.grid().cellsWith(digit);
    return others.empty();
}

/// Whether two digits in those cells could change places unnoticed by any given or any house.
bool isSwappable(const Position& position, const Rectangle& rectangle)
{
    const auto& givens = position.uniqueGivens();
    return givens && !givens->intersects(rectangle.corners) && rectangle.corners.size() >= 4 &&
           rectangle.digits.size() == 2 && std::ranges::all_of(position.rules().houses(), [&](const House& house) {
               const int corners = (house.cells & rectangle.corners).size();
               return corners == 0 || corners == 2;
           });
}

/// With two options for every cell and for every digit of every house, solutions come in pairs.
bool hasOnlyPairs(const Position& position)
{
    for (const House& house : position.rules().houses())
        for (const Digit digit : position.missing(house))
            if (position.places(house, digit).size() != 2)
                return false;
    return position.cellsWithCandidates(2) == position.emptyCells();
}

/// Whether a relation is a rule, or is what its houses and its stated sums leave over: cell by cell, and in total.
bool isSound(const Rules& rules, const Relation& relation)
{
    if (relation.stated())
        return true;
    Equation rest = equationOf(rules, relation.basis);
    rest.add(*relation.balance(), -1);
    return rest == Equation();
}

/// Asks only the plain definition of the constraint, so that a mistake in its lowering cannot prove itself.
std::vector<Candidate> branchesOfRule(const Position& position, RulePremise premise)
{
    const std::vector<Cell> open = (cellsOf(position.rules(), premise) & position.emptyCells()).toList();
    if (open.empty())
        return {};
    const Cell tightest =
        std::ranges::min(open, {}, [&position](Cell cell) { return position.candidates(cell).size(); });
    if (position.candidates(tightest).empty() || !breachesOf(position, premise).empty())
        return {};
    return optionsOf(position, CellPremise{tightest});
}

/// Candidates of which one must be true for the premise to be met.
std::vector<Candidate> branchesOf(const Position& position, const Premise& premise)
{
    const auto* kept = std::get_if<RulePremise>(&premise);
    return kept != nullptr ? branchesOfRule(position, *kept) : optionsOf(position, premise);
}

/// Whether candidates that do not clash can satisfy all of the step's premises, in a puzzle with one solution.
bool satisfiable(const Position& position, const Step& step)
{
    Budget::count(position.rules().hasArithmetic() ? 1500 : 300);
    std::optional<std::vector<Candidate>> tightest;
    for (const Premise& premise : step.premises)
        if (!isMet(position, premise))
            if (auto options = branchesOf(position, premise); !tightest || options.size() < tightest->size())
                tightest = std::move(options);
    if (!tightest)
        return !fillsRectangle(position, step);
    return std::ranges::any_of(*tightest, [&](Candidate option) {
        Position next = position;
        next.place(option);
        return satisfiable(next, step);
    });
}

/// The same, for a step that follows the digit of one cell: with each digit, only its own houses matter.
bool satisfiableDigitByDigit(const Position& position, const Step& step, Cell origin)
{
    for (const Digit digit : position.options(origin)) {
        Step own{.premises = step.premises};
        std::erase_if(own.premises, [digit](const Premise& premise) {
            const auto* held = std::get_if<HousePremise>(&premise);
            return held != nullptr && held->digit != digit;
        });
        if (satisfiable(position.grid().at(origin) ? position : supposing(position, {origin, digit}), own))
            return true;
    }
    return false;
}

/// Whether a piece of a tally can be filled, and keep its relations, while it is worth no more than that.
bool canBeWorth(const Position& position, const Tally::Piece& piece, const Equation& whole, const Amounts& worths,
                int most)
{
    const Step cited{.premises = premisesOf(piece.relations)};
    int least = 0;
    for (const Cell cell : piece.cells) {
        std::optional<int> own;
        for (const Digit digit : position.options(cell))
            own =
                std::min(own.value_or(most + maxCells * maxCells), whole.weights[cell.index()] * worths[digit.index()]);
        if (!own)
            return false;
        least += *own;
    }
    const CellSet open = piece.cells & position.emptyCells();
    if (least > most || open.empty())
        return least <= most && satisfiable(position, cited);
    if (std::ranges::any_of(cited.premises, [&](const Premise& kept) {
            return !isMet(position, kept) && branchesOf(position, kept).empty();
        }))
        return false;
    return std::ranges::any_of(optionsOf(position, CellPremise{open.first()}), [&](Candidate option) {
        Position next = position;
        next.place(option);
        return canBeWorth(next, piece, whole, worths, most);
    });
}

/// To try every way of filling several houses would never end, so a tally is proved piece by piece.
bool provesTally(const Position& position, const Step& step, const Tally& tally)
{
    const Equation whole = equationOf(position.rules(), tally.whole);
    const Amounts worths = worthsOf(tally);
    int spare = openWorthOf(position, tally, whole);
    CellSet left = whole.cells & position.emptyCells();
    for (const Tally::Piece& piece : tally.pieces) {
        if (!left.contains(piece.cells) || canBeWorth(position, piece, whole, worths, piece.least - 1))
            return false;
        left -= piece.cells;
        spare -= piece.least;
    }
    return left.empty() && step.placements.empty() && std::ranges::all_of(step.removals, [&](Candidate removed) {
               return position.allows(removed) &&
                      std::ranges::any_of(tally.pieces,
                                          [&, denial = supposing(position, removed)](const Tally::Piece& piece) {
                                              return !canBeWorth(denial, piece, whole, worths, piece.least + spare);
                                          });
           });
}

bool citesOnlyOpenPremises(const Position& position, const Step& step)
{
    return !step.premises.empty() && std::ranges::all_of(step.premises, [&](const Premise& premise) {
        return !isMet(position, premise) &&
               (isChoice(premise) || isSound(position.rules(), relationOf(position.rules(), premise)));
    });
}

bool isDeadEnd(const Position& position, const Premise& premise, Rigour rigour = Rigour::Full)
{
    const Step cited{.premises = {premise}};
    return citesOnlyOpenPremises(position, cited) &&
           (rigour == Rigour::Quick && isOfConstraints(cited) ? constraintsGive(position, cited)
                                                              : !satisfiable(position, cited));
}

/// Where an assumption leads, if it is a candidate and all that follows it is proved.
std::optional<Position> endOf(const Position& position, Candidate assumed, const Proof& inside, Rigour rigour)
{
    Position end = supposing(position, assumed);
    if (!position.allows(assumed) || !proves(end, inside, rigour))
        return std::nullopt;
    applyAll(inside, end);
    return end;
}

bool coversEveryCase(const Position& position, const Cases& split, Rigour rigour)
{
    std::vector<Candidate> options;
    for (const auto& [option, inside] : split.cases) {
        const auto end = endOf(position, option, inside, rigour);
        if (!end || !std::ranges::all_of(split.placements, [&](Candidate c) { return end->grid().holds(c); }) ||
            std::ranges::any_of(split.removals, [&](Candidate c) { return end->allows(c) || end->grid().holds(c); }))
            return false;
        options.push_back(option);
    }
    const auto open = [&position](Candidate candidate) { return position.allows(candidate); };
    return isChoice(split.premise) && !isMet(position, split.premise) &&
           options == optionsOf(position, split.premise) && split.placements.size() + split.removals.size() > 0 &&
           std::ranges::all_of(split.placements, open) && std::ranges::all_of(split.removals, open);
}

bool holds(const Position& position, const Line& line, Rigour rigour = Rigour::Full)
{
    if (const auto* step = std::get_if<Step>(&line.argument))
        return proves(position, *step, rigour);
    if (const auto* split = std::get_if<Cases>(&line.argument))
        return coversEveryCase(position, *split, rigour);
    const auto& [supposed, inside, deadEnd] = std::get<Supposition>(line.argument);
    const auto end = endOf(position, supposed, inside, rigour);
    return end && isDeadEnd(*end, deadEnd, rigour);
}

/// A net is proved line by line, and must cite and conclude just what its lines do.
bool provesNet(const Position& position, const Step& step, const Line& line)
{
    const auto same = folded(line);
    return same && same->premises == step.premises && same->placements == step.placements &&
           same->removals == step.removals && holds(position, line);
}

bool follows(const Trail& trail, const Event& event)
{
    if (const auto* guess = std::get_if<Guess>(&event))
        return trail.position().allows(guess->tried);
    if (const auto* deadEnd = std::get_if<DeadEnd>(&event))
        return isDeadEnd(trail.position(), deadEnd->unmet);
    if (const auto* backtrack = std::get_if<Backtrack>(&event))
        return trail.depth() > 0 && backtrack->tried == trail.guesses().back().tried;
    return proves(trail.position(), std::get<Step>(event));
}

} // namespace

bool proves(const Position& position, const Step& step, Rigour rigour)
{
    if (rigour == Rigour::Quick && usesConstraints(step.technique)) {
        const auto open = [&position](Candidate candidate) { return position.allows(candidate); };
        return citesOnlyOpenPremises(position, step) && step.placements.size() + step.removals.size() > 0 &&
               std::ranges::all_of(step.placements, open) && std::ranges::all_of(step.removals, open) &&
               evidenceHolds(position, step) && constraintsGive(position, step);
    }
    const auto* net = std::get_if<Net>(&step.evidence);
    return evidenceHolds(position, step) &&
           (net != nullptr ? provesNet(position, step, *net->line) : followsFromPremises(position, step));
}

bool followsFromPremises(const Position& position, const Step& step)
{
    if (!citesOnlyOpenPremises(position, step) || (step.placements.empty() && step.removals.empty()))
        return false;
    if (const auto* tally = std::get_if<Tally>(&step.evidence))
        return provesTally(position, step, *tally);
    if (const auto* rectangle = std::get_if<Rectangle>(&step.evidence);
        rectangle != nullptr && !isSwappable(position, *rectangle))
        return false;
    const auto cannotBeDenied = [&](Candidate candidate, void (Position::*deny)(Candidate)) {
        if (!position.allows(candidate))
            return false;
        Position denial = position;
        (denial.*deny)(candidate);
        if (step.technique == Technique::BugPlusOne)
            return position.uniqueGivens() && hasOnlyPairs(denial);
        const auto* unknown = std::get_if<Unknown>(&step.evidence);
        return unknown != nullptr ? !satisfiableDigitByDigit(denial, step, unknown->origin)
                                  : !satisfiable(denial, step);
    };
    return std::ranges::all_of(step.placements, [&](Candidate c) { return cannotBeDenied(c, &Position::remove); }) &&
           std::ranges::all_of(step.removals, [&](Candidate c) { return cannotBeDenied(c, &Position::place); });
}

bool proves(Position position, const Proof& proof, Rigour rigour)
{
    for (const Line& line : proof) {
        if (!holds(position, line, rigour))
            return false;
        apply(line, position);
    }
    return true;
}

std::optional<std::size_t> firstUnproved(const Position& start, std::span<const Event> events)
{
    Trail trail(start);
    bool stuck = false;
    for (std::size_t index = 0; index < events.size(); ++index) {
        const Event& event = events[index];
        if (stuck != std::holds_alternative<Backtrack>(event) || !follows(trail, event))
            return index;
        trail.follow(event);
        stuck = std::holds_alternative<DeadEnd>(event);
    }
    return std::nullopt;
}

} // namespace pasapas
