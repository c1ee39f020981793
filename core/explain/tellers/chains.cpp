#include "core/explain/tellers/chains.h"

namespace pasapas {

void ChainTeller::join(const Node& from, const Node& to, bool forcing, Highlights& marks)
{
    marks.arrows.push_back({{from.cells.toList().back(), from.digit}, {to.cells.first(), to.digit}, forcing});
}

void ChainTeller::draw(const Link& link, std::size_t index, Highlights& marks) const
{
    mark(marks, link.from.cells, {link.from.digit}, Role::False);
    mark(marks, link.to.cells, {link.to.digit}, Role::True);
    join(link.from, link.to, true, marks);
    if (link.cells.size() > 1)
        marks.tints.push_back({link.cells, partRole(index + 1)});
}

Text ChainTeller::forces(const Link& link) const
{
    const std::initializer_list<Word> words{{"no", link.from.digit, Role::False},
                                            {"from", link.from.cells, Role::False},
                                            {"yes", link.to.digit, Role::True},
                                            {"to", link.to.cells, Role::True},
                                            {"house", link.house.value_or(HouseId())},
                                            {"cells", link.cells},
                                            {"rest", position.candidates(link.cells).without(link.from.digit)}};
    if (link.house)
        return say(
            tr("If {the no} is ruled out of {from}, it must be in {or to}, as it has no other place {in house}."),
            words);
    if (link.cells.size() == 1)
        return say(tr("If [false|{from} is not {no}], then [true|{to} is {yes}], its only other candidate."), words);
    return say(tr("If {the no} is ruled out of {from}, then {cells} have only {the rest} left, and need them all. So "
                  "{the yes} is in {or to}."),
               words);
}

Text ChainTeller::rulesOut(const Node& yes, const Node& no) const
{
    const House* shared = rules.houseHolding(yes.cells | no.cells);
    const std::initializer_list<Word> words{{"digit", no.digit, Role::False},
                                            {"cells", no.cells, Role::False},
                                            {"house", shared != nullptr ? shared->id : HouseId()}};
    if (yes.digit != no.digit)
        return say(tr("Then [false|{cells} is not {digit}]."), words);
    return say(shared != nullptr ? tr("That rules out {the digit} in {cells}, as it cannot repeat {in house}.")
                                 : tr("That rules out {the digit} in {cells}."),
               words);
}

QString ChainTeller::outline(const Chain& chain) const
{
    switch (step.technique) {
    case Technique::Skyscraper:
    case Technique::TwoStringKite:
    case Technique::TurbotFish: return tr("{the digit} has just two places {in houses}.");
    case Technique::EmptyRectangle: return tr("{the digit} has few places left {in houses}.");
    case Technique::WWing: return tr("{cells} can each be only {or digits}, and {houses} ties them together.");
    case Technique::XChain: return tr("Follow {the digit} from place to place, starting in {start}.");
    default: break;
    }
    return chain.links.front().from.cells.size() == 1
               ? tr("See what would follow if {start} were not {digit}.")
               : tr("See what would follow if {the digit} were ruled out of {start}.");
}

Text ChainTeller::inOneOf(const Node& node) const
{
    CellSet targets;
    for (const Candidate removed : step.removals)
        targets.insert(removed.cell);
    return say(
        rules.plan().plain()
            ? tr("So {the digit} is in {or cells}. Wherever it is, it shares a row, a column or a box with {targets}, "
                 "so we can rule it out there.")
            : tr("So {the digit} is in {or cells}. Wherever it is, the rules do not let it repeat in {targets}, so we "
                 "can rule it out there."),
        {{"digit", node.digit}, {"cells", node.cells}, {"targets", targets, Role::Removed}});
}

Text ChainTeller::ending(const Chain& chain) const
{
    const Node& first = chain.links.front().from;
    const Node& last = chain.links.back().to;
    if (!step.placements.empty())
        return say(tr("So even supposing that {cell} is not {digit} makes it {digit}. There is no way round it: "
                      "[placed|{cell} is {digit}]."),
                   {{"cell", first.cells.first()}, {"digit", first.digit}});
    if (chain.loop)
        return say(tr("That rules out what we started from, so the chain is a closed loop. Either all of its "
                      "[true|round] candidates hold or all of its [false|square] ones do, and its cells keep their "
                      "other digits.")) +
               say(tr("Either way, we can rule out {removals}."), {{"removals", removals()}});
    if (first.digit == last.digit)
        return inOneOf({first.cells | last.cells, first.digit});
    return say(tr("So {the one} is in {or here}, or else {the other} is in {or there}."),
               {{"one", first.digit}, {"here", first.cells}, {"other", last.digit}, {"there", last.cells}}) +
           say(tr("Either way, we can rule out {removals}."), {{"removals", removals()}});
}

Explanation ChainTeller::chain() const
{
    const auto& chain = std::get<Chain>(step.evidence);
    const Node& start = chain.links.front().from;
    Explanation told = patternOpening();
    Highlights sofar{.candidates = told.highlights.candidates};
    for (std::size_t index = 0; index < chain.links.size(); ++index) {
        const Link& link = chain.links[index];
        View view{forces(link)};
        draw(link, index, sofar);
        if (index + 1 < chain.links.size()) {
            const Node& next = chain.links[index + 1].from;
            view.text += rulesOut(link.to, next);
            join(link.to, next, false, sofar);
            mark(sofar, next.cells, {next.digit}, Role::False);
        }
        view.highlights = sofar;
        if (link.house)
            view.highlights.houses = {*link.house};
        else
            view.highlights.frames = {{link.cells, Role::Strong}};
        told.links.push_back(std::move(view));
    }
    told.highlights.add(sofar);
    if (chain.loop)
        join(chain.links.back().to, start, false, told.highlights);
    if (premiseHouses().size() <= 2)
        told.highlights.houses = premiseHouses();
    told.text = say(outline(chain), {{"digit", start.digit},
                                     {"start", start.cells},
                                     {"houses", premiseHouses()},
                                     {"cells", premiseCells()},
                                     {"digits", position.candidates(premiseCells())}});
    told.conclusion = ending(chain);
    return told;
}

Explanation ChainTeller::remotePair() const
{
    const auto& links = std::get<Chain>(step.evidence).links;
    Explanation told = patternOpening();
    std::vector<Text> path;
    for (std::size_t index = 0; index < links.size(); ++index) {
        const Link& link = links[index];
        path.push_back(composer.phrase(QStringLiteral("{cell}"), {{"cell", link.cells, partRole(index % 2)}}));
        mark(told.highlights, link.cells, rules.digits(), partRole(index % 2));
        if (index > 0)
            join(links[index - 1].to, link.from, false, told.highlights);
    }
    told.text = say(tr("{path} can each be only {or digits}, and each rules its digit out of the next, so they take "
                       "turns. {first} and {last} are then different: whichever way round, they hold both digits."),
                    {{"path", path},
                     {"digits", position.candidates(links.front().cells)},
                     {"first", links.front().cells, Role::First},
                     {"last", links.back().cells, Role::Second}}) +
                ruledOut();
    return told;
}

Explanation ChainTeller::blossom() const
{
    const auto& blossom = std::get<Blossom>(step.evidence);
    const Digit digit = step.removals.front().digit;
    Explanation told = patternOpening();
    told.highlights.frames = {{{blossom.stem}, Role::Strong}};
    const Highlights bare = told.highlights;
    CellSet holders = position.places(digit) & CellSet{blossom.stem};
    mark(told.highlights, holders, {digit}, Role::True);
    for (const Link& petal : blossom.petals) {
        const Node choice{{blossom.stem}, petal.from.digit};
        Highlights marks;
        mark(marks, choice.cells, {choice.digit}, Role::Third);
        join(choice, petal.from, false, marks);
        draw(petal, told.links.size(), marks);
        const std::initializer_list<Word> words{{"stem", blossom.stem},
                                                {"choice", choice.digit},
                                                {"cells", petal.cells},
                                                {"digit", digit, Role::True},
                                                {"to", petal.to.cells, Role::True},
                                                {"rest", position.candidates(petal.cells).without(choice.digit)}};
        View view{say(petal.cells.size() == 1 ? tr("If [third|{stem} is {choice}], then {cells} cannot be, and "
                                                   "[true|{to} is {digit}], its only other candidate.")
                                              : tr("If [third|{stem} is {choice}], then {cells} have only {the rest} "
                                                   "left, and need them all. So {the digit} is in {or to}."),
                      words),
                  bare};
        view.highlights.add(marks);
        told.highlights.add(marks);
        told.links.push_back(std::move(view));
        holders |= petal.to.cells;
    }
    told.text = say(tr("{stem} can only be {or digits}."),
                    {{"stem", blossom.stem}, {"digits", position.candidates(blossom.stem)}});
    if (holders.contains(blossom.stem))
        told.conclusion =
            say(tr("Otherwise [true|{stem} is {digit}] itself."), {{"stem", blossom.stem}, {"digit", digit}});
    told.conclusion += inOneOf({holders, digit});
    return told;
}

} // namespace pasapas
