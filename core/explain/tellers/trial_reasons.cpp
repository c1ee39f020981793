// A reason for any relation: what a candidate would ask of one other cell.
#include "core/explain/tellers/rule_reasons.h"

namespace pasapas {

std::optional<RuleReasons::Trial> RuleReasons::trialOf(Candidate tried) const
{
    const std::vector<Cell> others = ways_.open().without(tried.cell).toList();
    const auto askedOf = [&](Cell other, const CellSet& helpers) {
        CellOptions options = options_;
        for (const Cell cell : others)
            options[cell.index()] = helpers.contains(cell) ? at(cell) : rules_.digits();
        options[tried.cell.index()] = {tried.digit};
        DigitSet asked;
        for (const Digit digit : rules_.digits()) {
            options[other.index()] = {digit};
            if (ways_.feasible(options))
                asked.insert(digit);
        }
        return asked;
    };
    std::vector<CellSet> choices{{}};
    for (const Cell cell : others)
        choices.push_back({cell});
    for (const Cell one : others)
        for (const Cell other : others)
            if (one < other)
                choices.push_back({one, other});
    for (const CellSet& helpers : choices)
        for (const Cell other : CellSet::of(others) - helpers)
            if (const DigitSet asked = askedOf(other, helpers); !asked.empty() && !asked.intersects(at(other)))
                return Trial{tried.cell, {tried.digit}, other, asked, helpers};
    return std::nullopt;
}

Text RuleReasons::byTrials(const Doubts& doubts) const
{
    constexpr int mostOpen = 6;
    constexpr std::size_t mostTrials = 3;
    if (ways_.open().size() > mostOpen)
        return {};
    std::vector<Trial> trials;
    CellSet helpers;
    for (const Cell cell : cellsIn(doubts))
        for (const Digit digit : doubts[cell.index()]) {
            const auto trial = trialOf({cell, digit});
            if (!trial)
                return {};
            helpers |= trial->helpers;
            const auto same = std::ranges::find_if(
                trials, [&](const Trial& one) { return one.cell == cell && one.other == trial->other; });
            Trial& joined = same != trials.end() ? *same : trials.emplace_back(*trial);
            joined.digits.insert(digit);
            joined.asked |= trial->asked;
        }
    if (trials.size() > mostTrials)
        return {};
    // A cell that is a premise has been stated already.
    if (const auto* stated = std::get_if<CellPremise>(&step_.premises.back()))
        helpers.erase(stated->cell);
    Text text = stateOf(helpers);
    while (!trials.empty()) {
        const Trial trial = trials.front();
        // Cells that ask the same of one cell, or of each other, share a sentence.
        CellSet cells;
        bool mutual = false;
        std::erase_if(trials, [&](const Trial& one) {
            const bool mirrors = one.cell == trial.other && one.other == trial.cell && cells.size() == 1;
            if (mutual || one.digits != trial.digits || one.asked != trial.asked ||
                (one.other != trial.other && !mirrors))
                return false;
            mutual = mirrors;
            cells.insert(one.cell);
            return true;
        });
        text += say(
            mutual ? tr("If {or cells} were {or digits}, the other would have to be {or partners}, and neither can.")
            : trial.asked.size() <= at(trial.other).size() + 1
                ? tr("If {or cells} were {or digits}, {other} would have to be {or partners}, which it cannot.")
                : tr("If {or cells} were {or digits}, {other} could not be {nor own}, and it has nothing else."),
            {{"cells", cells},
             {"digits", trial.digits},
             {"other", trial.other},
             {"partners", trial.asked},
             {"own", at(trial.other)}});
    }
    return text;
}

} // namespace pasapas
