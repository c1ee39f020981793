#include "ui/play/hint_panel.h"

#include "ui/common/icons.h"

namespace pasapas {

HintPanel::HintPanel(Session& session, const Settings& settings)
    : session_(session),
      settings_(settings),
      card_(new StepCard("hintCard")),
      back_(newButton("hintBack")),
      more_(newButton("hintMore")),
      act_(newButton("hintApply", Look::Primary)),
      close_(newButton("hintClose"))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(card_);
    back_->setIcon(iconOf(Glyph::Back));
    back_->setToolButtonStyle(Qt::ToolButtonIconOnly);
    card_->footer().addLayout(newRow({back_, more_, act_, nullptr, close_}));
    hide();

    connect(back_, &QToolButton::clicked, this, [this] { turnTo(index_ - 1); });
    connect(more_, &QToolButton::clicked, this, &HintPanel::advance);
    connect(act_, &QToolButton::clicked, this, &HintPanel::act);
    connect(close_, &QToolButton::clicked, this, &HintPanel::dismiss);
    connect(card_, &StepCard::stepChosen, this, [this](int number) {
        if (pages_)
            turnTo(pages_->clueCount() + number - 1);
    });
    connect(&session, &Session::changed, this, &HintPanel::dismiss);
    connect(&settings, &Settings::changed, this, &HintPanel::retranslateUi);
}

void HintPanel::advance()
{
    if (pages_ && index_ + 1 < pages_->count()) {
        turnTo(index_ + 1);
    } else if (pages_) {
        act();
    } else if (!job_.running()) {
        job_.start([game = session_.game()](const std::stop_token& stop) { return advise(game, stop); },
                   [this](Advice advice) {
                       pages_.emplace(std::move(advice));
                       session_.amend([](Game::Record& record) { ++record.hints; });
                       turnTo(0);
                   });
    }
}

void HintPanel::act()
{
    // A copy, because the move dismisses the hint.
    if (pages_ && page_ && !page_->action.isEmpty())
        session_.act([pages = *pages_](Game& game) { return pages.act(game); });
}

void HintPanel::dismiss()
{
    job_.cancel();
    if (!pages_)
        return;
    pages_.reset();
    page_.reset();
    hide();
    emit changed();
}

void HintPanel::turnTo(int index)
{
    index_ = index;
    show();
    retranslateUi();
}

void HintPanel::retranslateUi()
{
    if (!pages_)
        return;
    const HintPages::Page& page = page_.emplace(pages_->page(index_, settings_.notation()));
    card_->display(page.told, session_.game().rules(), page.earlier);
    back_->setText(tr("Back"));
    back_->setToolTip(back_->text());
    back_->setVisible(index_ > 0);
    more_->setText(page.more);
    more_->setVisible(!page.more.isEmpty());
    act_->setText(page.action);
    act_->setVisible(!page.action.isEmpty());
    close_->setText(index_ < pages_->clueCount() ? tr("I see it") : tr("Close"));
    emit changed();
}

} // namespace pasapas
