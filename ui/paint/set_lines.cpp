#include "ui/paint/set_lines.h"

#include <QPainter>

namespace pasapas {
namespace {

/// In ems.
constexpr double setLinePitch = 1.6;
constexpr double setColumnGap = 1.3;
constexpr double setRuleGap = 0.4;

} // namespace

SetLines::SetLines(const Picture& picture, const SetType& type, int digitCount, int columns, Captions captions)
    : picture_(&picture), type_(&type), digitCount_(digitCount)
{
    const std::span<const SetRow> rows = picture.rows;
    const auto above = static_cast<std::size_t>(std::ranges::find_if(rows, &SetRow::result) - rows.begin());
    const std::size_t each = (above + columns - 1) / columns;
    QRectF covered;
    for (std::size_t first = 0; first < above; first += each)
        covered |=
            addColumn(rows.subspan(first, std::min(each, above - first)),
                      {first == 0 ? 0 : covered.right() + setColumnGap * type.em(), 0}, captions == Captions::All);
    if (above < rows.size()) {
        rule_ = covered.bottom() + setRuleGap * type.em() / 2;
        covered |=
            addColumn(rows.subspan(above), {0, covered.bottom() + setRuleGap * type.em()}, captions != Captions::None);
    }
    size_ = covered.size();
}

std::vector<SetTerm> SetLines::nameOf(const SetRow& row)
{
    return row.name.empty() ? std::vector<SetTerm>{{row.label.plain(), row.label.spans().front().role}} : row.name;
}

SetLines::Line SetLines::lineOf(const SetRow& row, QPointF corner, double nameWidth) const
{
    const double em = type_->em();
    const double middle = corner.y() + setLinePitch * em / 2;
    Line line;
    double at = corner.x() + nameWidth - type_->widthOf(nameOf(row));
    const auto add = [&](std::vector<SetTerm> terms) {
        line.runs.push_back({at, std::move(terms)});
        at += type_->widthOf(line.runs.back().terms);
    };
    add(nameOf(row));
    if (row.digits.empty() && !row.open) {
        add({{QStringLiteral(" = ")}, {QStringLiteral("∅"), row.role}});
    } else {
        add({{QStringLiteral(" = {")}});
        const double start = at;
        for (const Digit digit : row.digits) {
            const QSizeF size = type_->sizeOf(digit, (row.picked - row.struck).contains(digit));
            line.digits[digit.index()] = {QPointF(at, middle - size.height() / 2), size};
            at += size.width();
            if (digit != row.digits.last() || row.open)
                add({{QStringLiteral(", ")}});
        }
        if (row.open) {
            const double room = (std::min(digitCount_, 12) + 1) * em * (row.result ? 0.55 : 1);
            const double end = std::max(start + room, at + em);
            line.blank = {at, middle + em / 2, end, middle + em / 2};
            at = end;
        }
        add({{QStringLiteral("}")}});
    }
    line.rect = {corner, QSizeF(at - corner.x(), setLinePitch * em)};
    return line;
}

QRectF SetLines::addColumn(std::span<const SetRow> rows, QPointF corner, bool captioned)
{
    double nameWidth = 0;
    for (const SetRow& row : rows)
        nameWidth = std::max(nameWidth, type_->widthOf(nameOf(row)));
    const std::size_t first = lines_.size();
    QRectF formulas;
    for (const SetRow& row : rows) {
        formulas |= lines_.emplace_back(lineOf(row, corner, nameWidth)).rect;
        corner.setY(formulas.bottom());
    }
    QRectF covered = formulas;
    for (std::size_t index = 0; index < rows.size(); ++index)
        if (Line& line = lines_[first + index]; captioned && !rows[index].name.empty()) {
            const double left = formulas.right() + type_->em();
            line.caption = left;
            line.rect.setRight(left + QFontMetricsF(type_->captionFont()).horizontalAdvance(rows[index].label.plain()));
            covered |= line.rect;
        }
    return covered;
}

void SetLines::paint(QPainter& painter, const Theme& theme) const
{
    const double hair = type_->em() / 13;
    if (rule_)
        painter.fillRect(QRectF(0, *rule_ - hair / 2, size_.width(), hair), theme.border);
    for (std::size_t index = 0; index < lines_.size(); ++index) {
        const Line& line = lines_[index];
        const SetRow& row = picture_->rows[index];
        const double middle = line.rect.center().y();
        for (const Run& run : line.runs)
            type_->write(painter, theme, {run.left, middle}, run.terms);
        for (const Digit digit : row.digits)
            type_->write(painter, theme, line.digits[digit.index()], digit, row);
        if (row.open) {
            painter.setPen(QPen(theme.muted, hair, Qt::DotLine));
            painter.drawLine(line.blank);
        }
        if (line.caption) {
            painter.setPen(theme.muted);
            painter.setFont(type_->captionFont());
            painter.drawText(QPointF(*line.caption, middle + type_->em() * 0.36), row.label.plain());
        }
    }
}

} // namespace pasapas
