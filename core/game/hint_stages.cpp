#include "core/game/hint_stages.h"

namespace pasapas {

HintStages::HintStages(Advice advice, std::set<Technique> known)
    : pages_(std::move(advice), std::move(known)),
      plan_(listing() ? nullptr : std::make_shared<const HintPlan>(pages_.advice(), pages_.events())),
      index_(firstIndex())
{
}

int HintStages::firstIndex() const
{
    return advice().kind == Advice::Kind::Steps && plan_->isLong() ? warningPage : 0;
}

HintPages::Page HintStages::page(Notation notation) const
{
    if (index_ == warningPage)
        return {.told = {.title = plan_->warningTitle(), .text = plan_->warning()}, .more = tr("Follow the proof")};
    HintPages::Page page = pages_.page(index_, notation);
    // An answer has a page before its proof already.
    if (plan_ && plan_->isLong() && firstIndex() == 0 && index_ + 1 == pages_.leadCount())
        page.told.text += plan_->warning();
    return page;
}

std::optional<int> HintStages::openingLine(const Explanation& told, Arrival arrival) const
{
    const bool read = concluded_.contains(stepNumber());
    if (!told.lineByLine || told.links.empty() || listing() || (read && arrival == Arrival::Jump))
        return std::nullopt;
    return read && arrival == Arrival::Back ? static_cast<int>(told.links.size()) - 1 : 0;
}

void HintStages::noteSeen(Session& session, bool midway)
{
    // A choice is on show merely because the list is at its row. It counts once it is applied.
    if (listing())
        return;
    if (const auto technique = pages_.hardStepOn(index_); technique && advice().kind == Advice::Kind::Steps)
        session.noteHinted(*technique, pages_.positionOn(index_));
    if (stepNumber() < 1 || midway || !concluded_.insert(stepNumber()).second)
        return;
    if (const auto taught = pages_.taught(index_); !taught.empty())
        session.amend([&taught](Game& game) { game.remember(taught); });
}

void HintStages::act(Session& session) const
{
    if (const auto technique = choosing() ? pages_.techniqueOn(index_) : std::nullopt)
        session.noteHinted(*technique, pages_.positionOn(index_));
    session.act([pages = pages_, index = index_](Game& game) { return pages.act(index, game); });
}

} // namespace pasapas
