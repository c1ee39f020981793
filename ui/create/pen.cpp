#include "ui/create/pen.h"

#include "core/explain/boards.h"
#include "core/explain/kinds.h"
#include "core/setter/editing.h"
#include "core/setter/tracing.h"

#include <QRegularExpression>

namespace pasapas {

constexpr ConstraintKind Pen::regions{
    .word = "regions",
    .name = QT_TRANSLATE_NOOP("Kinds", "Jigsaw regions"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "Irregular regions take the place of the boxes."),
    .sample = "......... regions=112132332",
};

Pen::Pen(const ConstraintKind& kind, int size)
    : kind_(&kind), number_(kind.numbers.usual != nullptr ? QString::number(kind.numbers.usual(size)) : QString())
{
}

void Pen::lift()
{
    typing_ = false;
    refusal_ = {};
    // A total is seldom the same twice, but a kind of dot is.
    if (std::exchange(spent_, false) && kind_->numbers.usual == nullptr && kind_->layout != Layout::Edge)
        number_.clear();
}

Plan Pen::draw(const Plan& plan, Trace trace)
{
    // Enter after a number only ends it, and a click on one cell is no cage until it has a total.
    if (std::exchange(typing_, false) || (kind_ == &kinds::cage && trace.size() < 2))
        return plan;
    Plan changed = plan;
    if (kind_ == &regions) {
        changed.regions.clear();
        changed.latin = Plan::boxRowsOf(plan.size) == 0;
        if (plan.regions.empty())
            makeJigsaw(changed);
        return checked(plan, changed);
    }
    // Only a line, or a run of dots, goes on to the cell that it began with.
    if (trace.size() > 1 && trace.front() == trace.back() && kind_->layout != Layout::Path &&
        kind_->layout != Layout::Edge && kind_->layout != Layout::OrderedEdge)
        trace.pop_back();
    if (kind_->layout == Layout::Twins && !trace.empty()) {
        const bool first = shape_.empty();
        shape_.insert(shape_.end(), trace.begin(), first ? trace.end() : trace.begin() + 1);
        trace = first ? Trace() : std::exchange(shape_, {});
    }
    for (Constraint& constraint : constraintsTraced(*kind_, trace, plan)) {
        constraint.numbers = numbersFor(constraint, number_, plan.size);
        spent_ = true;
        if (findDrawn(changed, constraint) != nullptr)
            takeOff(changed, constraint);
        else
            putOn(changed, constraint);
    }
    return checked(plan, changed);
}

Plan Pen::type(const Plan& plan, Trace trace, int figure)
{
    if (kind_ == &regions) {
        Plan changed = plan;
        for (const Cell cell : figure > 0 ? trace : Trace()) {
            makeJigsaw(changed);
            changed.regions[cell.index()] = figure - 1;
        }
        return checked(plan, changed);
    }
    if (kind_->numbers.most == 0)
        return plan;
    if (const Constraint* around =
            kind_->layout == Layout::Area && trace.size() == 1 ? findDrawnOver(plan, *kind_, trace.front()) : nullptr)
        trace = around->cells;
    const QString typed = QString::number(figure);
    const QString longer = number_ + (takesDigits() ? u' ' + typed : typed);
    // A figure too many begins another number.
    const int highest = kind_ == &kinds::cage        ? plan.totalsOf(plan.size).second
                        : kind_->numbers.highest > 0 ? kind_->numbers.highest
                                                     : plan.size;
    const bool fits = takesDigits() ? longer.count(u' ') < kind_->numbers.most : longer.toInt() <= highest;
    number_ = std::exchange(typing_, true) && fits ? longer : typed;
    // The first figure of a total is no reason to complain that it is too low.
    const auto suits = [&](const QString& number) { return !numbered(Plan(plan.size, true), trace, number).flaw(); };
    if (!takesDigits() && !suits(number_))
        for (int next = 0; next <= 9; ++next)
            if (suits(number_ + QString::number(next))) {
                spent_ = true;
                return plan;
            }
    return renumber(plan, trace, number_);
}

Plan Pen::renumber(const Plan& plan, const Trace& trace, const QString& number)
{
    number_ = number;
    const Plan changed = numbered(plan, trace, number_);
    spent_ = spent_ || changed != plan;
    return checked(plan, changed);
}

Plan Pen::numbered(Plan plan, const Trace& trace, const QString& number) const
{
    for (Constraint& constraint : constraintsTraced(*kind_, trace, plan)) {
        constraint.numbers = numbersFor(constraint, number, plan.size);
        putOn(plan, constraint);
    }
    return plan;
}

std::vector<int> Pen::numbersFor(const Constraint& constraint, const QString& number, int size) const
{
    const ConstraintKind::Numbers& allowed = kind_->numbers;
    // Where there can be several, and all have one figure, they need nothing between them.
    static const QRegularExpression figure(QStringLiteral("[0-9]"));
    static const QRegularExpression figures(QStringLiteral("[0-9]{1,6}"));
    std::vector<int> numbers;
    for (const auto& match : (allowed.most > 1 && size <= 9 ? figure : figures).globalMatch(number))
        if (std::ssize(numbers) < allowed.most)
            numbers.push_back(match.captured().toInt());
    if (kind_ == &kinds::cage)
        std::erase(numbers, 0);
    // Something has to stand there until the number is typed.
    else if (numbers.empty() && allowed.most > 0)
        numbers = {allowed.usual != nullptr ? allowed.usual(size)
                   : kind_->layout == Layout::Area || kind_->layout == Layout::Slant
                       ? static_cast<int>(constraint.cells.size()) * (size + 1) / 2
                       : allowed.lowest};
    return numbers;
}

Plan Pen::checked(const Plan& plan, const Plan& changed)
{
    refusal_ = {};
    if (const auto flaw = changed != plan ? lastingFlawOf(changed) : std::nullopt)
        refusal_ = [flaw, changed] { return Boards::flaw(*flaw, changed); };
    // One that came in a file stays, whatever it means.
    for (const Constraint& line : changed.constraints())
        if (isLoop(line) && findDrawn(plan, line) == nullptr)
            if (Wording refusal = refusalOfLoop(line))
                refusal_ = std::move(refusal);
    return refusal_ ? plan : changed;
}

Wording Pen::refusalOfLoop(const Constraint& loop)
{
    const int period = loopPeriodOf(*loop.kind);
    const int length = static_cast<int>(loop.cells.size()) - 1;
    if (period > 0 && length % period == 0)
        return {};
    return [kind = loop.kind, period, length] {
        if (period == 2)
            return tr("The rule “%1” goes in twos, so a loop needs an even number of cells. This one has %2.")
                .arg(Kinds::name(*kind))
                .arg(length);
        return period == 0
                   ? tr("The rule “%1” needs a line with two ends, so it cannot close into a loop.")
                         .arg(Kinds::name(*kind))
                   : tr("The rule “%1” goes in threes, so a loop needs 3, 6, 9 or another multiple of 3 cells. This "
                        "one has %2.")
                         .arg(Kinds::name(*kind))
                         .arg(length);
    };
}

} // namespace pasapas
