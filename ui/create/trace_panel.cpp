#include "ui/create/trace_panel.h"

#include "core/explain/setter_teller.h"
#include "ui/card/step_card.h"
#include "ui/paint/theme.h"

#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace pasapas {

/// A small picture of each set. One that is hit is green and has a dot where the given is.
class SetTiles : public QWidget {
public:
    void display(const FewestTrace& trace, int moment, int size)
    {
        trace_ = &trace;
        moment_ = moment;
        size_ = size;
        update();
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const int count = trace_ != nullptr ? static_cast<int>(trace_->sets.size()) : 0;
        int pitch = fontMetrics().height() * 4;
        while (pitch > 2 * size_ && (width() / pitch) * (height() / pitch) < count)
            --pitch;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const int across = std::max(width() / pitch, 1);
        for (int index = 0; index < count; ++index)
            paintSet(painter, index, QPoint(index % across, index / across) * pitch + QPoint(2, 2),
                     std::max((pitch - 8) / size_, 1));
    }

    void paintSet(QPainter& painter, int index, QPoint corner, int side) const
    {
        const Theme& theme = Theme::current();
        const FewestTrace::Moment& now = trace_->moments[moment_];
        const CellSet& cells = trace_->sets[index].cells;
        const bool hit = cells.intersects(now.clues);
        const Theme::Pair colours = hit ? theme.placed : theme.guess;
        const QRect tile(corner, QSize(side, side) * size_);
        painter.fillRect(tile, theme.surface);
        for (const Cell cell : cells) {
            const QRect square(corner + QPoint(cell.index() % size_, cell.index() / size_) * side,
                               QSize(side - 1, side - 1));
            painter.fillRect(square, hit ? colours.tint : mixed(colours.tint, colours.ink, 0.45));
            painter.setPen(Qt::NoPen);
            painter.setBrush(colours.ink);
            if (now.clues.contains(cell))
                painter.drawEllipse(QRectF(square).center(), side * 0.3, side * 0.3);
        }
        const bool meant = std::ranges::count(now.sets, index) > 0;
        painter.setPen(meant ? QPen(theme.ink, 2) : QPen(theme.border));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(QRectF(tile).adjusted(-0.5, -0.5, 0, 0));
    }

    const FewestTrace* trace_ = nullptr;
    int moment_ = 0;
    int size_ = 1;
};

TracePanel::TracePanel()
    : card_(new StepCard("traceCard")),
      back_(newButton("traceBack")),
      next_(newButton("traceNext", Look::Primary)),
      play_(newButton("tracePlay")),
      close_(newButton("traceClose")),
      tally_(newMutedLabel("traceTally")),
      tiles_(new SetTiles)
{
    play_->setCheckable(true);
    pace_.setInterval(std::chrono::milliseconds(2500));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(newRow({back_, next_, play_, nullptr, close_}));
    card_->setFixedHeight(fontMetrics().height() * 9);
    layout->addWidget(card_);
    layout->addWidget(tally_);
    layout->addWidget(tiles_, 1);
    connect(back_, &QToolButton::clicked, this, [this] { goTo(moment_ - 1); });
    connect(next_, &QToolButton::clicked, this, [this] { goTo(moment_ + 1); });
    connect(&pace_, &QTimer::timeout, next_, &QToolButton::click);
    connect(play_, &QToolButton::toggled, this, [this](bool on) { on ? pace_.start() : pace_.stop(); });
    connect(close_, &QToolButton::clicked, this, &TracePanel::closed);
}

void TracePanel::start(const Puzzle& solved, Notation notation)
{
    solved_ = solved;
    notation_ = notation;
    trace_ = FewestTrace::of(solved);
    goTo(0);
}

void TracePanel::goTo(int moment)
{
    moment_ = moment;
    render();
    emit changed();
}

void TracePanel::hideEvent(QHideEvent* event)
{
    Panel::hideEvent(event);
    play_->setChecked(false);
}

void TracePanel::decorate(Scene& scene) const
{
    const FewestTrace::Moment& now = trace_.moments[moment_];
    const Puzzle chosen = givingOnly(solved_, now.clues);
    const bool found = now.kind == FewestTrace::Moment::Kind::Found;
    scene = Scene(chosen, givingOnly(solved_, found ? now.clues : solved_.rules->cells() - now.tried).givens);
    scene.marks = card_->highlights();
    scene.marks.rings = {{now.clues, Role::Placed}};
}

void TracePanel::render()
{
    if (trace_.moments.empty())
        return;
    const bool last = moment_ + 1 == std::ssize(trace_.moments);
    back_->setText(tr("Back"));
    next_->setText(tr("Next"));
    play_->setText(tr("Go on by itself"));
    close_->setText(tr("Close"));
    back_->setEnabled(moment_ > 0);
    next_->setEnabled(!last);
    play_->setEnabled(!last);
    play_->setChecked(play_->isChecked() && !last);
    card_->display(SetterTeller::of(trace_, moment_, *solved_.rules, notation_), *solved_.rules);
    const auto hit = std::ranges::count_if(
        trace_.sets, [this](const Unavoidable& set) { return set.cells.intersects(trace_.moments[moment_].clues); });
    tally_->setText(tr("Sets hit: %1 of %2").arg(hit).arg(trace_.sets.size()));
    tiles_->display(trace_, moment_, solved_.rules->size());
}

} // namespace pasapas
