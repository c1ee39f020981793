#include "ui/review/review_page.h"

#include "core/explain/composer.h"
#include "ui/card/rich_label.h"
#include "ui/card/step_card.h"
#include "ui/common/busy_bar.h"
#include "ui/review/verdict_strip.h"
#include "ui/transport/transport.h"

namespace pasapas {

ReviewPage::ReviewPage(ProgressTracker& tracker, Settings& settings)
    : Page(settings, "reviewBoard", false),
      reviewing_(tracker),
      strip_(new VerdictStrip),
      key_(new RichLabel("verdictKey")),
      card_(new StepCard("moveCard"))
{
    declareActions();
    ActionRow closing = closeRow("reviewClose");
    closing.keys.clear();
    QAction* close = actionTable().add(HelpTopic::Window, closing);
    controls().addLayout(newRow({newButton(action("nextMoment"), Look::Primary), nullptr, newButton(close)}));
    controls().addWidget(strip_);
    controls().addWidget(key_);
    cards().addWidget(
        new BusyBar(reviewing_.job(), [this] { return tr("Going over your game: %1%…").arg(reviewing_.percent()); }));
    cards().addWidget(card_, 1000);
    cards().addStretch(1);
    offers_ = {newButton(action("whatWasThere")), newButton(action("whyWrong")), newButton(action("tryAgain"))};
    foot().addLayout(newRow({offers_[0], offers_[1], offers_[2], nullptr}));
    foot().addWidget(new Transport(reviewing_.playhead(), actionTable(), Transport::Subject::Player));
    connect(strip_, &VerdictStrip::chosen, &reviewing_, &Reviewing::choose);
    connect(card_, &StepCard::pointed, &board(), &BoardWidget::point);
    connect(card_, &StepCard::lessonRequested, this, &Page::lessonRequested);
    connect(card_, &StepCard::linkChanged, this, &ReviewPage::render);
    connect(&reviewing_, &Reviewing::changed, card_, &StepCard::rewind);
    connect(&reviewing_, &Reviewing::changed, this, &ReviewPage::render);
    connect(&settings, &Settings::changed, this, &ReviewPage::render);
}

void ReviewPage::declareActions()
{
    const std::initializer_list<ActionRow> rows{
        {.name = "nextMoment",
         .text = [] { return tr("Next moment"); },
         .help = [] { return tr("In a review, go to the next moment that matters"); },
         .keys = {Qt::Key_N},
         .enabled = [this] { return reviewing_.review() != nullptr && !reviewing_.review()->moments.empty(); },
         .run =
             [this] {
                 reviewing_.choose(reviewing_.nextMoment().value_or(reviewing_.review()->moments.front().written));
             }},
        {.name = "whatWasThere",
         .text = [this] { return reviewing_.offer(); },
         .help = [] { return tr("Show what was there to be seen"); },
         .keys = {Qt::Key_H},
         .enabled = [this] { return !reviewing_.offer().isEmpty(); },
         .run = [this] { reviewing_.showProof(false); }},
        {.name = "whyWrong",
         .text = [] { return tr("Why was it wrong?"); },
         .keys = {Qt::Key_W},
         .enabled =
             [this] { return reviewing_.digit() != nullptr && reviewing_.digit()->verdict == Review::Verdict::Wrong; },
         .run = [this] { reviewing_.showProof(true); }},
        {.name = "reviewEscape",
         .help = [] { return tr("Close the proof, or else the review"); },
         .keys = {Qt::Key_Escape},
         .run =
             [this] {
                 if (!reviewing_.closeProof())
                     emit closed();
             }},
        {.name = "tryAgain",
         .text = [] { return tr("Try it again from here"); },
         .keys = {Qt::Key_T},
         .enabled = [this] { return reviewing_.moment() != nullptr && reviewing_.moment()->technique; },
         .run =
             [this] {
                 emit retryRequested(reviewing_.moment()->technique.value(),
                                     {reviewing_.game().puzzle(), reviewing_.moment()->crux.value()});
             }},
    };
    actionTable().addAll(HelpTopic::Learning, rows);
}

void ReviewPage::showEvent(QShowEvent* event)
{
    Page::showEvent(event);
    // Its buttons show while their actions are enabled, which none is on a hidden page.
    render();
}

void ReviewPage::hideEvent(QHideEvent* event)
{
    Page::hideEvent(event);
    reviewing_.playhead().setPlaying(false);
}

QString ReviewPage::status() const
{
    return tr("Move %L1 of %L2").arg(reviewing_.playhead().step()).arg(reviewing_.playhead().lastStep());
}

void ReviewPage::render()
{
    Reviewing::Showing showing = reviewing_.show(settings().notation());
    card_->display(showing.told, *showing.scene.rules, showing.earlier);
    showing.scene.marks = card_->highlights();
    strip_->display(reviewing_.review(), reviewing_.chosen());
    strip_->setAccessibleName(tr("The digits written, in order"));
    key_->display({Composer(*showing.scene.rules, {})
                       .sentence(tr("From the shortest bar: [row|single], [placed|pattern], [guess|leap], "
                                    "[clash|wrong]. A dot is a long pause."))},
                  1);
    key_->setVisible(!strip_->isHidden());
    display(std::move(showing.scene));
    actionTable().refresh();
    for (QToolButton* button : offers_)
        button->setVisible(button->isEnabled());
    emit statusChanged();
}

} // namespace pasapas
