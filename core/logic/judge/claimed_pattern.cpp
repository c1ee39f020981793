#include "core/logic/finder.h"
#include "core/logic/judge/parts.h"
#include "core/logic/techniques/link_graph.h"
#include "core/logic/techniques/links.h"
#include "core/logic/techniques/locked_sets.h"

#include <algorithm>

namespace pasapas {
namespace {

/// With more spare options than this, nobody took it for the pattern.
constexpr std::size_t mostExtras = 2;

/// The finders list only the shortest chain for each conclusion, and the player's may be another.
std::optional<Step> chainWithin(const Position& position, const CellSet& cells, const Budget& budget)
{
    std::vector<Link> links = strongLinks(position, true);
    std::erase_if(links, [&](const Link& link) { return !cells.contains(link.from.cells | link.to.cells); });
    for (const bool withSets : {false, true}) {
        LinkGraph graph(position);
        graph.add(links);
        for (const CellGroup& set : withSets ? almostLockedSets(position) : std::vector<CellGroup>())
            if (cells.contains(set.cells))
                graph.addSet(set.cells, set.digits);
        for (const Step& step :
             graph.search({.mixesDigits = true}, StepSink(position, Technique::Aic, StepSink::Wants::All, budget)))
            if (showsPattern(position, step, cells))
                return namedChainStep(position, std::get<Chain>(step.evidence).links);
    }
    return std::nullopt;
}

/// Boards that are blank but for what the player may have taken those cells to be. On them every pattern has something
/// to strike, so the finders can name one that is idle here, or only nearly there.
std::vector<Position> imaginedBoards(const Position& position, const CellSet& cells)
{
    const Rules& rules = position.rules();
    Position bare = position.blank();
    for (const Cell cell : cells)
        for (const Digit digit : rules.digits() - position.candidates(cell))
            bare.remove({cell, digit});
    const auto confine = [&](Position& board, const House& house, Digit digit) {
        if ((position.places(house, digit) & cells).size() >= 2)
            for (const Cell cell : house.cells - cells)
                board.remove({cell, digit});
    };

    std::vector<Position> boards{bare};
    for (const Cell cell : cells)
        for (const Digit digit : position.candidates(cell))
            boards.emplace_back(bare).remove({cell, digit});
    for (const Digit digit : position.candidates(cells))
        for (const auto kind :
             std::array<std::optional<HouseKind>, 4>{HouseKind::Row, HouseKind::Column, HouseKind::Box, std::nullopt}) {
            Position& board = boards.emplace_back(bare);
            for (const House& house : rules.houses())
                if (!kind || house.kind == kind)
                    confine(board, house, digit);
        }
    for (const House& house : rules.houses()) {
        std::vector<Digit> digits;
        for (const Digit digit : position.candidates(cells))
            if ((position.places(digit) & cells).size() >= 2)
                digits.push_back(digit);
        if (!house.cells.contains(cells) || std::ssize(digits) < cells.size())
            continue;
        std::ranges::stable_sort(digits, {},
                                 [&](Digit digit) { return (position.places(house, digit) - cells).size(); });
        Position& board = boards.emplace_back(bare);
        for (const Digit digit : std::span(digits).first(cells.size()))
            confine(board, house, digit);
    }
    return boards;
}

Misstep shortfallOf(const Step& step, const Position& imagined, const Position& position)
{
    Misstep misstep{.kind = Misstep::Kind::MoreOptions};
    for (const Premise& premise : step.premises) {
        const std::size_t before = misstep.extras.size();
        std::ranges::copy_if(optionsOf(position, premise), std::back_inserter(misstep.extras),
                             [&](Candidate option) { return !imagined.allows(option); });
        if (misstep.extras.size() > before)
            misstep.premises.push_back(premise);
    }
    return misstep;
}

Judgement nearestPattern(const Position& position, const CellSet& cells, const Budget& budget)
{
    constexpr int mostCells = 16;
    Judgement nearest{Judgement::Subject::Pattern, Misstep{.kind = Misstep::Kind::NoPattern, .cells = cells}};
    if (cells.size() < 2 || cells.size() > mostCells)
        return nearest;
    std::vector<Technique> patterns = deductionsUpTo(Technique::Jellyfish);
    patterns.push_back(Technique::WxyzWing);
    std::erase_if(patterns, [](Technique t) { return isSingle(t) || usesConstraints(t) || assumesOneSolution(t); });
    // Two cells of a trio are nearly a pointing pair for almost any digit, so a larger idea wins a tie.
    const auto distanceOf = [](const Step& step, const Misstep& misstep) {
        return std::pair(misstep.extras.size(), step.premises.size() == 1);
    };
    std::pair least(mostExtras + 1, false);
    const std::vector<Position> boards = imaginedBoards(position, cells);
    for (const Technique technique : patterns)
        for (const Position& board : boards)
            for (Step& step : findAll(board, technique, budget)) {
                if (!showsPattern(board, step, cells))
                    continue;
                if (Misstep misstep = shortfallOf(step, board, position); distanceOf(step, misstep) < least) {
                    least = distanceOf(step, misstep);
                    misstep.cells = cells;
                    nearest.misstep = misstep.extras.empty() ? std::nullopt : std::optional(std::move(misstep));
                    step.placements.clear();
                    dropSettled(step, position);
                    nearest.step = std::move(step);
                }
            }
    return nearest;
}

} // namespace

bool showsPattern(const Position& position, const Step& step, const CellSet& cells)
{
    const CellSet offered = cells & position.emptyCells();
    if (const auto* rectangle = std::get_if<Rectangle>(&step.evidence);
        rectangle != nullptr && (offered == (rectangle->corners & position.emptyCells())))
        return true;
    CellSet pattern;
    for (const Premise& premise : step.premises) {
        if (usesConstraints(step.technique) || isChoice(premise))
            for (const Candidate option : optionsOf(position, premise))
                pattern.insert(option.cell);
        // Of a sum or a rule, the first is the one that the step is about.
        if (usesConstraints(step.technique) && offered == pattern)
            return true;
    }
    return offered == pattern;
}

Judgement judgePattern(const Position& position, const CellSet& cells, const Budget& budget)
{
    const auto found = [](Step step) {
        return Judgement{.subject = Judgement::Subject::Pattern, .step = std::move(step)};
    };
    // To point at a cell or a cage shows no idea, and would only be a hint that is not counted.
    for (const Technique technique : allTechniques()) {
        if (isSingle(technique) || usesConstraints(technique) || familyOf(technique) == Family::Net)
            continue;
        std::optional<Step> fullest;
        for (Step& step : findAll(position, technique, budget))
            if (showsPattern(position, step, cells) && (!fullest || step.removals.size() > fullest->removals.size()))
                fullest = std::move(step);
        if (fullest)
            return found(std::move(*fullest));
    }
    if (auto chain = chainWithin(position, cells & position.emptyCells(), budget))
        return found(std::move(*chain));
    return nearestPattern(position, cells & position.emptyCells(), budget);
}

} // namespace pasapas
