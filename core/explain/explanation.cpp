#include "core/explain/explanation.h"

#include "core/explain/tellers/backtracking.h"
#include "core/explain/tellers/chains.h"
#include "core/explain/tellers/nets.h"
#include "core/explain/tellers/patterns.h"
#include "core/explain/tellers/singles.h"
#include "core/explain/tellers/sums.h"
#include "core/explain/tellers/uniqueness.h"

namespace pasapas {

Text Explanation::whole() const
{
    Text all = text;
    for (const View& link : links)
        all += link.text;
    return all + conclusion;
}

Text Explanation::numberedLink(int index) const
{
    return Text(QStringLiteral("%1.").arg(index + 1)) + links[index].text;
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

Span summaryOf(const Step& step, const Rules& rules, Notation notation)
{
    if (step.technique == Technique::DeadEnd)
        return {QStringLiteral("✕"), Role::Clash};
    const bool places = !step.placements.empty();
    const std::vector<Candidate>& concluded = places ? step.placements : step.removals;
    const QString words =
        QStringLiteral("%1 %2 %3%4")
            .arg(Names::cell(rules, concluded.front().cell, notation), places ? u"=" : u"≠",
                 QString::number(concluded.front().digit.value()), concluded.size() > 1 ? u", …" : u"");
    return {words, step.technique == Technique::Guess ? Role::Guess : places ? Role::Placed : Role::Removed};
}

namespace {

Explanation tellStep(const Step& step, const Trail& before, const Voice& voice)
{
    using enum Technique;
    switch (step.technique) {
    case FullHouse: return SinglesTeller(step, before, voice).fullHouse();
    case CrossHatch: return SinglesTeller(step, before, voice).crossHatch();
    case BasicFiller: return SinglesTeller(step, before, voice).basicFiller();
    case DeepFiller: return SinglesTeller(step, before, voice).deepFiller();
    case CageCombination:
    case CageMustHold:
    case HouseSum: return SumTeller(step, before, voice).deduction();
    case Pointing:
    case Claiming: return PatternTeller(step, before, voice).lockedDigit();
    case NakedPair:
    case NakedTriple:
    case NakedQuad: return PatternTeller(step, before, voice).nakedSubset();
    case HiddenPair:
    case HiddenTriple:
    case HiddenQuad: return PatternTeller(step, before, voice).hiddenSubset();
    case XWing:
    case Swordfish:
    case Jellyfish:
    case FinnedXWing:
    case FinnedSwordfish:
    case FinnedJellyfish: return PatternTeller(step, before, voice).fish();
    case Colouring: return PatternTeller(step, before, voice).colouring();
    case SueDeCoq: return PatternTeller(step, before, voice).sueDeCoq();
    case UniqueRectangle:
    case HiddenRectangle:
    case AvoidableRectangle: return UniquenessTeller(step, before, voice).rectangle();
    case BugPlusOne: return UniquenessTeller(step, before, voice).bugPlusOne();
    case RemotePair: return ChainTeller(step, before, voice).remotePair();
    case XyWing:
    case XyzWing:
    case DeathBlossom: return ChainTeller(step, before, voice).blossom();
    case Skyscraper:
    case TwoStringKite:
    case TurbotFish:
    case EmptyRectangle:
    case WWing:
    case XChain:
    case XyChain:
    case Aic:
    case AlsXz:
    case AlsXyWing:
    case AlsChain: return ChainTeller(step, before, voice).chain();
    case ForcingChain:
    case ForcingNet: return NetTeller(step, before, voice).net();
    case Guess: return BacktrackingTeller(step, before, voice).guess();
    case DeadEnd: return BacktrackingTeller(step, before, voice).deadEnd();
    case Backtrack: return BacktrackingTeller(step, before, voice).backtrack();
    }
    return {};
}

} // namespace

Explanation explain(const Step& step, const Trail& before, const Voice& voice)
{
    Explanation told = tellStep(step, before, voice);
    told.lesson = step.technique;
    return told;
}

} // namespace pasapas
