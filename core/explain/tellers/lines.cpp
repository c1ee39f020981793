#include "core/explain/tellers/lines.h"

#include "core/explain/kinds.h"
#include "core/explain/tellers/rule_reasons.h"
#include "core/explain/tellers/statements.h"

#include <numeric>

namespace pasapas {

View LineTeller::statement() const
{
    std::vector<RelationId> relations;
    for (const Premise& premise : step.premises)
        if (const auto* kept = std::get_if<RulePremise>(&premise))
            relations.push_back(kept->relation);
    return {Statements(rules, composer).of(relations), {.tints = {{line(), Role::Extra}}}};
}

Text LineTeller::nameOf(DigitSet digits, int cells, Role role) const
{
    const DigitSet all = rules.digits();
    const DigitSet odd = all & DigitSet::fromBits(0x5555U);
    //: What a cell is, or several are.
    const QString name = digits == odd                  ? tr("odd", nullptr, cells)
                         : digits == all - odd          ? tr("even", nullptr, cells)
                         : classes_.sets.size() > 2     ? QString()
                         : digits.contains(all.first()) ? tr("low", nullptr, cells)
                                                        : tr("high", nullptr, cells);
    if (name.isEmpty())
        return composer.phrase(QStringLiteral("{or digits}"), {{"digits", digits, role}});
    Text text;
    text.append({name, role});
    return text;
}

View LineTeller::byClasses() const
{
    constexpr int mostNamed = 6;
    const CellSet reached = CellSet::of(carried_.changed);
    View view;
    Text supposed;
    std::vector<Text> clauses;
    for (std::size_t index = 0; const DigitSet digits : classes_.sets) {
        const Role role = partRole(index++);
        CellSet cells;
        for (const Cell cell : line())
            if (digits.contains(carried_.options[cell.index()]))
                cells.insert(cell);
        view.highlights.tints.push_back({cells, role});
        if (cells.contains(first_.cell))
            supposed = nameOf(digits, 1, role);
        // On a long line the tints show the way, and only the cells that matter are named.
        cells &= reached.size() <= mostNamed
                     ? reached
                     : reached & (carried_.homeless ? cellsOf(rules, *carried_.homeless) : carried_.crowd);
        if (!cells.empty())
            //: A clause, after "If A1 were low,". {class} reads "high".
            clauses.push_back(composer.phrase(tr("{cells} would be {class}", nullptr, cells.size()),
                                              {{"cells", cells, role}, {"class", nameOf(digits, cells.size(), role)}}));
    }
    view.text = say(clauses.empty() ? tr("Suppose that {cell} were {class}.")
                                    : tr("If {cell} were {class}, then link by link {clauses}."),
                    {{"cell", first_.cell}, {"class", supposed}, {"clauses", clauses}});
    return view;
}

View LineTeller::supposition() const
{
    if (!classes_.sets.empty())
        return byClasses();
    View view;
    std::vector<Text> clauses;
    CellSet left = CellSet::of(carried_.changed);
    for (const Cell next : carried_.changed) {
        const DigitSet digits = carried_.options[next.index()];
        CellSet alike;
        for (const Cell cell : left.contains(next) ? left : CellSet())
            if (carried_.options[cell.index()] == digits)
                alike.insert(cell);
        left -= alike;
        if (alike.empty() || digits.empty())
            continue;
        mark(view.highlights, alike, digits, Role::True);
        const DigitSet lost = plain_.candidates(alike) - digits;
        const bool byLoss = lost.size() + 1 < digits.size();
        //: Clauses, after "If A1 were 5,".
        clauses.push_back(composer.phrase(byLoss ? tr("{cells} could not be {nor digits}", nullptr, alike.size())
                                                 : tr("{cells} would be {or digits}", nullptr, alike.size()),
                                          {{"cells", alike}, {"digits", byLoss ? lost : digits}}));
    }
    DigitSet tried;
    for (const Candidate removed : step.removals)
        tried.insert(removed.digit);
    view.text = say(holders_.empty()  ? (clauses.empty() ? tr("Suppose that {cell} were {or digits}.")
                                                         : tr("If {cell} were {or digits}, {clauses}."))
                    : holders_.only() ? (clauses.empty() ? tr("Suppose that {holders} were not {digits}.")
                                                         : tr("If {holders} were not {digits}, {clauses}."))
                    : clauses.empty() ? tr("Suppose that none of {holders} were {digits}.")
                                      : tr("If none of {holders} were {digits}, {clauses}."),
                    {{"cell", first_.cell}, {"digits", tried}, {"holders", holders_}, {"clauses", clauses}});
    return view;
}

Text LineTeller::breachOf(const Relation& broken) const
{
    Position then = plain_;
    for (const Cell cell : broken.area& line())
        for (const Digit digit : plain_.candidates(cell) - carried_.options[cell.index()])
            then.remove({cell, digit});
    if (!broken.total()) {
        constexpr qsizetype mostWords = 40;
        const Text why = RuleReasons(then, {.premises = {RulePremise{broken.id}}}, composer).whyItFails();
        const CellSet cells = broken.area & line();
        return !why.empty() && why.plain().count(u' ') <= mostWords
                   ? why
                   : say(tr("Then [clash|{cells} would break the rule “{name}”].", nullptr, cells.size()),
                         {{"cells", cells},
                          {"name", composer.phrase(Kinds::name(*rules.plan().constraint(broken.origin).kind))}});
    }
    for (const bool most : {false, true}) {
        std::vector<Candidate> filling;
        for (const Balance::Term& term : broken.balance()->terms)
            std::ranges::copy(extremeFilling(then, CellSet::of(term.cells), most), std::back_inserter(filling));
        std::ranges::sort(filling);
        std::vector<int> terms;
        std::ranges::transform(filling, std::back_inserter(terms), [](Candidate one) { return one.digit.value(); });
        const int over = std::reduce(terms.begin(), terms.end()) - *broken.total();
        if (terms.size() == broken.cells.size() && (most ? over < 0 : over > 0))
            return say(most ? tr("Then {sum} would add up to [clash|at most {addition}].")
                            : tr("Then {sum} would add up to [clash|at least {addition}]."),
                       {{"sum", broken.id}, {"addition", reckoningOf(terms)}});
    }
    return say(tr("Then {sum} [clash|could not add up to {total}]."), {{"sum", broken.id}, {"total", *broken.total()}});
}

Text LineTeller::failure() const
{
    if (const auto held = carried_.homeless)
        return say(tr("Then [clash|{house} would have no place for {the digit}]."),
                   {{"house", held->house}, {"digit", held->digit}});
    if (carried_.broken != nullptr)
        return breachOf(*carried_.broken);
    const CellSet& crowd = carried_.crowd;
    DigitSet room;
    for (const Cell cell : crowd)
        room |= carried_.options[cell.index()];
    if (crowd.only())
        return say(tr("Then [clash|{cells} would have no digit left]."), {{"cells", crowd}});
    //: {common} reads "in row A".
    return say(
        room.only() ? tr("Then {cells} would [clash|repeat {the digits}] {common}.")
                    : tr("Then {common}, [clash|{cells} would have only {digits}] between them."),
        {{"cells", crowd}, {"digits", room}, {"common", inCommon(crowd.without(crowd.first()), {crowd.first()})}});
}

Explanation LineTeller::deduction() const
{
    Explanation told = opening();
    const View stated = statement();
    const View supposed = supposition();
    mark(told.highlights, line() | carried_.crowd, rules.digits(), Role::Plain);
    if (classes_.sets.empty())
        told.highlights.add(stated.highlights);
    told.highlights.add(supposed.highlights);
    told.highlights.frames.push_back(
        {carried_.broken != nullptr ? carried_.broken->area & line() : carried_.crowd, Role::Clash});
    if (carried_.homeless)
        told.highlights.houses.push_back(carried_.homeless->house);
    told.text = stated.text + recall(step, told.highlights);
    told.conclusion = supposed.text + failure();
    told.conclusion += holders_.empty()
                           ? therefore()
                           : say(holders_.only() ? tr("It must be, then.") : tr("One of them must be, then.")) +
                                 seenBy(holders_, {first_.digit}, targetsOf(first_.digit));
    return told;
}

View LineTeller::whereToLook() const
{
    return {say(tr("Look at the shaded cells as one whole line.")), statement().highlights};
}

View LineTeller::whatToTry() const
{
    View view = statement();
    mark(view.highlights, line(), rules.digits(), Role::Plain);
    view.text += recall(step, view.highlights);
    view.text +=
        say(!holders_.empty()       ? tr("Could the line do without {the digit}?")
            : classes_.sets.empty() ? tr("Follow each candidate of {cell} along the line. Which leave it no way?")
                                    : tr("Think in classes of digits, such as low and high, or odd and even. Which "
                                         "class can {cell} not be in?"),
            {{"cell", first_.cell}, {"digit", first_.digit}});
    return view;
}

} // namespace pasapas
