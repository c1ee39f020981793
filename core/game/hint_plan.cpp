#include "core/game/hint_plan.h"

#include "core/explain/composer.h"
#include "core/logic/cost.h"

namespace pasapas {

HintPlan::HintPlan(const Advice& advice, const std::vector<Event>& events, HintStyle style)
    : recording_(events, advice.start),
      outline_(recording_, Outline::Subject::Hint),
      kind_(advice.kind),
      verdict_(advice.verdict),
      about_(advice.about),
      style_(style),
      cost_(readingCost(advice.start, advice.proof))
{
    if (kind_ != Advice::Kind::Steps && verdict_ == Answer::Kind::Forced)
        digit_ = about_;
    else if (kind_ == Advice::Kind::Steps && !advice.proof.empty() && !placementsOf(advice.proof.back()).empty())
        digit_ = placementsOf(advice.proof.back()).front();
}

QString HintPlan::goal(Notation notation) const
{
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

Text HintPlan::warning() const
{
    const int lines = outline_.lines();
    Text text(style_ == HintStyle::Shortest
                  ? tr("Even the shortest proof that was found is long: it has %n line(s).", nullptr, lines)
                  : tr("With the easiest technique first, the proof is long: it has %n line(s).", nullptr, lines));
    if (offersDigit())
        text += Text(tr("You can follow it, or take just the digit and play on."));
    return text;
}

} // namespace pasapas
