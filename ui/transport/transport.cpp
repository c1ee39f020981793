#include "ui/transport/transport.h"

#include "ui/board/page.h"
#include "ui/common/icons.h"
#include "ui/transport/timeline.h"

#include <QSlider>

namespace pasapas {
namespace {

constexpr std::array speeds{0.5, 1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 100.0, 300.0, 1000.0, 5000.0, 20000.0};

} // namespace

Transport::Actions Transport::Actions::of(Page& page)
{
    return {page.newPageAction("first", {Qt::Key_Home}),  page.newPageAction("back", {Qt::Key_Left}),
            page.newPageAction("play", {Qt::Key_Space}),  page.newPageAction("next", {Qt::Key_Right}),
            page.newPageAction("nextGuess", {Qt::Key_G}), page.newPageAction("last", {Qt::Key_End})};
}

Transport::Transport(Playhead& playhead, const Actions& actions, Subject subject)
    : playhead_(playhead),
      actions_(actions),
      subject_(subject),
      timeline_(new Timeline(playhead)),
      play_(newButton(actions.play, Look::Primary)),
      speed_(new QSlider(Qt::Horizontal)),
      speedLabel_(newMutedLabel("speedLabel", false))
{
    const auto button = [](QAction* action, Glyph glyph) {
        action->setIcon(iconOf(glyph));
        QToolButton* made = newButton(action);
        made->setToolButtonStyle(Qt::ToolButtonIconOnly);
        made->setIconSize({18, 18});
        return made;
    };
    play_->setToolButtonStyle(Qt::ToolButtonIconOnly);
    play_->setIconSize({18, 18});
    play_->setMinimumWidth(72);
    speed_->setObjectName(QStringLiteral("speed"));
    speed_->setRange(0, speeds.size() - 1);
    speed_->setPageStep(1);
    speed_->setValue(1);
    speed_->setFocusPolicy(Qt::TabFocus);
    speedLabel_->setAlignment(Qt::AlignCenter);
    speedLabel_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    speed_->setMinimumWidth(fontMetrics().height() * 9);

    auto* pace = new QVBoxLayout;
    pace->setSpacing(0);
    pace->addWidget(speedLabel_);
    pace->addWidget(speed_);
    QHBoxLayout* row = newRow({button(actions.first, Glyph::First), button(actions.back, Glyph::Back), play_,
                               button(actions.next, Glyph::Next), button(actions.nextGuess, Glyph::NextGuess),
                               button(actions.last, Glyph::Last)});
    row->setSpacing(4);
    row->addSpacing(10);
    row->addLayout(pace);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(timeline_);
    layout->addLayout(row);

    connect(actions.first, &QAction::triggered, this, [this] { playhead_.seek(0); });
    connect(actions.back, &QAction::triggered, this, [this] { playhead_.seek(playhead_.step() - 1); });
    connect(actions.play, &QAction::triggered, this, [this] { playhead_.setPlaying(!playhead_.playing()); });
    connect(actions.next, &QAction::triggered, this, [this] { playhead_.seek(playhead_.step() + 1); });
    connect(actions.nextGuess, &QAction::triggered, this,
            [this] { playhead_.seek(playhead_.nextGuess().value_or(playhead_.step())); });
    connect(actions.last, &QAction::triggered, this, [this] { playhead_.seek(playhead_.lastStep()); });
    connect(speed_, &QSlider::valueChanged, this, &Transport::retranslateUi);
    connect(&playhead, &Playhead::moved, this, &Transport::refresh);
    retranslateUi();
}

void Transport::retranslateUi()
{
    describe(actions_.first, tr("&First step"));
    describe(actions_.back, tr("Step &back"));
    describe(actions_.next, tr("&Next step"));
    describe(actions_.nextGuess, subject_ == Subject::Solver ? tr("Next &guess") : tr("Next mistake"));
    describe(actions_.last, tr("&Last step"));
    timeline_->setAccessibleName(tr("Timeline"));
    timeline_->setToolTip(subject_ == Subject::Solver
                              ? tr("Marks above the line are guesses, and marks below it are dead ends")
                              : tr("Marks above the line are hints, and marks below it are mistakes"));
    speed_->setAccessibleName(tr("Speed"));

    const double speed = speeds[speed_->value()];
    playhead_.setSpeed(speed);
    speedLabel_->setText(speed < 1 ? tr("1 step in 2 s") : tr("%Ln step(s) a second", nullptr, qRound(speed)));
    refresh();
}

void Transport::refresh()
{
    const int step = playhead_.step();
    actions_.first->setEnabled(step > 0);
    actions_.back->setEnabled(step > 0);
    actions_.play->setEnabled(playhead_.lastStep() > 0);
    actions_.next->setEnabled(step < playhead_.lastStep());
    actions_.last->setEnabled(step < playhead_.lastStep());
    actions_.nextGuess->setEnabled(playhead_.nextGuess().has_value());
    //: Sets the solver's steps going, or stops them.
    const QString text = playhead_.playing() ? tr("&Pause") : tr("&Play", "the solver's steps");
    if (text != actions_.play->text()) {
        actions_.play->setIcon(iconOf(playhead_.playing() ? Glyph::Pause : Glyph::Play, true));
        describe(actions_.play, text);
    }
}

} // namespace pasapas
