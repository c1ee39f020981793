#include "core/explain/tellers/backtracking.h"

#include "core/explain/tellers/rules.h"

namespace pasapas {

QString BacktrackingTeller::whyThisCell(Cell cell) const
{
    const bool oneOption = position.candidates(cell).size() == 1;
    if (const std::vector<Fork> forks = trail.forksSinceGuess(); !forks.empty() && forks.front().cell == cell)
        return tr("We go on to the next option {of cell}.");
    if (voice.guesses == GuessReason::Chosen)
        return tr("We choose {cell}, which can be {or digits}.");
    if (voice.guesses == GuessReason::FirstEmptyCell)
        return oneOption ? tr("{cell} is the first empty cell, and only {the digit} is left to try in it.")
                         : tr("{cell} is the first empty cell, and it can be {or digits}.");
    return oneOption ? tr("The techniques in use are stuck. {cell} has just one candidate, {the digit}.")
                     : tr("The techniques in use are stuck. No cell has fewer candidates than {cell}, which can "
                          "be {or digits}.");
}

Explanation BacktrackingTeller::guess(Candidate tried) const
{
    const DigitSet options = position.candidates(tried.cell);
    Explanation told = openingOf(Guess{tried});
    told.titleRole = Role::Guess;
    const std::initializer_list<Word> words{
        {"cell", tried.cell}, {"digits", options}, {"digit", tried.digit}, {"guess", tried, Role::Guess}};
    //: {guess} reads "A3 = 6".
    told.text =
        !searching()
            ? say(tr("[removed|{cell} cannot be {digit}]. To see why, we suppose {guess} and go on until we "
                     "meet a dead end."),
                  words)
            : say(whyThisCell(tried.cell), words) + say(tr("We suppose {guess} and see where it leads."), words);
    //: Labels a set of digits in a picture.
    told.picture.push_back({.label = say(tr("Candidates for {cell}"), words),
                            .role = Role::Guess,
                            .digits = options,
                            .picked = {tried.digit},
                            .pickedRole = Role::Guess});
    return told;
}

Text BacktrackingTeller::exhaustion(const std::vector<Fork>& forks) const
{
    Text text;
    for (const Fork& fork : forks) {
        const std::initializer_list<Word> words{{"cell", fork.cell, Role::Clash}, {"digits", fork.options}};
        const int count = fork.options.size();

        if (&fork != &forks.front())
            text += say(tr("So we go up a level."));
        text += say(count == 1   ? tr("The only option {of cell} has failed.")
                    : count == 2 ? tr("Both options {of cell} ({digits}) have now failed.")
                                 : tr("Every option {of cell} has now failed: {digits}."),
                    words);
    }
    if (trail.depth() == 0)
        return text + say(tr("There is no guess to take back, so there is no solution."));
    //: {guess} reads "A3 = 6".
    return text + say(tr("So the guess above, {guess}, was wrong, and we go up a level."),
                      {{"guess", trail.guesses().back().tried, Role::Guess}});
}

Text BacktrackingTeller::verdict() const
{
    if (const std::vector<Fork> forks = trail.forksSinceGuess(); searching() && !forks.empty())
        return exhaustion(forks);
    if (trail.depth() == 0)
        return say(tr("There is no guess to take back, so there is no solution."));
    //: {guess} reads "A3 = 6".
    const QString pattern = trail.depth() == 1 ? tr("So the guess {guess} cannot be right.")
                                               : tr("With the guesses made before it, {guess} cannot be right.");
    return say(pattern, {{"guess", trail.guesses().back().tried, Role::Guess}});
}

Explanation BacktrackingTeller::deadEnd(const Premise& premise) const
{
    Explanation told = openingOf(DeadEnd{premise});
    if (!isChoice(premise)) {
        const Explanation broken = RuleTeller::deadEndOf(premise, trail, voice);
        told.text = broken.text;
        told.highlights = broken.highlights;
    }
    told.titleRole = Role::Clash;
    if (isChoice(premise)) {
        told.text = showGroupMates(premise, told.highlights);
        told.text += recall({.premises = {premise}}, told.highlights);
    }
    if (const auto* held = std::get_if<HousePremise>(&premise)) {
        showBlockers(*held, told.highlights);
        told.picture = candidateRows(*held);
        told.highlights.frames.push_back({rules.house(held->house).cells, Role::Clash});
        told.highlights.crosses = rules.house(held->house).cells & position.emptyCells();
        told.text += say(tr("{house} has no place left for {the digit}."),
                         {{"house", held->house}, {"digit", held->digit, Role::Clash}});
    } else if (const auto* empty = std::get_if<CellPremise>(&premise)) {
        const Cell cell = empty->cell;
        showCell(cell, told);
        told.highlights.frames.push_back({{cell}, Role::Clash});
        told.highlights.crosses = {cell};
        told.text += say(position.unblocked(cell).empty() && rules.housesOf(cell).size() > 1
                             ? tr("No digit fits in {cell} any more: the intersection of its sets is the empty set, ∅.")
                             : tr("No digit fits in {cell} any more."),
                         {{"cell", cell, Role::Clash}});
    }
    (searching() ? told.conclusion : told.text) += verdict();
    return told;
}

Explanation BacktrackingTeller::backtrack() const
{
    const Trail::OpenGuess& latest = trail.guesses().back();
    const Candidate tried = latest.tried;
    const CellSet undone = (latest.before.emptyCells() - position.emptyCells()).without(tried.cell);
    Explanation told = openingOf(Backtrack{tried});
    told.titleRole = Role::Removed;
    told.highlights.candidates.clear();
    told.highlights.digits.push_back({tried, Role::Removed});
    told.highlights.frames.push_back({{tried.cell}, Role::Removed});
    for (const Cell cell : undone)
        told.highlights.fading.push_back({cell, position.grid()[cell]});

    const std::initializer_list<Word> words{
        {"guess", tried, Role::Guess}, {"cell", tried.cell}, {"digit", tried.digit}};
    //: {guess} reads "A3 = 6".
    told.text = say(undone.empty() ? tr("We take back the guess {guess}.")
                                   : tr("We take back the guess {guess} and the %n digit(s) that depended on it.",
                                        nullptr, undone.size()),
                    words) +
                say(trail.depth() == 1 ? tr("Now we know that [removed|{cell} is not {digit}].")
                                       : tr("While the earlier guesses stand, [removed|{cell} is not {digit}]."),
                    words);
    if (const DigitSet left = latest.before.candidates(tried.cell).without(tried.digit); searching() && !left.empty())
        told.text += say(left.size() == 1 ? tr("Its last option is {digits}.") : tr("Its options left are {digits}."),
                         {{"digits", left}});
    told.picture.push_back({.label = say(tr("Candidates for {cell}"), words),
                            .role = Role::Guess,
                            .digits = latest.before.candidates(tried.cell),
                            .struck = {tried.digit}});
    return told;
}

} // namespace pasapas
