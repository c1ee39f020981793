#include "core/explain/tellers/chains.h"

#include "core/logic/techniques/links.h"

namespace pasapas {

void ChainTeller::join(const Node& from, const Node& to, bool forcing, Highlights& marks)
{
    marks.arrows.push_back({{from.cells.toList().back(), from.digit}, {to.cells.first(), to.digit}, forcing});
}

void ChainTeller::draw(const Link& link, int line, Highlights& marks) const
{
    mark(marks, link.from.cells, {link.from.digit}, Role::False);
    mark(marks, link.to.cells, {link.to.digit}, Role::True);
    join(link.from, link.to, true, marks);
    marks.numbers.push_back({{link.to.cells.first(), link.to.digit}, line});
    if (link.cells.size() > 1)
        marks.tints.push_back({link.cells, partRole(line)});
}

Highlights ChainTeller::focusOn(const Link& link) const
{
    Highlights marks;
    if (link.house)
        showBlockers({*link.house, link.to.digit}, marks);
    else
        marks.frames = {{link.cells, Role::Strong}};
    return marks;
}

Text ChainTeller::forces(const Link& link) const
{
    if (link.house)
        return leaves(HousePremise{*link.house, link.to.digit}, link.to);
    if (const auto cell = link.cells.only())
        return leaves(CellPremise{*cell}, link.to);
    return say(tr("{cells}, {in house}, have only {the rest} left and need them all, so {the digit} is in {or to}."),
               {{"cells", link.cells},
                {"house", rules.houseHolding(link.cells)->id},
                {"rest", position.candidates(link.cells).without(link.from.digit)},
                {"digit", link.to.digit, Role::True},
                {"to", link.to.cells, Role::True}});
}

Text ChainTeller::eitherOf(const Node& one, const Node& other, std::vector<Candidate>& left) const
{
    CellSet targets;
    std::vector<Candidate> removals;
    std::erase_if(left, [&](Candidate removed) {
        const Node target{{removed.cell}, removed.digit};
        if (!excludes(rules, one, target) || !excludes(rules, other, target) || one == target || other == target)
            return false;
        targets.insert(removals.emplace_back(removed).cell);
        return true;
    });
    if (removals.empty())
        return {};
    if (one.digit == other.digit)
        return inOneOf({one.cells | other.cells, one.digit}, targets);
    if (one.cells == other.cells)
        return say(tr("That leaves only {or the digits} for {cell}."),
                   {{"cell", one.cells}, {"digits", DigitSet{one.digit, other.digit}}});
    Text text;
    for (const auto [cell, digit] : removals) {
        const Node& there = one.digit == digit ? one : other;
        //: {common} reads "in row A".
        text += say(tr("So either {cell} is {own}, or {the digit} is in {or there} and cannot repeat {common}. Either "
                       "way, [removed|{cell} is not {digit}]."),
                    {{"cell", cell},
                     {"own", (one.digit == digit ? other : one).digit},
                     {"digit", digit},
                     {"there", there.cells},
                     {"common", inCommon({cell}, there.cells)}});
    }
    return text;
}

Text ChainTeller::ending(const Chain& chain, Highlights& marks) const
{
    const std::vector<Link>& links = chain.links;
    if (!step.placements.empty())
        return say(tr("That goes against what we supposed.")) + therefore();
    std::vector<Candidate> left = step.removals;
    Text text = eitherOf(links.front().from, links.back().to, left);
    if (!chain.loop) {
        for (const auto& [one, other] : otherEnds(position, links))
            if (const Text seen = eitherOf(one, other, left); !seen.empty())
                text += say(tr("The same lines hold for {the digit}."), {{"digit", one.digit}}) + seen;
        return text;
    }

    join(links.back().to, links.front().from, false, marks);
    text += say(tr("The two ends cannot both hold, so the chain is a loop that also runs backwards: either all its "
                   "[true|round] candidates hold, or all its [false|square] ones."));
    for (std::size_t index = 0; index + 1 < links.size(); ++index)
        text += eitherOf(links[index].to, links[index + 1].from, left);
    for (const Link& link : links)
        for (const Digit kept : position.candidates(link.cells) - DigitSet{link.from.digit, link.to.digit}) {
            const Node holders{link.cells & position.places(kept), kept};
            if (const Text seen = eitherOf(holders, holders, left); !seen.empty())
                text += say(tr("{cells} need {the digit} both ways round."), {{"cells", link.cells}, {"digit", kept}}) +
                        seen;
        }
    return text;
}

Explanation ChainTeller::chain() const
{
    const auto& chain = std::get<Chain>(step.evidence);
    const Node& start = chain.links.front().from;
    Explanation told = patternOpening();
    const QString opener = !step.placements.empty() ? tr("Suppose that {cells} is not {digit}.")
                           : start.digit == chain.links.back().to.digit
                               ? tr("Suppose that {the digit} is not in {nor cells}, and see where it must be instead.")
                               : tr("Suppose that {the digit} is not in {nor cells}, and see what follows.");
    told.text = headline() + recall(step, told.highlights) +
                say(opener, {{"digit", start.digit, Role::False}, {"cells", start.cells, Role::False}});
    told.legend =
        say(tr("On the board, a [false|square] would be false and a [true|circle] true. What goes is in red."));
    told.lineByLine = chain.links.size() > 2;
    Highlights sofar{.candidates = told.highlights.candidates, .gone = told.highlights.gone};
    const Link* previous = nullptr;
    for (const Link& link : chain.links) {
        View view{forces(link), focusOn(link)};
        if (previous != nullptr) {
            view.text = rulesOut(previous->to, link.from) + view.text;
            join(previous->to, link.from, false, sofar);
        }
        draw(link, static_cast<int>(told.links.size()) + 1, sofar);
        view.highlights.add(sofar);
        told.links.push_back(std::move(view));
        previous = &link;
    }
    sofar.gone.clear();
    told.highlights.add(sofar);
    if (premiseHouses().size() <= 2)
        told.highlights.houses = premiseHouses();
    told.conclusion = ending(chain, told.highlights);
    return told;
}

Explanation ChainTeller::remotePair() const
{
    const auto& links = std::get<Chain>(step.evidence).links;
    Explanation told = patternOpening();
    std::vector<Text> path;
    std::vector<Text> joints;
    for (std::size_t index = 0; index < links.size(); ++index) {
        const Link& link = links[index];
        path.push_back(composer.phrase(QStringLiteral("{cell}"), {{"cell", link.cells, partRole(index % 2)}}));
        mark(told.highlights, link.cells, rules.digits(), partRole(index % 2));
        if (index > 0) {
            join(links[index - 1].to, link.from, false, told.highlights);
            joints.push_back(inCommon(links[index - 1].cells, link.cells).front());
        }
    }
    const DigitSet pair = position.candidates(links.front().cells);
    //: {joints} reads "in row A, in box 2 and in column 6".
    told.text =
        recall(step, told.highlights) + say(tr("{path} can each be only {or digits}. Each meets the next {joints}, so "
                                               "they take turns, and {first} and {last} hold both digits."),
                                            {{"path", path},
                                             {"digits", pair},
                                             {"joints", joints},
                                             {"first", links.front().cells, Role::First},
                                             {"last", links.back().cells, Role::Second}});
    const CellSet ends = links.front().cells | links.back().cells;
    const CellSet both = targetsOf(pair.first()) & targetsOf(pair.last());
    told.conclusion = seenBy(ends, pair, both);
    for (const Digit digit : pair)
        told.conclusion += seenBy(ends, {digit}, targetsOf(digit) - both);
    return told;
}

Explanation ChainTeller::blossom() const
{
    const auto& blossom = std::get<Blossom>(step.evidence);
    const Digit digit = step.removals.front().digit;
    Explanation told = patternOpening();
    told.highlights.frames = {{{blossom.stem}, Role::Strong}};
    told.text = headline() + recall(step, told.highlights) +
                say(tr("{stem} can only be {or digits}."),
                    {{"stem", blossom.stem}, {"digits", position.candidates(blossom.stem)}});
    const Highlights bare = told.highlights;
    CellSet holders = position.places(digit) & CellSet{blossom.stem};
    mark(told.highlights, holders, {digit}, Role::True);

    for (const Link& petal : blossom.petals) {
        const Node choice{{blossom.stem}, petal.from.digit};
        Highlights marks;
        mark(marks, choice.cells, {choice.digit}, Role::Third);
        join(choice, petal.from, false, marks);
        draw(petal, static_cast<int>(told.links.size()) + 1, marks);
        const std::initializer_list<Word> words{{"stem", blossom.stem},
                                                {"choice", choice.digit},
                                                {"common", inCommon(petal.from.cells, choice.cells)},
                                                {"digit", digit, Role::True},
                                                {"to", petal.to.cells, Role::True}};
        //: {common} reads "in row A".
        View view{petal.cells.only() ? say(tr("If [third|{stem} is {choice}], {to} has only {the digit} left, as {the "
                                              "choice} cannot repeat {common}."),
                                           words)
                                     : say(tr("Suppose that [third|{stem} is {choice}]."), words) +
                                           rulesOut(choice, petal.from) + forces(petal),
                  bare};
        view.highlights.add(marks);
        told.highlights.add(marks);
        told.links.push_back(std::move(view));
        holders |= petal.to.cells;
    }
    if (holders.contains(blossom.stem))
        told.conclusion =
            say(tr("Otherwise [true|{stem} is {digit}] itself."), {{"stem", blossom.stem}, {"digit", digit}});
    told.conclusion += inOneOf({holders, digit}, targetsOf(digit));
    return told;
}

} // namespace pasapas
