#include "ui/transport/code_view.h"

#include "ui/paint/theme.h"
#include "ui/paint/type_size.h"

#include <QPainter>

namespace pasapas {
namespace {

constexpr double codeLeading = 1.14;

Role roleOfLine(Algorithm::Part part)
{
    using enum Algorithm::Part;
    return part == DeadEnd || part == Undo || part == Exhausted ? Role::Clash
           : part == Fill || part == Full                       ? Role::Placed
                                                                : Role::Guess;
}

} // namespace

CodeView::CodeView()
{
    setObjectName(QStringLiteral("pseudocode"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
}

void CodeView::display(std::vector<Algorithm::Line> lines, std::vector<Algorithm::Part> run)
{
    const bool resized = lines.size() != lines_.size();
    lines_ = std::move(lines);
    if (resized)
        updateGeometry();
    run_ = std::move(run);
    const auto running =
        std::ranges::find(lines_, run_.empty() ? Algorithm::Part::Name : run_.back(), &Algorithm::Line::part);
    //: For a screen reader. %1 is a line of pseudocode.
    setAccessibleName(running != lines_.end() ? tr("The running line: %1").arg(running->words) : QString());
    update();
}

double CodeView::startOf(const Algorithm::Line& line) const
{
    return closeLine(font()) * (0.25 + 0.75 * line.indent);
}

QSize CodeView::sizeHint() const
{
    double widest = 0;
    for (const Algorithm::Line& line : lines_)
        widest = std::max(widest, startOf(line) + fontMetrics().horizontalAdvance(line.words + u' '));
    return QSizeF(widest, static_cast<double>(lines_.size()) * closeLine(font()) * codeLeading).toSize();
}

void CodeView::paintEvent(QPaintEvent* /*event*/)
{
    if (lines_.empty())
        return;
    const Theme& theme = Theme::current();
    const QSizeF wanted = sizeHint();
    const double shrink = std::min({1.0, width() / wanted.width(), height() / wanted.height()});
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(shrink, shrink);
    QRectF row(0, 0, width() / shrink, closeLine(font()) * codeLeading);
    for (const Algorithm::Line& line : lines_) {
        const bool heading = line.part == Algorithm::Part::Name;
        const bool passed = !heading && std::ranges::count(run_, line.part) > 0;
        const bool running = passed && run_.back() == line.part;
        const Role role = passed ? roleOfLine(run_.back()) : Role::Plain;
        painter.setPen(Qt::NoPen);
        painter.setBrush(running ? theme.inkOf(role) : theme.tintOf(role));
        if (passed)
            painter.drawRoundedRect(row, 3, 3);
        QFont type = font();
        type.setBold(heading);
        type.setHintingPreference(QFont::PreferNoHinting);
        painter.setFont(type);
        painter.setPen(running ? theme.surface : theme.ink);
        if (running)
            painter.drawText(row.adjusted(row.height() / 8, 0, 0, 0), Qt::AlignVCenter, QStringLiteral("▸"));
        painter.drawText(row.adjusted(startOf(line), 0, 0, 0), Qt::AlignVCenter | Qt::TextDontClip, line.words);
        row.translate(0, row.height());
    }
}

} // namespace pasapas
