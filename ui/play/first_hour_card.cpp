#include "ui/play/first_hour_card.h"

#include "ui/tools/tools.h"

namespace pasapas {

FirstHourCard::FirstHourCard(FirstHour& hour, QAction* newGame)
    : StepCard("firstHourCard"),
      hour_(hour),
      buttons_(new QWidget),
      offer_(newButton("firstHourOffer")),
      newGame_(newButton(newGame, Look::Primary)),
      leave_(newButton("leaveFirstHour"))
{
    buttons_->setLayout(newRow({offer_, newGame_, nullptr, leave_}));
    buttons_->layout()->setContentsMargins({});
    offer_->setMinimumWidth(fontMetrics().height() * 8);
    for (QToolButton* button : {offer_, leave_})
        ignoreDoubleClicks(button);
    connect(offer_, &QToolButton::clicked, &hour, &FirstHour::takeOffer);
    connect(leave_, &QToolButton::clicked, this, &FirstHourCard::leaveRequested);
    connect(&hour, &FirstHour::changed, this, &StepCard::rewind);
}

FirstHourTeller::Control FirstHourCard::describe(const Tools& tools, std::optional<Cell> selected, Notation notation)
{
    using Control = FirstHourTeller::Control;
    const Control tool = tools.tool() == Tools::Tool::Write  ? Control::Write
                         : tools.tool() == Tools::Tool::Note ? Control::Note
                         : tools.tool() == Tools::Tool::Mark ? Control::Mark
                                                             : Control::None;
    const FirstHour::Turn& turn = hour_.turn().value();
    const FirstHourTeller::Page page =
        FirstHourTeller(turn, {tool, tools.marked(), selected}, notation).page(hour_.stage().value());
    const bool over = turn.kind == FirstHour::Turn::Kind::Finished && page.offer.isEmpty();
    offer_->setText(page.offer);
    offer_->setVisible(!page.offer.isEmpty());
    setPrimary(offer_, turn.kind != FirstHour::Turn::Kind::Step);
    newGame_->setVisible(over);
    leave_->setText(tr("Leave for now"));

    leave_->setVisible(!over);
    display(page.told, turn.position.rules());
    return page.control;
}

} // namespace pasapas
