#include "ui/transport/stack_view.h"

#include "ui/paint/theme.h"
#include "ui/paint/type_size.h"

#include <QPainter>

namespace pasapas {
namespace {

constexpr double stackLeading = 1.3;

} // namespace

StackView::StackView()
{
    setObjectName(QStringLiteral("stack"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
}

void StackView::display(Algorithm::Moment moment, RulesPtr rules, Notation notation)
{
    moment_ = std::move(moment);
    rules_ = std::move(rules);
    notation_ = notation;
    QStringList spoken;
    for (int index = 0; const Fork& fork : moment_.stack)
        spoken << Names::cell(*rules_, fork.cell, notation_) +
                      (fork.held ? QStringLiteral(" = %1, ").arg(fork.held->value()) : QStringLiteral(", ")) +
                      remarkOn(index++);
    setAccessibleName(tr("Stack of guesses"));
    setAccessibleDescription(spoken.join(u"; "));
    update();
}

QSize StackView::minimumSizeHint() const
{
    return {0, qRound(4 * stackLeading * closeLine(font()))};
}

StackView::Option StackView::standingOf(int index, Digit digit) const
{
    const Fork& fork = moment_.stack[index];
    const bool failing = index >= std::ssize(moment_.stack) - moment_.failing;
    // Where no guess is open, a dead end is the end of all that was left.
    if (fork.failed.contains(digit) || (failing && fork.held.value_or(digit) == digit))
        return Option::Failed;
    // A digit that the techniques prove leaves no other to try.
    if (fork.depth == 0 && fork.held && fork.held != digit)
        return Option::Passed;
    return fork.held == digit ? Option::Held : Option::Left;
}

QString StackView::remarkOn(int index) const
{
    std::map<Option, int> counts;
    for (const Digit digit : moment_.stack[index].options)
        ++counts[standingOf(index, digit)];
    if (moment_.solved)
        //: Said of a guess.
        return tr("right");
    if (counts[Option::Left] > 0)
        //: Said of a cell's options.
        return tr("%n to try", nullptr, counts[Option::Left]);
    if (counts[Option::Held] > 0 && counts[Option::Passed] > 0)
        return tr("proved");
    return counts[Option::Held] > 0 ? tr("last option") : tr("all failed");
}

void StackView::paintFork(QPainter& painter, int index, const QRectF& row) const
{
    const Theme& theme = Theme::current();
    const Fork& fork = moment_.stack[index];
    const double line = closeLine(font());
    const bool supposed = std::ranges::any_of(std::span(moment_.stack).first(index + 1),
                                              [](const Fork& above) { return above.depth > 0; });
    const QColor held = moment_.solved ? theme.placed.ink : supposed ? theme.guess.ink : theme.ink;
    QFont type = font();
    type.setBold(true);
    painter.setFont(type);
    // The same number as on the guess's frame on the board.
    painter.setPen(held);
    if (fork.depth > 0 && !moment_.solved)
        painter.drawText(QRectF(row.topLeft(), QSizeF(line * 1.2, row.height())), Qt::AlignCenter,
                         QString::number(fork.depth));
    painter.setPen(theme.ink);
    painter.drawText(row.adjusted(line * 1.4, 0, 0, 0), Qt::AlignVCenter, Names::cell(*rules_, fork.cell, notation_));

    const double left = line * (notation_ == Notation::Letters ? 3.4 : 4.6);
    const double pitch = std::min(line * 1.45, (row.width() - left) / fork.options.size());
    QRectF chip(row.left() + left, row.center().y() - line * 0.56, pitch * 0.86, line * 1.12);
    for (const Digit digit : fork.options) {
        const Option standing = standingOf(index, digit);
        const QColor ink = standing == Option::Failed ? theme.clash.ink : standing == Option::Held ? held : theme.muted;
        painter.setPen(QPen(ink, line / 16, standing == Option::Left ? Qt::DashLine : Qt::SolidLine));
        painter.setBrush(standing == Option::Held ? ink : theme.surface);
        painter.drawRoundedRect(chip, line / 5, line / 5);
        if (standing == Option::Failed || standing == Option::Passed)
            painter.drawLine(chip.bottomLeft(), chip.topRight());
        painter.setPen(standing == Option::Held ? theme.surface : ink);
        painter.drawText(chip, Qt::AlignCenter | Qt::TextDontClip, QString::number(digit.value()));
        chip.translate(pitch, 0);
    }
    const QRectF rest(QPointF(chip.left() + line / 4, row.top()), row.bottomRight());
    painter.setFont(font());
    painter.setPen(theme.muted);
    if (const QString remark = remarkOn(index); fontMetrics().horizontalAdvance(remark) <= rest.width())
        painter.drawText(rest, Qt::AlignVCenter, remark);
}

void StackView::paintEvent(QPaintEvent* /*event*/)
{
    const int count = static_cast<int>(moment_.stack.size());
    const double line = closeLine(font());
    // The rows close up before any is left out.
    const double pitch = std::clamp(height() / (count + 1.0), line * 1.16, line * stackLeading);
    const int fitting = std::max(2, static_cast<int>(height() / pitch + 0.01) - 1);
    const int hidden = count > fitting ? count - fitting + 1 : 0;

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF row(line / 4, 0, width() - line / 4, pitch);
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(Theme::current().ink);
    painter.drawText(row, Qt::AlignVCenter, accessibleName());
    if (count == 0 || hidden > 0) {
        row.translate(0, pitch);
        painter.setFont(font());
        painter.setPen(Theme::current().muted);
        painter.drawText(row, Qt::AlignVCenter,
                         count == 0 ? tr("No guess is open.") : tr("… %n earlier", nullptr, hidden));
    }
    for (int index = hidden; index < count; ++index) {
        row.translate(0, pitch);
        paintFork(painter, index, row);
    }
}

} // namespace pasapas
