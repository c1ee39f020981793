#include "ui/transport/transport.h"

#include "ui/common/actions.h"
#include "ui/common/icons.h"
#include "ui/common/scale.h"
#include "ui/transport/timeline.h"

#include <QSlider>

namespace pasapas {
namespace {

constexpr std::array speeds{0.5, 1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 100.0, 300.0, 1000.0, 5000.0, 20000.0};

} // namespace

Transport::Transport(Playhead& playhead, ActionTable& actions, Subject subject)
    : playhead_(playhead),
      actions_(actions),
      subject_(subject),
      timeline_(new Timeline(playhead)),
      speed_(new QSlider(Qt::Horizontal)),
      speedLabel_(newMutedLabel("speedLabel", false))
{
    declareActions();
    if (subject == Subject::Solver)
        declareBranchActions();
    const auto button = [&actions](const char* name, Look look = Look::Ordinary) {
        QToolButton* made = newIconButton(actions[name], look);
        made->setIconSize({scaled(18), scaled(18)});
        return made;
    };
    QToolButton* play = button("play", Look::Primary);
    play->setMinimumWidth(scaled(52));
    speed_->setObjectName(QStringLiteral("speed"));
    speed_->setRange(0, speeds.size() - 1);
    speed_->setPageStep(1);
    speed_->setValue(1);
    speed_->setFocusPolicy(Qt::TabFocus);
    speedLabel_->setAlignment(Qt::AlignCenter);
    speedLabel_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    speed_->setMinimumWidth(fontMetrics().height() * 8);

    auto* pace = new QVBoxLayout;
    pace->setSpacing(0);
    pace->addWidget(speedLabel_);
    pace->addWidget(speed_);
    QHBoxLayout* row = newRow({button("first"), button("back"), play, button("next")});
    for (const char* name : {"over", "out", "nextGuess", "last"})
        if (actions.find(name) != nullptr)
            row->addWidget(button(name));
    row->setSpacing(4);

    row->addLayout(pace, 1);
    if (QAction* present = actions.find("present"))
        row->addWidget(newButton(present));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(timeline_);
    layout->addLayout(row);

    connect(speed_, &QSlider::valueChanged, this, &Transport::render);
    connect(&playhead, &Playhead::moved, &actions, &ActionTable::refresh);
    render();
}

void Transport::declareActions()
{
    const auto icon = [](Glyph glyph) { return [glyph] { return iconOf(glyph); }; };
    const auto begun = [this] { return playhead_.begun(); };
    const auto unfinished = [this] { return playhead_.canGoOn(); };
    const auto playOrPause = [this] {
        //: Sets the solver's steps going, or stops them.
        return playhead_.playing() ? tr("&Pause") : tr("&Play", "the solver's steps");
    };
    const std::initializer_list<ActionRow> rows{
        {.name = "play",
         .text = playOrPause,
         .help = [] { return tr("Set the steps going, or pause them"); },
         .keys = {Qt::Key_Space},
         .icon = [this] { return iconOf(playhead_.playing() ? Glyph::Pause : Glyph::Play, true); },
         .section = MenuSection::Steps,
         .enabled = [this] { return playhead_.lastStep() > 0 || playhead_.canGoOn(); },
         .run = [this] { playhead_.setPlaying(!playhead_.playing()); }},
        {.name = "next",
         .text = [] { return tr("&Next step"); },
         .keys = {Qt::Key_Right},
         .icon = icon(Glyph::Next),
         .section = MenuSection::Steps,
         .enabled = unfinished,
         .run = [this] { playhead_.goOn(); }},
        {.name = "back",
         .text = [] { return tr("Step &back"); },
         .keys = {Qt::Key_Left, Qt::Key_Backspace},
         .icon = icon(Glyph::Back),
         .section = MenuSection::Steps,
         .enabled = begun,
         .run = [this] { playhead_.goBack(); }},
        {.name = "nextGuess",
         .text = [this] { return subject_ == Subject::Solver ? tr("Next &guess") : tr("Next &mistake"); },
         .keys = {Qt::Key_G},
         .icon = icon(Glyph::NextGuess),
         .section = MenuSection::Steps,
         .enabled = [this] { return playhead_.nextGuess().has_value(); },
         .run = [this] { playhead_.seek(playhead_.nextGuess().value_or(playhead_.step())); }},
        {.name = "first",
         .text = [] { return tr("&First step"); },
         .keys = {Qt::Key_Home},
         .icon = icon(Glyph::First),
         .section = MenuSection::Steps,
         .enabled = begun,
         .run = [this] { playhead_.seek(0); }},
        {.name = "last",
         .text = [] { return tr("&Last step"); },
         .keys = {Qt::Key_End},
         .icon = icon(Glyph::Last),
         .section = MenuSection::Steps,
         .enabled = unfinished,
         .run = [this] { playhead_.seek(playhead_.lastStep() + 1); }},
    };
    actions_.addAll(HelpTopic::Watching, rows);
}

void Transport::declareBranchActions()
{
    const auto way = [this] { return playhead_.solve() ? playhead_.solve()->stepOut(playhead_.step()) : std::nullopt; };
    const std::initializer_list<ActionRow> rows{
        {.name = "over",
         .text = [] { return tr("Step o&ver"); },
         .help = [] { return tr("Step over: skip the whole branch of this guess, or this run of deductions"); },
         .keys = {Qt::Key_O},
         .icon = [] { return iconOf(Glyph::Over); },
         .section = MenuSection::Steps,
         .enabled = [this] { return playhead_.canGoOn(); },
         .run = [this] { playhead_.seek(playhead_.solve()->stepOver(playhead_.step())); }},
        {.name = "out",
         .text = [] { return tr("Step o&ut"); },
         .help = [] { return tr("Step out: skip the rest of this branch, and go up a level"); },
         .keys = {Qt::Key_U},
         .icon = [] { return iconOf(Glyph::Out); },
         .section = MenuSection::Steps,
         .enabled = [this, way] { return playhead_.canGoOn() && way(); },
         .run = [this, way] { playhead_.seek(way().value_or(playhead_.step())); }},
    };
    actions_.addAll(HelpTopic::Watching, rows);
}

void Transport::render()
{
    timeline_->setAccessibleName(tr("Timeline"));
    timeline_->setToolTip(subject_ == Subject::Solver
                              ? tr("Marks above the line are guesses, and marks below it are dead ends")
                              : tr("Marks above the line are hints, and marks below it are mistakes"));
    speed_->setAccessibleName(tr("Speed"));

    const double speed = speeds[speed_->value()];
    playhead_.setSpeed(speed);
    speedLabel_->setText(speed < 1 ? tr("1 step in 2 s") : tr("%Ln step(s) a second", nullptr, qRound(speed)));
}

} // namespace pasapas
