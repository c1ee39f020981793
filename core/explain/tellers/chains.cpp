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

Text ChainTeller::byRules(const Node& one, const Node& other, const std::vector<Candidate>& left) const
{
    if (left.empty())
        return {};
    Text text = say(tr("So either {the digit} is in {or cells}, or {the second} is in {or others}."),
                    {{"digit", one.digit}, {"cells", one.cells}, {"second", other.digit}, {"others", other.cells}});
    std::vector<Premise> told;
    for (const Candidate removed : left)
        for (const Node& end : {one, other})
            if (const auto rule = ruleBetween(position, end, Node::of(removed));
                rule && std::ranges::count(told, *rule) == 0)
                text += claimOf(told.emplace_back(*rule));
    return text + say(tr("Either way, that rules out {the struck}."), {{"struck", left, Role::Removed}});
}

Text ChainTeller::namesOfSets(const Chain& chain) const
{
    Text text;
    int number = 0;
    const bool onlySets = std::ranges::none_of(chain.links, [](const Link& link) { return link.house.has_value(); }) &&
                          std::ranges::any_of(chain.links, [](const Link& link) { return link.cells.size() > 1; });
    for (std::size_t index = 0; index < chain.links.size(); ++index)
        if (const CellSet& cells = chain.links[index].cells; cells.size() > 1 || onlySets)
            //: ALS stands for an almost locked set, in every language.
            text += say(tr("ALS {number} is {cells}, with {the digits}."),
                        {{"number", ++number, Role::Plain},
                         {"cells", cells, cells.only() ? Role::Strong : partRole(index + 1)},
                         {"digits", position.candidates(cells)}});
    if (onlySets && chain.links.size() == 2 && !chain.loop && chain.links[0].from.digit == chain.links[1].to.digit)
        text += say(tr("The restricted common digit, X, is {the x}, and Z is {the z}."),
                    {{"x", chain.links[0].to.digit}, {"z", chain.links[0].from.digit}});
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
        return text + byRules(links.front().from, links.back().to, left);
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
    return text + byRules(links.front().from, links.back().to, left);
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
    told.names = namesOfSets(chain);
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

Text ChainTeller::sighting(const Medusa& medusa, int colour, Candidate seen, Highlights& marks) const
{
    const Candidate by =
        *std::ranges::find_if(medusa.colours[colour], [&](Candidate own) { return rules.clash(own, seen); });
    marks.arrows.push_back({by, seen, false});
    //: {common} reads "in row A".
    return say(by.cell == seen.cell ? tr("{by} leaves no room for {the digit} there.")
                                    : tr("{by} rules out {the digit} in {cell}, as it cannot repeat {common}."),
               {{"by", by, partRole(colour)},
                {"digit", seen.digit},
                {"cell", seen.cell},
                {"common", inCommon({seen.cell}, {by.cell})}});
}

Explanation ChainTeller::medusa() const
{
    const auto& medusa = std::get<Medusa>(step.evidence);
    Explanation told = patternOpening();
    Highlights& marks = told.highlights;
    std::vector<Text> pairs;
    for (const Link& link : medusa.links) {
        join(link.from, link.to, true, marks);
        pairs.push_back(link.house ? composer.phrase(tr("{the digit} {in house}"),
                                                     {{"digit", link.to.digit}, {"house", *link.house}})
                                   : composer.phrase(tr("the digit {of cell}"), {{"cell", link.cells}}));
    }
    for (const int colour : {0, 1})
        for (const Candidate own : medusa.colours[colour])
            mark(marks, {own.cell}, {own.digit}, partRole(colour));
    //: {pairs} reads "the 5 in row A and the digit of B2", and {one} "A1 = 5 and B2 = 3".
    told.text =
        (medusa.way == Medusa::Way::Trap ? Text() : headline()) + recall(step, marks) +
        say(tr("Each of these has just two options: {pairs}. So either {one}, or else {other}."),
            {{"pairs", pairs}, {"one", medusa.colours[0], Role::First}, {"other", medusa.colours[1], Role::Second}});
    if (medusa.way == Medusa::Way::Trap) {
        CellSet said;
        for (const Candidate removed : step.removals) {
            DigitSet both;
            for (const std::vector<Candidate>& colour : medusa.colours)
                if (const auto own = std::ranges::find(colour, removed.cell, &Candidate::cell); own != colour.end())
                    both.insert(own->digit);
            if (both.size() < 2) {
                told.conclusion += sighting(medusa, 0, removed, marks);
                told.conclusion += sighting(medusa, 1, removed, marks);
            } else if (!said.contains(removed.cell)) {
                said.insert(removed.cell);
                told.conclusion +=
                    say(tr("Whichever set holds, {cell} is {or digits}."), {{"cell", removed.cell}, {"digits", both}});
            }
        }
        told.conclusion += therefore();
        return told;
    }
    if (medusa.way == Medusa::Way::Wrap) {
        const auto isHit = [&](Candidate one) {
            return std::ranges::any_of(medusa.colours[0], [&](Candidate other) { return rules.clash(one, other); });
        };
        told.conclusion = sighting(medusa, 0, *std::ranges::find_if(medusa.colours[0], isHit), marks);
    } else {
        for (const Candidate option : optionsOf(position, CellPremise{medusa.emptied}))
            told.conclusion += sighting(medusa, 0, option, marks);
        told.conclusion += leavesNothing(CellPremise{medusa.emptied});
    }
    told.conclusion += say(tr("So the [first|first set] cannot be right."));
    return told;
}

} // namespace pasapas
