// What serves any relation. The reasons of each primitive have a file of their own.
#include "core/explain/tellers/rule_reasons.h"

#include "core/board/kinds/kinds.h"
#include "core/board/narrowing.h"
#include "core/explain/tellers/alike.h"
#include "core/explain/tellers/case_reasons.h"
#include "core/explain/tellers/sight_reasons.h"

#include <QStringList>

namespace pasapas {

RuleReasons::RuleReasons(const Position& position, const Step& step, const Composer& composer)
    : position_(position),
      rules_(position.rules()),
      step_(step),
      composer_(composer),
      relation_(relationOf(rules_, step.premises.front())),
      ways_(position, step.premises)
{
    for (const Premise& premise : step.premises)
        for (const Cell cell : cellsOf(rules_, premise))
            options_[cell.index()] = at(cell);
    if (total_ && !open_.empty())
        rules_.group(sum_ = {{{open_.toList()}}, total_->rest});
    else if (const Balance* balance = relation_.balance())
        sum_ = *balance;
}

CellSet RuleReasons::cellsIn(const Doubts& doubts) const
{
    return cellsTaking(relation_.area, rules_.digits(), doubts);
}

void RuleReasons::takeNarrowed(Doubts& doubts) const
{
    CellOptions left = options_;
    narrow(relation_, left);
    for (const Cell cell : relation_.area)
        doubts[cell.index()] &= left[cell.index()];
}

Text RuleReasons::clauseOn(const CellSet& cells, DigitSet digits) const
{
    const DigitSet lacking = rules_.digits() - digits;
    const bool byLack = lacking.size() < digits.size();
    const int count = cells.size();
    //: Clauses of a sentence.
    const QString pattern = !cells.intersects(position_.emptyCells()) ? tr("{cells} is {digits}", nullptr, count)
                            : byLack ? tr("{cells} cannot be {nor digits}", nullptr, count)
                                     : tr("{cells} can only be {or digits}", nullptr, count);
    return composer_.phrase(pattern, {{"cells", cells}, {"digits", byLack ? lacking : digits}});
}

Text RuleReasons::stateOf(const CellSet& cells) const
{
    std::vector<Text> clauses;
    for (const auto& [alike, digits] : cellsAlike(cells, options_))
        if (digits != rules_.digits())
            clauses.push_back(clauseOn(alike, digits));
    return clauses.empty() ? Text() : say(QStringLiteral("{clauses}."), {{"clauses", clauses}});
}

Text RuleReasons::listing() const
{
    constexpr int mostDigitsListed = 12;
    const CellSet& open = ways_.open();
    const auto ways = open.size() < 2 ? std::nullopt : ways_.list(std::max(1, mostDigitsListed / open.size()));
    if (!ways || ways->empty())
        return {};
    const CellSet filled = relation_.area - open;
    const Text known = filled.size() <= 2 ? stateOf(filled) : Text();
    if (ways->size() == 1) {
        std::vector<Candidate> way;
        for (const Cell cell : open)
            way.push_back({cell, ways->front()[cell.index()].first()});
        //: {way} reads "A1 = 5 and A2 = 3".
        return known + say(tr("With the candidates shown, the only way is {way}."), {{"way", way}});
    }
    std::vector<Text> items;
    for (const CellOptions& way : *ways) {
        QStringList digits;
        for (const Cell cell : open)
            digits << QString::number(way[cell.index()].first().value());
        items.emplace_back().append({digits.join(u'\u2011'), Role::Strong});
    }
    //: {ways} reads "1-2-3 or 2-1-3".
    return known + say(tr("In that order, {cells} can only be {or ways}."), {{"cells", open}, {"ways", items}});
}

Text RuleReasons::rivalsOfPlacement() const
{
    const bool plain = std::holds_alternative<Pair>(relation_.form) || std::holds_alternative<Mask>(relation_.form) ||
                       std::holds_alternative<Rising>(relation_.form) || (relation_.balance() != nullptr && !total_);
    if (step_.placements.empty() || !plain || step_.premises.size() > 1)
        return {};
    const Cell cell = step_.placements.front().cell;
    CellOptions left = options_;
    left[cell.index()] = rules_.digits();
    narrow(relation_, left);
    const DigitSet rivals = left[cell.index()] - at(cell);
    return rivals.empty() ? Text()
                          : say(tr("The rule would allow {or digits} too, but {cell} has no such candidate.", nullptr,
                                   rivals.size()),
                                {{"cell", cell}, {"digits", rivals}});
}

bool RuleReasons::isOfSight(const Rules& rules, const Relation& relation)
{
    return relation.stated() && rules.plan().constraint(relation.origin).kind == &kinds::skyscraper;
}

Text RuleReasons::byCases(const Rules& rules, const Relation& relation, const Composer& composer,
                          const CellOptions& options, Doubts& doubts)
{
    Text counted =
        isOfSight(rules, relation) ? SightReasons(rules, relation, composer, options).forDoubts(doubts) : Text();
    if (optionsAmong(relation.cells, doubts).empty())
        return counted;
    const Text text = CaseReasons(rules, relation, composer).forDoubts(options, doubts);
    if (!text.empty())
        doubts = {};
    return counted + text;
}

Text RuleReasons::byForm(const OneOf& /*form*/, Doubts& doubts) const
{
    return byCases(rules_, relation_, composer_, options_, doubts);
}

Text RuleReasons::forExclusion(const Position& position, const Exclusion& exclusion, const Composer& composer)
{
    // It is one line of several.
    constexpr qsizetype mostWords = 24;
    const Rules& rules = position.rules();
    const auto& [id, cause, struck, via] = exclusion;
    const Relation& relation = rules.relation(id);
    if (!std::holds_alternative<OneOf>(relation.form))
        return {};
    CellOptions options{};
    for (const Cell cell : relation.area)
        options[cell.index()] = cell == cause.cell                       ? DigitSet{cause.digit}
                                : rules.peers(cell).contains(cause.cell) ? position.options(cell).without(cause.digit)
                                                                         : position.options(cell);
    Doubts doubts{};
    const Cell cell = via.value_or(struck).cell;
    doubts[cell.index()] = options[cell.index()] & (via ? rules.digits().without(via->digit) : DigitSet{struck.digit});
    const Text text = byCases(rules, relation, composer, options, doubts);
    if (text.empty() || !doubts[cell.index()].empty() || wordsIn(text) > mostWords)
        return {};
    return composer.sentence(tr("Take {cause}."), {{"cause", cause}}) + text;
}

CellSet RuleReasons::placesSeen(Digit digit) const
{
    CellSet holders = position_.places(digit) & relation_.area;
    for (const Candidate removed : step_.removals)
        holders &= rules_.peers(removed.cell);
    return holders;
}

Text RuleReasons::casesNeed(Digit digit) const
{
    const CellSet holders = placesSeen(digit);
    if (holders.empty())
        return {};
    return isOfSight(rules_, relation_)
               ? SightReasons(rules_, relation_, composer_, options_).forNeeding(digit, holders)
               : CaseReasons(rules_, relation_, composer_).forNeeding(options_, digit, holders);
}

Text RuleReasons::forConclusions() const
{
    Doubts doubts{};
    for (const auto [cell, digit] : step_.placements)
        doubts[cell.index()] = at(cell).without(digit);
    for (const auto [cell, digit] : step_.removals)
        doubts[cell.index()].insert(digit);
    Text text;
    if (step_.premises.size() == 1)
        text = std::visit([&](const auto& form) { return byForm(form, doubts); }, relation_.form);
    const CellSet left = cellsIn(doubts);
    if (left.empty())
        return text + rivalsOfPlacement();
    // A list of the ways settles every doubt by itself.
    if (Text listed = listing(); !listed.empty())
        return listed;
    if (Text tried = byTrials(doubts); !tried.empty())
        return text + tried;
    std::vector<Text> tries;
    for (const auto& [cells, digits] : cellsAlike(left, doubts))
        //: An item of a list.
        tries.push_back(composer_.phrase(tr("{or the digits} in {or cells}"), {{"cells", cells}, {"digits", digits}}));
    //: {tries} reads "the 5 in A1".
    const QString pattern = step_.premises.size() > 1 ? tr("With {or tries}, the two conditions could not both be met.")
                            : std::holds_alternative<Ends>(relation_.form)
                                ? tr("With {or tries}, the line could not be filled without repeating a digit.")
                                : tr("With {or tries}, the candidates of the other cells could not keep the rule.");
    return text + say(pattern, {{"tries", tries}});
}

Text RuleReasons::forNeeding(DigitSet digits) const
{
    if (!ways_.sets().empty())
        return total_ ? totalNeeds(digits) : setsLeft();
    if (std::holds_alternative<OneOf>(relation_.form) && digits.only())
        if (Text told = casesNeed(digits.first()); !told.empty())
            return told;
    if (relation_.balance() != nullptr && digits.only())
        if (Text told = boundsNeed(digits.first()); !told.empty())
            return told;
    if (Text told = relation_.balance() != nullptr ? termNeeds(digits) : Text(); !told.empty())
        return told;
    return std::holds_alternative<Holds>(relation_.form) ? Text() : listing();
}

Text RuleReasons::whyItFails() const
{
    const bool someBare = std::ranges::any_of(relation_.cells, [this](Cell cell) { return at(cell).empty(); });
    if (Text summed = relation_.balance() != nullptr ? sumFails() : Text(); !summed.empty())
        return summed;
    if (const auto* rising = std::get_if<Rising>(&relation_.form); rising != nullptr && !someBare)
        if (Text counted = countingFails(rising->gap); !counted.empty())
            return counted;
    if (std::holds_alternative<OneOf>(relation_.form) && !someBare)
        return isOfSight(rules_, relation_) ? SightReasons(rules_, relation_, composer_, options_).forDeadEnd()
                                            : CaseReasons(rules_, relation_, composer_).forDeadEnd(options_);
    return {};
}

Text RuleReasons::forDeadEnd() const
{
    constexpr int mostCellsTold = 3;
    if (Text told = whyItFails(); !told.empty())
        return told;
    const bool someBare = std::ranges::any_of(relation_.cells, [this](Cell cell) { return at(cell).empty(); });
    const CellSet told = relation_.area.size() <= mostCellsTold ? relation_.area : relation_.area - ways_.open();
    return (someBare || told.size() > mostCellsTold + 1 ? Text() : stateOf(told)) +
           say(ways_.open().empty() ? tr("That [clash|breaks the rule].")
                                    : tr("[clash|The candidates that are left cannot keep the rule]."));
}

} // namespace pasapas
