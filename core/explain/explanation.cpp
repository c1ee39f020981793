#include "core/explain/explanation.h"

#include "core/explain/eureka.h"
#include "core/explain/tellers/backtracking.h"
#include "core/explain/tellers/brief.h"
#include "core/explain/tellers/chains.h"
#include "core/explain/tellers/lines.h"
#include "core/explain/tellers/nets.h"
#include "core/explain/tellers/patterns.h"
#include "core/explain/tellers/rules.h"
#include "core/explain/tellers/singles.h"
#include "core/explain/tellers/tallies.h"
#include "core/explain/tellers/uniqueness.h"
#include "core/explain/tellers/unknown.h"

namespace pasapas {

void Explanation::nameBoxes(const Rules& rules, const std::vector<Text>& earlier)
{
    for (const Text& paragraph : earlier)
        highlights.nameBoxes(paragraph, rules);
    highlights.nameBoxes(whole(), rules);
    for (View& link : links) {
        link.highlights.nameBoxes(text, rules);
        link.highlights.nameBoxes(link.text, rules);
    }
    if (!links.empty())
        links.back().highlights.nameBoxes(conclusion, rules);
}

Text Explanation::whole() const
{
    Text all = text;
    for (int number = 0; const View& link : links)
        all += Text(QStringLiteral("(%1)").arg(++number)) + link.text;
    return all + conclusion;
}

Text Explanation::numberedLink(int index) const
{
    return Text(QStringLiteral("#%1").arg(index + 1)) + links[index].text;
}

std::vector<Text> Explanation::paragraphs() const
{
    std::vector<Text> all{text};
    for (int index = 0; index < static_cast<int>(links.size()); ++index)
        all.push_back(numberedLink(index));
    if (!conclusion.empty())
        all.push_back(conclusion);
    return all;
}

Span summaryOf(const Event& event, const Rules& rules, Notation notation)
{
    if (std::holds_alternative<DeadEnd>(event))
        return {QStringLiteral("✕"), Role::Clash};
    const bool places = !placementsOf(event).empty();
    const std::span<const Candidate> concluded = places ? placementsOf(event) : removalsOf(event);
    const QString words =
        QStringLiteral("%1 %2 %3%4")
            .arg(Names::cell(rules, concluded.front().cell, notation), places ? u"=" : u"≠",
                 QString::number(concluded.front().digit.value()), concluded.size() > 1 ? u", …" : u"");
    return {words, std::holds_alternative<Guess>(event) ? Role::Guess : places ? Role::Placed : Role::Removed};
}

namespace {

Explanation tellStep(const Step& step, const Trail& before, const Voice& voice)
{
    switch (familyOf(step.technique)) {
    case Family::Single: return SinglesTeller(step, before, voice).single();
    case Family::Sum:
    case Family::Rule: return RuleTeller(step, before, voice).deduction();
    case Family::Line: return LineTeller(step, before, voice).deduction();
    case Family::Tally: return TallyTeller(step, before, voice).deduction();
    case Family::Unknown: return UnknownTeller(step, before, voice).deduction();
    case Family::LockedDigit: return PatternTeller(step, before, voice).lockedDigit();
    case Family::NakedSubset: return PatternTeller(step, before, voice).nakedSubset();
    case Family::HiddenSubset: return PatternTeller(step, before, voice).hiddenSubset();
    case Family::Fish: return PatternTeller(step, before, voice).fish();
    case Family::Colouring: return PatternTeller(step, before, voice).colouring();
    case Family::Medusa: return ChainTeller(step, before, voice).medusa();
    case Family::SueDeCoq: return PatternTeller(step, before, voice).sueDeCoq();
    case Family::Rectangle: return UniquenessTeller(step, before, voice).rectangle();
    case Family::Bug: return UniquenessTeller(step, before, voice).bugPlusOne();
    case Family::RemotePair: return ChainTeller(step, before, voice).remotePair();
    case Family::Blossom: return ChainTeller(step, before, voice).blossom();
    case Family::Chain: return ChainTeller(step, before, voice).chain();
    case Family::Net: return NetTeller(step, before, voice).net();
    }
    return {};
}

Explanation tellEvent(const Event& event, const Trail& before, const Voice& voice)
{
    const BacktrackingTeller teller(before, voice);
    switch (kindOf(event)) {
    case EventKind::Guess: return teller.guess(std::get<Guess>(event).tried);
    case EventKind::DeadEnd: return teller.deadEnd(std::get<DeadEnd>(event).unmet);
    case EventKind::Backtrack: return teller.backtrack();
    case EventKind::Step: break;
    }
    const auto& step = std::get<Step>(event);
    Explanation told = tellStep(step, before, voice);
    told.title = Names::step(step, before.position());
    told.formula = Eureka::of(step, before.position());
    if (voice.brief)
        BriefTeller(step, before, voice).shorten(told);
    if (!isSingle(step.technique))
        StepTeller(step, before, voice).addDecided(told);
    return told;
}

} // namespace

Explanation explain(const Event& event, const Trail& before, const Voice& voice)
{
    Explanation told = tellEvent(event, before, voice);
    told.lesson = Topic{techniqueOf(event)};
    return told;
}

} // namespace pasapas
