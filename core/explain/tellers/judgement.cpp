#include "core/explain/tellers/judgement.h"

#include "core/explain/verdict.h"

namespace pasapas {

JudgementTeller::JudgementTeller(const Judgement& judgement, const Trail& before, const Voice& spoken)
    : InferenceTeller(Step(), before, spoken), judgement_(judgement)
{
}

Explanation JudgementTeller::verdict() const
{
    return judgement_.misstep ? faulty(*judgement_.misstep) : judgement_.proves() ? proved() : idle();
}

Text JudgementTeller::named(const Node& node, Role role) const
{
    return composer.phrase(tr("{the digit} in {or cells}"), {{"digit", node.digit, role}, {"cells", node.cells, role}});
}

Highlights JudgementTeller::soundPart() const
{
    Highlights marks;
    const Link* previous = nullptr;
    for (const Link& link : judgement_.links) {
        mark(marks, link.from.cells, {link.from.digit}, Role::False);
        mark(marks, link.to.cells, {link.to.digit}, Role::True);
        if (previous != nullptr)
            marks.arrows.push_back({previous->to.candidate(), link.from.candidate(), false});
        marks.arrows.push_back({link.from.candidate(), link.to.candidate(), true});
        previous = &link;
    }
    return marks;
}

Text JudgementTeller::unfounded() const
{
    return judgement_.unfounded.empty() ? Text()
                                        : say(tr("But [clash|your conclusion does not follow] for {the stated}."),
                                              {{"stated", judgement_.unfounded}});
}

Explanation JudgementTeller::proved() const
{
    using enum Judgement::Subject;
    // In a loop, each removal has a reason of its own.
    const auto* chain = std::get_if<pasapas::Chain>(&judgement_.step.evidence);
    Voice spoken = voice;
    spoken.brief = voice.brief && (chain == nullptr || !chain->loop);
    Explanation told = explain(judgement_.step, trail, spoken);
    const Judgement::Subject subject = judgement_.subject;
    told.text = say(subject == Chain       ? tr("[placed|Your chain is sound.]")
                    : subject == Colouring ? tr("[placed|Your colouring is sound.]")
                                           : tr("[placed|Those cells are a pattern.]")) +
                unfounded() + told.text;
    told.lineByLine = false;
    return told;
}

Explanation JudgementTeller::idle() const
{
    Explanation told{.title = tr("Sound, but it proves nothing"), .highlights = soundPart()};
    if (judgement_.subject == Judgement::Subject::Chain) {
        told.text = say(tr("Every link holds, so {first} or {last} is true. But no candidate clashes with both."),
                        {{"first", named(judgement_.links.front().from, Role::False)},
                         {"last", named(judgement_.links.back().to, Role::True)}}) +
                    unfounded();
        if (judgement_.trimmed)
            told.text += say(tr("A chain begins and ends with a strong link. One of yours, at an end, falls on a weak "
                                "turn and adds nothing."));
    } else if (judgement_.subject == Judgement::Subject::Colouring) {
        told.text = say(tr("One of your two colours is true throughout. But neither clashes with itself, and no "
                           "candidate clashes with both. Colour on, if you can."));
    } else {
        for (const Premise& premise : judgement_.step.premises)
            for (const Candidate option : optionsOf(position, premise))
                told.highlights.candidates.push_back({option, Role::True});
        //: {name} is a technique.
        told.text = say(tr("The pattern is there: {name}. But all that it would strike has gone already."),
                        {{"name", Text(Names::technique(judgement_.step.technique))}});
    }
    return told;
}

Text JudgementTeller::spareOptions(const Misstep& misstep, Highlights& marks) const
{
    Text text;
    for (const Premise& premise : misstep.premises) {
        CellSet cells;
        DigitSet digits;
        const std::vector<Candidate> options = optionsOf(position, premise);
        for (const Candidate option : options) {
            const bool spare = std::ranges::count(misstep.extras, option) > 0;
            marks.candidates.push_back({option, spare ? Role::Clash : Role::Third});
            if (spare) {
                cells.insert(option.cell);
                digits.insert(option.digit);
            }
        }
        marks.frames.push_back({cells, Role::Clash});
        const auto* held = std::get_if<HousePremise>(&premise);
        if (held != nullptr)
            marks.houses.push_back(held->house);
        const bool third = options.size() == 3 && cells.only() && digits.only();
        text += say(held == nullptr ? tr("{cells} can also be {or digits}.")
                    : third         ? tr("{house} has a third place for {the digits}, at {cells}.")
                                    : tr("{house} also has room for {the digits} in {cells}."),
                    {{"house", held != nullptr ? held->house : HouseId()},
                     {"cells", cells, Role::Clash},
                     {"digits", digits, Role::Clash}});
    }
    return text;
}

Text JudgementTeller::notWeak(const Misstep& misstep) const
{
    if (misstep.from.cells.intersects(misstep.to.cells) && misstep.from.digit == misstep.to.digit)
        return say(tr("Both ends take in {the digit} in {cell}, so both can be true."),
                   {{"digit", misstep.to.digit}, {"cell", (misstep.from.cells & misstep.to.cells).first()}});
    for (const Cell one : misstep.from.cells)
        for (const Cell other : misstep.to.cells)
            if (!rules.clash({one, misstep.from.digit}, {other, misstep.to.digit})) {
                const std::vector<Candidate> both{{one, misstep.from.digit}, {other, misstep.to.digit}};
                return say(misstep.from.digit == misstep.to.digit
                               ? tr("{cells} do not see each other, so {both} can hold together.")
                               : tr("They are different digits in different cells, so {both} can hold together."),
                           {{"cells", CellSet{one, other}}, {"both", both, Role::Clash}});
            }
    return {};
}

Text JudgementTeller::reason(const Misstep& misstep, Highlights& marks) const
{
    using enum Misstep::Kind;
    const std::initializer_list<Word> words{{"from", named(misstep.from)},
                                            {"to", named(misstep.to)},
                                            {"ends", misstep.from.cells | misstep.to.cells},
                                            {"cells", misstep.cells},
                                            {"digits", position.candidates(misstep.cells)},
                                            {"most", ClaimedChain::mostLinks, Role::Plain}};
    switch (misstep.kind) {
    case Absent: {
        const View view = Verdict::on(position, misstep.from.candidate(), Answer::Kind::RuledOut, voice.notation);
        marks.add(view.highlights);
        return view.text;
    }
    case MoreOptions: return spareOptions(misstep, marks);
    case NoTie:
        return say(misstep.from.digit != misstep.to.digit
                       ? tr("Two digits are strongly linked only within one cell, or within an almost locked set whose "
                            "places for both are all named.")
                   : misstep.from.cells.contains(misstep.to.cells)
                       ? tr("A link needs two different ends.")
                       : tr("{ends} share no house, so the digit could be missing from all of them."),
                   words);
    case NoSet:
        marks.frames.push_back({misstep.cells, Role::Clash});
        return say(
            rules.houseHolding(misstep.cells) == nullptr
                ? tr("No house holds {cells}, so they are no almost locked set.")
                : tr("{cells} have {the digits}. An almost locked set has just one digit more than it has cells."),
            words);
    case PartOfSet:
        marks.tints.push_back({misstep.cells, Role::Second});
        for (const Candidate extra : misstep.extras)
            marks.candidates.push_back({extra, Role::Clash});
        return say(tr("{cells} are an almost locked set, but the link must also take in {the extras}."),
                   {{"cells", misstep.cells}, {"extras", misstep.extras, Role::Clash}});
    case BothCanHold: return notWeak(misstep);
    case NotInTurn:
        return say(tr("Strong and weak links must take turns, and this one is of the same kind as the one before."));
    case NoStrongLink: return say(tr("A chain needs a strong link: two candidates of which one must be true."));
    case Forks: return say(tr("Your links fork at {from}. A chain is one path, so take a link off there."), words);
    case TooLong: return say(tr("A chain may have {most} links at most."), words);
    case SameColour:
        if (const auto* held = std::get_if<HousePremise>(&misstep.premises.front()))
            marks.houses = {held->house};
        return say(tr("Just one of {from} and {to} is true, so they need different colours."), words);
    case Untied: return say(tr("No strong link ties {from} to the rest, so nothing gives it its colour."), words);
    case NotTwoColours:
        return say(tr("A colouring has two colours. Paint notes with them, or paint cells and mark their digit."));
    case NoPattern: break;
    }
    return say(tr("Those cells are no pattern that is known here. Select all the cells of the pattern, and none of "
                  "those that it strikes from; or draw its links."));
}

Text JudgementTeller::lead(const Misstep& misstep) const
{
    using enum Misstep::Kind;
    const std::initializer_list<Word> words{{"number", misstep.link, Role::Plain},
                                            {"from", named(misstep.from)},
                                            {"to", named(misstep.to)},
                                            {"name", Text(Names::technique(judgement_.step.technique))}};
    const bool notStrong =
        misstep.kind == MoreOptions || misstep.kind == NoTie || misstep.kind == NoSet || misstep.kind == PartOfSet;
    if (judgement_.subject == Judgement::Subject::Pattern)
        //: {name} is a technique.
        return notStrong ? say(tr("It is nearly a pattern: {name}."), words) : Text();
    if (judgement_.subject == Judgement::Subject::Colouring)
        return notStrong ? say(tr("Your colours need a strong link between {from} and {to}, and there is none."), words)
                         : Text();
    //: {from} and {to} read "the 5 in D2".
    return notStrong                     ? say(tr("Link {number}, between {from} and {to}, is not strong."), words)
           : misstep.kind == BothCanHold ? say(tr("Link {number}, between {from} and {to}, is not weak."), words)
           : misstep.kind == NotInTurn   ? say(tr("Link {number}, between {from} and {to}, is out of turn."), words)
           : misstep.kind == Absent      ? say(tr("Link {number} needs {from}, which is no candidate."), words)
                                         : Text();
}

Explanation JudgementTeller::faulty(const Misstep& misstep) const
{
    const bool pattern = judgement_.subject == Judgement::Subject::Pattern;
    Explanation told{.title = misstep.link > 0 && misstep.kind != Misstep::Kind::NoStrongLink
                                  ? tr("Link %1 fails").arg(misstep.link)
                              : pattern && misstep.kind == Misstep::Kind::MoreOptions ? tr("Nearly")
                                                                                      : tr("Not yet"),
                     .titleRole = Role::Clash,
                     .highlights = soundPart()};
    Highlights& marks = told.highlights;
    if (pattern && misstep.kind == Misstep::Kind::MoreOptions)
        for (const Premise& premise : judgement_.step.premises)
            for (const Candidate option : optionsOf(position, premise))
                marks.candidates.push_back({option, Role::Third});
    for (const Node& end : {misstep.from, misstep.to})
        mark(marks, end.cells, {end.digit}, Role::Third);
    if (!judgement_.links.empty() && judgement_.links.back().to != misstep.from && !misstep.from.cells.empty() &&
        misstep.kind != Misstep::Kind::Absent)
        marks.arrows.push_back({judgement_.links.back().to.candidate(), misstep.from.candidate(), false});
    if (misstep.from != misstep.to)
        marks.faults = {{misstep.from.candidate(), misstep.to.candidate()}};
    if (misstep.extras.empty())
        marks.frames.push_back({misstep.from.cells | misstep.to.cells, Role::Clash});
    told.text = lead(misstep) + reason(misstep, marks);
    return told;
}

View JudgementTeller::nudge(const Nudge& nudge) const
{
    View view{{}, soundPart()};
    view.highlights.frames = {{nudge.end.cells | nudge.other.cells, Role::Strong}};
    if (nudge.kind == Nudge::Kind::None) {
        view.text = say(tr("No plain links lead on from either end to anything. Try another start."));
    } else if (nudge.kind == Nudge::Kind::Shorten) {
        view.text = say(tr("You went past something. Look at the part between {from} and {to}."),
                        {{"from", named(nudge.end)}, {"to", named(nudge.other)}});
    } else {
        const Link& next = nudge.next;
        if (next.house)
            view.highlights.houses = {*next.house};
        view.highlights.frames.push_back({next.cells, Role::Second});
        view.text = say(next.house ? tr("Go on from {from}, and look at {the digit} {in house}.")
                                   : tr("Go on from {from}, and look at {cell}."),
                        {{"from", named(nudge.end)},
                         {"digit", next.to.digit},
                         {"house", next.house.value_or(HouseId())},
                         {"cell", next.cells}}) +
                    Text(tr("%n more strong link(s) will do.", nullptr, nudge.linksToGo));
    }
    return view;
}

} // namespace pasapas
