#include "core/explain/tellers/nets.h"

#include "core/explain/tellers/rules.h"

#include <algorithm>
#include <utility>

namespace pasapas {

NetTeller::Branch NetTeller::assume(Candidate assumed, const Highlights& gone) const
{
    Branch branch{trail,
                  {{0, assumed}},
                  {.frames = {{{assumed.cell}, Role::Guess}}, .digits = {{assumed, Role::Guess}}, .gone = gone.gone}};
    branch.trail.follow(Guess{assumed}, 0);
    return branch;
}

View NetTeller::lineOn(const Premise& premise, std::optional<Candidate> left, const Branch& branch, bool inFull,
                       Highlights& whole) const
{
    View view{{}, branch.marks};
    if (const auto* held = std::get_if<HousePremise>(&premise))
        showBlockers(*held, view.highlights);
    else
        view.highlights.frames.push_back({cellsOf(rules, premise), left ? Role::Strong : Role::Clash});

    std::vector<Candidate> options = optionsOf(position, premise);
    std::erase(options, left);
    std::vector<Text> causes;
    CellSet filled;
    for (const auto& [line, placed, removals] : branch.causes) {
        std::vector<Candidate> taken;
        CellSet cells;
        DigitSet digits;
        std::erase_if(options, [&, &placed = placed, &removals = removals](Candidate option) {
            if (placed ? !rules.clash(*placed, option) : std::ranges::count(removals, option) == 0)
                return false;
            cells.insert(taken.emplace_back(option).cell);
            digits.insert(option.digit);
            // A digit supposed in the same cell would hide an ordinary mark.
            if (branch.trail.position().emptyCells().contains(option.cell))
                view.highlights.candidates.push_back({option, Role::Removed});
            else
                view.highlights.gone.push_back(option);
            return true;
        });
        if (taken.empty())
            continue;
        if (!placed) {
            //: An earlier line of the same argument.
            causes.push_back(composer.phrase(tr("line {number}"), {{"number", line}}));
            view.text += say(tr("Line {number} ruled out {the digits} in {cells}."),
                             {{"number", line}, {"digits", digits, Role::False}, {"cells", cells, Role::False}});
            continue;
        }
        if (cells.only() == placed->cell) {
            filled |= cells;
        } else {
            causes.push_back(composer.phrase(QStringLiteral("{cause}"), {{"cause", *placed, Role::Guess}}));
            view.text += rulesOut({{placed->cell}, placed->digit}, {cells, taken.front().digit}, true);
        }
        if (left)
            whole.arrows.push_back({*placed, *left, true});
        for (const Candidate option : taken)
            if (branch.trail.position().emptyCells().contains(option.cell))
                view.highlights.arrows.push_back({*placed, option, false});
    }
    if (!filled.empty()) {
        const std::initializer_list<Word> words{{"cells", filled, Role::Guess}};
        //: A cause in a list: "With G3 taken and A1 = 5, …".
        causes.insert(causes.begin(), composer.phrase(tr("{cells} taken", nullptr, filled.size()), words));
        view.text = say(tr("{cells} is taken.", nullptr, filled.size()), words) + view.text;
    }
    if (!left)
        view.text += leavesNothing(premise);
    else if (inFull)
        view.text += leaves(premise, {{left->cell}, left->digit});
    else
        view.text = leaves(premise, {{left->cell}, left->digit}, causes);
    return view;
}

View NetTeller::lineOn(const Event& event, const Branch& branch) const
{
    // The net has said once what went before it, and what its own lines took is in plain sight.
    Voice inner = voice;
    inner.recalls = inner.brief = false;
    const auto* deadEnd = std::get_if<DeadEnd>(&event);
    const Explanation told = deadEnd != nullptr ? RuleTeller::deadEndOf(deadEnd->unmet, branch.trail, inner)
                                                : explain(event, branch.trail, inner);
    View view{told.whole(), told.highlights};
    view.highlights.digits.clear();
    view.highlights.add(branch.marks);
    // What the digits supposed have taken from its cells is struck, or the line would seem not to use them.
    const Position& now = branch.trail.position();
    const Premise& premise = deadEnd != nullptr ? deadEnd->unmet : std::get<Step>(event).premises.front();
    for (const Cell cell : isChoice(premise) ? CellSet() : cellsOf(rules, premise) & now.emptyCells())
        for (const Digit digit : position.candidates(cell) - now.candidates(cell))
            view.highlights.gone.push_back({cell, digit});
    return view;
}

void NetTeller::follow(const Proof& inside, Branch& branch, Explanation& told) const
{
    for (const Line& line : inside) {
        const auto& inner = std::get<Step>(line.argument);
        const int number = static_cast<int>(told.links.size()) + 1;
        View view = isSingle(inner.technique)
                        ? lineOn(inner.premises.front(), inner.placements.front(), branch, number == 1, told.highlights)
                        : lineOn(inner, branch);
        for (const Candidate forced : inner.placements) {
            const Highlights node{.digits = {{forced, Role::Guess}}, .numbers = {{forced, number}}};
            // While its own line is read, a cell shows the candidates that it has lost beside the one that is left.
            if (std::holds_alternative<CellPremise>(inner.premises.front()))
                view.highlights.add({.candidates = {{forced, Role::True}}, .numbers = node.numbers});
            else
                view.highlights.add(node);
            branch.marks.add(node);
            branch.causes.push_back({number, forced});
            mark(told.highlights, {forced.cell}, {forced.digit}, Role::True);
            told.highlights.numbers.push_back({forced, number});
        }
        if (inner.placements.empty())
            branch.causes.push_back({number, std::nullopt, inner.removals});
        branch.trail.follow(inner, 0);
        told.links.push_back(std::move(view));
    }
}

void NetTeller::tell(const Supposition& supposition, Explanation& told) const
{
    const auto& [supposed, inside, deadEnd] = supposition;
    const std::initializer_list<Word> words{{"cell", supposed.cell}, {"digit", supposed.digit}};
    told.text += say(tr("Suppose that [guess|{cell} is {digit}]."), words);
    told.conclusion = say(tr("That is a dead end, so [removed|{cell} is not {digit}]."), words);
    Branch branch = assume(supposed, told.highlights);
    follow(inside, branch, told);
    View last = !isChoice(deadEnd) ? lineOn(DeadEnd{deadEnd}, branch)
                                   : lineOn(deadEnd, std::nullopt, branch, true, told.highlights);
    last.highlights.frames.push_back({cellsOf(rules, deadEnd), Role::Clash});
    // The last line has every digit with its number, which says more than a tangle of arrows would.
    const std::vector<Candidate> recalled = std::exchange(told.highlights, last.highlights).gone;
    // A sum strikes all that its cells have lost, which is more than the net leans on and names the steps for.
    std::erase_if(told.highlights.gone,
                  [&](Candidate gone) { return !position.allows(gone) && std::ranges::count(recalled, gone) == 0; });
    told.highlights.digits.front().role = Role::Removed;
    std::erase_if(told.highlights.frames, [](const Highlights::Cells& frame) { return frame.role == Role::Guess; });
    if (inside.empty()) {
        told.text += last.text;
    } else {
        told.links.push_back(std::move(last));
    }
}

void NetTeller::tell(const Cases& split, Explanation& told) const
{
    CellSet cells;
    DigitSet digits;
    for (const Cases::Case& one : split.cases) {
        cells.insert(one.option.cell);
        digits.insert(one.option.digit);
        mark(told.highlights, {one.option.cell}, {one.option.digit}, Role::Third);
    }
    const auto* held = std::get_if<HousePremise>(&split.premise);
    told.text += say(held != nullptr ? tr("{in house}, {the digits} can only go in {or cells}.")
                                     : tr("{cells} can only be {or digits}."),
                     {{"house", held != nullptr ? held->house : HouseId()},
                      {"cells", cells, Role::Third},
                      {"digits", digits, Role::Third}});
    for (const auto& [option, inside] : split.cases) {
        const std::initializer_list<Word> words{{"cell", option.cell}, {"digit", option.digit}};
        const std::size_t first = told.links.size();
        Branch branch = assume(option, told.highlights);
        follow(inside, branch, told);
        if (inside.empty())
            told.links.push_back({{}, branch.marks});
        told.links[first].text = say(first == 0 ? tr("Suppose that [guess|{cell} is {digit}].")
                                                : tr("Now suppose instead that [guess|{cell} is {digit}]."),
                                     words) +
                                 told.links[first].text;
        View& last = told.links.back();
        const std::optional<Candidate> placed = branch.causes.back().placed;
        if (inside.empty() && split.removals.empty())
            last.text += say(tr("Then there is nothing to prove."));
        for (const Candidate removed : placed ? split.removals : std::vector<Candidate>()) {
            last.text += rulesOut({{placed->cell}, placed->digit}, {{removed.cell}, removed.digit});
            last.highlights.candidates.push_back({removed, Role::Removed});
            for (Highlights* marks : {&last.highlights, &told.highlights})
                marks->arrows.push_back({*placed, removed, false});
        }
    }
    told.conclusion = say(tr("Every case ends the same way.")) + therefore();
}

Explanation NetTeller::net() const
{
    Explanation told = opening();
    told.text = headline() + recall(step, told.highlights);
    const Line& line = *std::get<Net>(step.evidence).line;
    if (const auto* supposition = std::get_if<Supposition>(&line.argument))
        tell(*supposition, told);
    else
        tell(std::get<Cases>(line.argument), told);
    told.lineByLine = !told.links.empty();
    return told;
}

} // namespace pasapas
