#include "ui/watch/comparison.h"

#include "ui/common/busy_bar.h"

#include <QGridLayout>

namespace pasapas {
namespace {

constexpr int columnCount = 5;

const std::vector<std::vector<Technique>>& comparedTechniques()
{
    static const std::vector<std::vector<Technique>> methods{
        {}, {Technique::BasicFiller}, {Technique::BasicFiller, Technique::DeepFiller}, deductionsUpTo(Grade::Extreme)};
    return methods;
}

} // namespace

Comparison::Comparison(Playhead& playhead) : playhead_(playhead), table_(new QGridLayout), moral_(newLabel("moral"))
{
    table_->setHorizontalSpacing(12);
    table_->setVerticalSpacing(6);
    table_->setColumnStretch(0, 1);
    for (int row = 0; row <= static_cast<int>(comparedTechniques().size()); ++row)
        for (int column = 0; column < columnCount; ++column) {
            QLabel* label = row == 0 ? newMutedLabel("heading") : newLabel("figure", column == 0);
            label->setAlignment((column == 0 ? Qt::AlignLeft : Qt::AlignRight) |
                                (row == 0 ? Qt::AlignBottom : Qt::AlignVCenter));
            table_->addWidget(label, row, column);
        }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 0);
    layout->setSpacing(10);
    layout->addLayout(table_);
    layout->addWidget(moral_);
    layout->addWidget(new BusyBar(job_, [] { return tr("Measuring…"); }));
    layout->addStretch();

    connect(&playhead, &Playhead::loaded, this, &Comparison::measureNext);
    render();
}

void Comparison::showEvent(QShowEvent* /*event*/)
{
    measureNext();
}

void Comparison::hideEvent(QHideEvent* /*event*/)
{
    job_.cancel();
}

void Comparison::measureNext()
{
    if (!playhead_.solve() || !isVisible())
        return;
    const Recording& recording = playhead_.solve()->recording;
    if (start_ != recording.start() || guessSeed_ != recording.method().guessSeed) {
        start_ = recording.start();
        guessSeed_ = recording.method().guessSeed;
        efforts_.clear();
    }
    render();
    if (efforts_.size() == comparedTechniques().size())
        return;
    const Method method{comparedTechniques()[efforts_.size()], guessSeed_};
    job_.start([start = recording.start(),
                method](const std::stop_token& stop) { return measureEffort(start, method, stepLimit, stop); },
               [this](Effort effort) {
                   efforts_.push_back(effort);
                   measureNext();
               });
}

void Comparison::setCell(int row, int column, const QString& text)
{
    qobject_cast<QLabel*>(table_->itemAtPosition(row, column)->widget())->setText(text);
}

QString Comparison::duration(std::chrono::duration<double> time)
{
    const double milliseconds = time.count() * 1000;
    return QStringLiteral("%L1 ms").arg(milliseconds, 0, 'f', milliseconds < 1 ? 2 : milliseconds < 10 ? 1 : 0);
}

QString Comparison::moral() const
{
    if (efforts_.size() < 3)
        return {};
    const Effort& plain = efforts_[0];
    const Effort& both = efforts_[2];
    if (both.outcome == Outcome::Unfinished)
        return tr("Even with the fillers, the solver stops at its limit of %L1 steps.").arg(stepLimit);
    if (plain.outcome == Outcome::Unfinished)
        return tr("Plain backtracking is still lost at the limit of %L1 steps. With both fillers, %Ln step(s) are "
                  "enough.",
                  nullptr, both.steps)
            .arg(stepLimit);
    if (const int times = plain.steps / std::max(1, both.steps); times >= 2)
        return tr("Plain backtracking takes %L1 times as many steps. Each digit that a filler proves is a guess not "
                  "made, and a whole branch never searched.")
            .arg(times);
    return tr("Here the fillers save few steps, but each of theirs is a proof and not a guess.");
}

void Comparison::render()
{
    const QStringList headings{tr("Method"), tr("Steps"), tr("Guesses"), tr("Dead ends"), tr("Time")};
    const QStringList methods{tr("Plain backtracking"), tr("With the basic filler"), tr("With both fillers"),
                              tr("With every technique")};
    for (int column = 0; column < columnCount; ++column)
        setCell(0, column, headings[column]);
    for (int row = 0; row < methods.size(); ++row) {
        QStringList cells(columnCount, QStringLiteral("…"));
        if (row < static_cast<int>(efforts_.size())) {
            const Effort& effort = efforts_[row];
            const QString figure =
                effort.outcome == Outcome::Unfinished ? QStringLiteral(">%L1") : QStringLiteral("%L1");
            cells = {{},
                     figure.arg(effort.steps),
                     figure.arg(effort.guesses),
                     figure.arg(effort.deadEnds),
                     duration(effort.time)};
        }
        cells[0] = methods[row];
        for (int column = 0; column < columnCount; ++column)
            setCell(row + 1, column, cells[column]);
    }
    moral_->setText(moral());
}

} // namespace pasapas
