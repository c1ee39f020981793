#include "ui/watch/comparison.h"

#include "ui/common/busy_bar.h"
#include "ui/watch/log_bar.h"
#include "ui/watch/tree_strip.h"

#include <QGridLayout>

#include <cmath>

namespace pasapas {
namespace {

constexpr int mostMethods = 4;

std::vector<Method> methodsToCompare(const Recording& watched)
{
    const Method& own = watched.method();
    if (!own.chosen.empty() && !watched.waiting())
        return {own, {own.techniques.empty() ? std::vector{Technique::BasicFiller} : own.techniques}};
    return {{{}, own.guessSeed},
            {{Technique::BasicFiller}, own.guessSeed},
            {{Technique::BasicFiller, Technique::DeepFiller}, own.guessSeed},
            {deductionsUpTo(Grade::Extreme), own.guessSeed}};
}

} // namespace

Comparison::Comparison(Playhead& playhead, const Settings& settings)
    : playhead_(playhead),
      settings_(settings),
      table_(new QGridLayout),
      trees_(new TreeStrip),
      moral_(newLabel("moral"))
{
    table_->setHorizontalSpacing(8);
    table_->setVerticalSpacing(0);
    table_->setColumnStretch(BarColumn, 1);
    for (int row = 0; row <= mostMethods; ++row)
        for (int column = 0; column < ColumnCount; ++column) {
            if (column == BarColumn) {
                table_->addWidget(bars_.emplace_back(new LogBar), row, column);
                continue;
            }
            QLabel* label = row == 0 ? newMutedLabel("heading", false) : newLabel("figure", false);
            label->setAlignment((column == NameColumn ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
            table_->addWidget(label, row, column);
        }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 0);
    layout->setSpacing(6);
    layout->addLayout(table_);
    layout->addWidget(trees_, 1);
    layout->addWidget(moral_);
    layout->addWidget(new BusyBar(job_, [] { return tr("Measuring…"); }));

    connect(&playhead, &Playhead::loaded, this, &Comparison::measureNext);
    connect(&settings, &Settings::changed, this, &Comparison::render);
    render();
}

void Comparison::showEvent(QShowEvent* /*event*/)
{
    measureNext();
}

void Comparison::resizeEvent(QResizeEvent* /*event*/)
{
    render();
}

void Comparison::hideEvent(QHideEvent* /*event*/)
{
    job_.cancel();
}

Comparison::Effort Comparison::measure(const Position& start, const Method& method, bool countsBranches,
                                       const std::stop_token& stop)
{
    const auto began = std::chrono::steady_clock::now();
    const Recording recording(start, method, stepLimit, stop);
    Effort effort{.steps = recording.size(),
                  .guesses = static_cast<int>(recording.guesses().size()),
                  .deadEnds = static_cast<int>(recording.deadEnds().size()),
                  .time = std::chrono::steady_clock::now() - began,
                  .finished = recording.outcome() != Outcome::Unfinished,
                  .tree = std::make_shared<const SearchTree>(recording)};
    if (!countsBranches)
        return effort;
    for (const int guess : recording.guesses()) {
        const Trail before = recording.after(guess - 1);
        const Recording::Summary& made = recording.summary(guess);
        if (const auto open = before.forksSinceGuess(); !open.empty() && open.front().cell == made.subject.cell)
            continue;
        ++effort.forks;
        effort.branches += made.options.size();
    }
    if (!method.byHand)
        effort.trials = GuessTrials::of(start, method.techniques, Budget(5 * Budget::second, stop));
    return effort;
}

void Comparison::measureNext()
{
    if (!playhead_.solve() || !isVisible())
        return;
    const Recording& recording = playhead_.solve()->recording;
    if (std::vector<Method> methods = methodsToCompare(recording); start_ != recording.start() || methods_ != methods) {
        job_.cancel();
        start_ = recording.start();
        rules_ = playhead_.solve()->puzzle.rules;
        methods_ = std::move(methods);
        efforts_.clear();
    }
    render();
    if (efforts_.size() == methods_.size())
        return;
    job_.start([start = recording.start(), method = methods_[efforts_.size()],
                counts = ofChoices()](const std::stop_token& stop) { return measure(start, method, counts, stop); },
               [this](Effort effort) {
                   efforts_.push_back(std::move(effort));
                   measureNext();
               });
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
    if (!both.finished)
        return tr("Even with the fillers, the solver stops at its limit of %L1 steps.").arg(stepLimit);
    if (!plain.finished)
        return tr("Plain backtracking is still lost at the limit of %L1 steps. With both fillers, %Ln step(s) are "
                  "enough.",
                  nullptr, both.steps)
            .arg(stepLimit);
    if (const int times = qRound(static_cast<double>(plain.steps) / std::max(1, both.steps)); times >= 2)
        return tr("Plain backtracking takes about %L1 times as many steps as both fillers. Each digit that a filler "
                  "proves is a guess not "
                  "made, and a whole branch never searched.")
            .arg(times);
    return tr("Here the fillers save few steps, but each of theirs is a proof and not a guess.");
}

QString Comparison::moralOfChoices() const
{
    if (efforts_.size() < 2)
        return {};
    const auto options = [](const Effort& effort) {
        return static_cast<double>(effort.branches) / std::max(1, effort.forks);
    };
    QStringList sentences{
        tr("Your cells had %L1 options on average, and the solver's %L2. One solve depends much on luck.")
            .arg(options(efforts_[0]), 0, 'f', 1)
            .arg(options(efforts_[1]), 0, 'f', 1)};
    if (const std::optional<GuessTrials>& trials = efforts_[1].trials)
        sentences
            << tr("Over %L1 solves of this puzzle with guesses at random, cells with the fewest options lead to %L2 "
                  "dead ends on average, and those with the most to %L3.")
                   .arg(GuessTrials::runs)
                   .arg(trials->fewest, 0, 'f', 1)
                   .arg(trials->most, 0, 'f', 1);
    else
        sentences << tr(
            "Only one option is right, so the fewer there are, the fewer wrong branches there can be to search.");
    return sentences.join(u' ');
}

void Comparison::showRow(int row, const QStringList& cells, bool visible)
{
    // By the room that it is given, since its own width is never less than its table's.
    const bool narrow = parentWidget() != nullptr && parentWidget()->width() < 30 * fontMetrics().height();
    for (int column = 0; column < ColumnCount; ++column) {
        QWidget* cell = table_->itemAtPosition(row, column)->widget();
        cell->setVisible(visible && (!narrow || (column == NameColumn && row > 0) || column == StepsColumn ||
                                     column == DeadEndsColumn));
        if (auto* label = qobject_cast<QLabel*>(cell)) {
            label->setWordWrap(narrow);
            label->setText(cells.value(column, QStringLiteral("…")));
        }
    }
}

void Comparison::render()
{
    const QStringList names = ofChoices() ? QStringList{tr("Your tree"), tr("The solver's tree")}
                                          : QStringList{tr("Plain backtracking"), tr("With the basic filler"),
                                                        tr("With both fillers"), tr("With every technique")};
    int decades = 2;
    for (const Effort& effort : efforts_)
        decades = std::max(decades, static_cast<int>(std::ceil(std::log10(std::max(1, effort.steps)))));
    showRow(0,
            {tr("Logarithmic scale"),
             {},
             tr("Steps"),
             tr("Guesses"),
             tr("Dead ends"),
             ofChoices() ? tr("Branches") : tr("Time")},
            true);
    bars_.front()->display(std::nullopt, decades);

    std::vector<TreeStrip::Figure> figures;
    for (int row = 0; row < mostMethods; ++row) {
        QStringList cells{names.value(row)};
        if (row < std::ssize(efforts_)) {
            const Effort& effort = efforts_[row];
            const QString figure = effort.finished ? QStringLiteral("%L1") : QStringLiteral(">%L1");
            cells << QString() << figure.arg(effort.steps) << figure.arg(effort.guesses) << figure.arg(effort.deadEnds)
                  << (ofChoices() ? figure.arg(effort.branches) : duration(effort.time));
            figures.emplace_back(TreeShot{effort.tree, rules_, effort.steps, settings_.notation()}, names[row]);
        }
        showRow(row + 1, cells, row < names.size());
        bars_[row + 1]->display(row < std::ssize(efforts_) ? efforts_[row].steps : 0, decades);
    }
    for (LogBar* bar : bars_)
        bar->setToolTip(tr("Steps, on a logarithmic scale: each line is ten times the one before"));
    trees_->display(std::move(figures), static_cast<int>(names.size()));
    moral_->setText(ofChoices() ? moralOfChoices() : moral());
}

} // namespace pasapas
