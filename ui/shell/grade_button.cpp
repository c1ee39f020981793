#include "ui/shell/grade_button.h"

#include "core/explain/names.h"
#include "ui/paint/theme.h"

#include <QPainter>

namespace pasapas {

GradeButton::GradeButton(Grade grade) : QRadioButton(Names::grade(grade)), grade_(grade)
{
    setObjectName(QString::fromStdString("grade-" + std::string(keyOf(grade))));
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Minimum);
    setAttribute(Qt::WA_Hover);
    // The style would count on a radio button's own margins.
    setAttribute(Qt::WA_LayoutUsesWidgetRect);
    setOffered(true);
}

QString GradeButton::words(bool offered) const
{
    if (!offered)
        return tr("This board has no puzzles of this grade.");
    switch (grade_) {
    case Grade::Easy: return tr("Just look for where each digit fits. Start here if you are new.");
    case Grade::Medium: return tr("Also work out which digit is left for a cell. You can do without notes.");
    case Grade::Hard: return tr("Take notes, and rule digits out with pairs and triples.");
    case Grade::Expert: return tr("Note every option, and find patterns that cross the board.");
    case Grade::Extreme: return tr("Follow long chains: if this digit goes here, that one goes there.");
    }
    return {};
}

void GradeButton::setOffered(bool offered)
{
    offered_ = offered;
    setEnabled(offered);
    setAccessibleDescription(words(offered));
}

QFont GradeButton::nameFont() const
{
    QFont large = font();
    large.setPointSizeF(fontInfo().pointSizeF() * 1.4);
    large.setBold(true);
    return large;
}

int GradeButton::wordsTop() const
{
    return margin() + QFontMetrics(nameFont()).height() + fontMetrics().height() * 5 / 4;
}

QSize GradeButton::sizeHint() const
{
    const QFontMetrics metrics = fontMetrics();
    const int inner = std::max(metrics.height() * 15 / 2, QFontMetrics(nameFont()).horizontalAdvance(text()));
    const auto heightOf = [&](bool offered) {
        return metrics.boundingRect(0, 0, inner, 0, Qt::TextWordWrap, words(offered)).height();
    };
    return {inner + 2 * margin(), wordsTop() + std::max(heightOf(true), heightOf(false)) + margin()};
}

void GradeButton::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    if (isChecked())
        emit doubleClicked();
}

void GradeButton::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::current();
    const double line = fontMetrics().height();
    const QColor ink = !isEnabled() ? theme.muted : isChecked() ? theme.onAccent : theme.ink;
    const QColor ground = !isEnabled()   ? theme.window
                          : isChecked()  ? theme.accent
                          : underMouse() ? theme.selection
                                         : theme.surface;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double edge = hasFocus() ? line / 8 : line / 16;
    painter.setPen(QPen(hasFocus() ? theme.ink : theme.border, edge));
    painter.setBrush(ground);
    painter.drawRoundedRect(QRectF(rect()).adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2), line / 2, line / 2);

    // A dot for each grade, filled up to this one.
    const double radius = line / 4;
    QPointF centre(margin() + radius, wordsTop() - line * 3 / 4);
    painter.setPen(QPen(ink, line / 16));
    for (const Grade grade : allGrades) {
        painter.setBrush(grade <= grade_ ? ink : ground);
        painter.drawEllipse(centre, radius, radius);
        centre.rx() += 3 * radius;
    }

    painter.drawText(rect().adjusted(margin(), wordsTop(), -margin(), 0), Qt::TextWordWrap, words(offered_));
    painter.setFont(nameFont());
    painter.drawText(rect().adjusted(margin(), margin(), 0, 0), Qt::AlignLeft, text());
}

} // namespace pasapas
