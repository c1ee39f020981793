#include "core/game/hint_plan.h"

#include "core/explain/composer.h"
#include "core/logic/cost.h"

namespace pasapas {

HintPlan::HintPlan(const Advice& advice, const std::vector<Event>& events)
    : recording_(events, advice.start),
      outline_(recording_,
               advice.verdict == Answer::Kind::RuledOut ? Outline::Subject::Refutation : Outline::Subject::Hint),
      kind_(advice.kind),
      verdict_(advice.verdict),
      about_(advice.about),
      reachesDigit_(!advice.proof.empty() && !placementsOf(advice.proof.back()).empty()),
      cost_(readingCost(advice.start, advice.proof)),
      digit_(advice.digit)
{
    if (kind_ != Advice::Kind::Steps && verdict_ == Answer::Kind::Forced)
        digit_ = about_;
    else if (kind_ == Advice::Kind::Steps && reachesDigit_)
        digit_ = placementsOf(advice.proof.back()).front();
}

QString HintPlan::goal(Notation notation) const
{
    if (kind_ == Advice::Kind::Steps && !reachesDigit_)
        return tr("The next step");
    const QString pattern = kind_ == Advice::Kind::Steps       ? tr("The way to the digit in {cell}")
                            : verdict_ == Answer::Kind::Forced ? tr("Why {cell} must be {digit}")
                                                               : tr("Why {cell} cannot be {digit}");
    const Candidate aim = digit_.value_or(about_);
    return Composer(recording_.start().rules(), notation)
        .sentence(pattern, {{"cell", aim.cell}, {"digit", aim.digit}})
        .plain();
}

QString HintPlan::size() const
{
    // Well under half the pace of plain reading, since each sentence is checked against the board.
    constexpr int costPerMinute = 80;
    const int minutes = (cost_ + costPerMinute / 2) / costPerMinute;
    const int steps = recording_.size();
    if (minutes > 1)
        //: %1 is 2 or more.
        return tr("%n step(s), about %1 minutes", nullptr, steps).arg(minutes);
    return minutes == 1 ? tr("%n step(s), about a minute", nullptr, steps)
                        : tr("%n step(s), under a minute", nullptr, steps);
}

QString HintPlan::warningTitle() const
{
    return reachesDigit_ ? tr("A long way to the next digit") : tr("A long step");
}

Text HintPlan::warning() const
{
    Text text(tr("Even the shortest proof that was found is long: it has %n line(s).", nullptr, outline_.lines()));
    if (offersDigit())
        text += Text(tr("You can follow it, or take just the digit and play on."));
    return text;
}

} // namespace pasapas
