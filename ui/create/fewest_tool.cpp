#include "ui/create/fewest_tool.h"

#include "core/explain/composer.h"
#include "core/setter/fewest.h"
#include "core/setter/reduction.h"
#include "ui/card/step_card.h"
#include "ui/create/search_panel.h"
#include "ui/create/trace_panel.h"

#include <QCheckBox>
#include <QToolButton>

namespace pasapas {

FewestTool::FewestTool(const BoardWidget& board)
    : card_(new StepCard("fewestCard")),
      reduce_(newButton("reduce", Look::Primary)),
      symmetric_(new QCheckBox),
      watch_(newButton("watchSearch")),
      search_(new SearchPanel(board)),
      trace_(new TracePanel)
{
    symmetric_->setObjectName(QStringLiteral("keepSymmetry"));
    symmetric_->setFocusPolicy(Qt::TabFocus);
    card_->footer().addLayout(newRow({reduce_, symmetric_, nullptr}));
    addBusyBar([] { return tr("Trying the puzzle without each given…"); });
    column().addWidget(card_);
    column().addWidget(watch_, 0, Qt::AlignLeft);
    column().addWidget(search_, 1000);
    column().addWidget(trace_, 1000);
    column().addStretch(1);
    connect(card_, &StepCard::pointed, this, &Tool::pointed);
    connect(reduce_, &QToolButton::clicked, this, &FewestTool::reduce);
    connect(search_, &SearchPanel::chosen, this, &Tool::edited);
    connect(watch_, &QToolButton::clicked, this, [this] { setTracing(true); });
    connect(trace_, &TracePanel::closed, this, [this] { setTracing(false); });
    connect(trace_, &TracePanel::changed, this, &Tool::changed);
}

void FewestTool::study()
{
    tracing_ = false;
    if (finding_ && finding_->puzzle.rules != puzzle().rules)
        finding_.reset();
    job().start(
        [puzzle = puzzle()](const std::stop_token& stop) {
            const Solutions solutions = findSolutions(puzzle, 2, stop);
            return Finding{puzzle, solutions, solutions.unique() ? redundantGivens(puzzle, stop) : CellSet()};
        },
        [this](Finding finding) {
            finding_ = std::move(finding);
            search_->setSolution(finding_->solutions.count > 0 ? solved() : Puzzle{finding_->puzzle.rules},
                                 finding_->puzzle.givens.filled().size());
            render();
            emit changed();
        });
}

void FewestTool::reduce()
{
    if (finding_->puzzle != puzzle())
        return;
    job().start(
        [puzzle = puzzle(), symmetric = symmetric_->isChecked()](const std::stop_token& stop) {
            return reduced(puzzle, symmetric ? symmetryOf(puzzle) : Symmetry::None, stop);
        },
        [this](const Puzzle& sparser) {
            if (sparser != puzzle())
                emit edited(sparser);
            else
                card_->display({.title = tr("Minimal for its symmetry"),
                                .text = Text(tr("No more givens can go without breaking the symmetry.")),
                                .highlights = card_->highlights()},
                               rules());
        });
}

void FewestTool::setTracing(bool tracing)
{
    if (tracing)
        trace_->start(solved(), notation());
    tracing_ = tracing;
    render();
    emit changed();
}

void FewestTool::decorate(Scene& scene) const
{
    if (tracing_)
        trace_->decorate(scene);
    else if (finding_ && finding_->puzzle == puzzle())
        scene.marks = card_->highlights();
}

Explanation FewestTool::verdict() const
{
    if (!finding_)
        return stopped() ? nothingToStudy() : Explanation{.title = title()};
    if (finding_->solutions.none() || (puzzle().blank() && rules().size() > FewestTrace::largestSize))
        return nothingToStudy();
    if (!finding_->solutions.unique())
        return {.title = tr("More than one solution"),
                .text = Text(tr("No given can go until there is just one. The search uses the first solution."))};
    const CellSet& redundant = finding_->redundant;
    if (redundant.empty())
        return {.title = tr("Minimal"),
                .titleRole = Role::Placed,
                .text = Text(puzzle().givens.filled().empty()
                                 ? tr("It has one solution with no givens at all.")
                                 : tr("Without any one of its givens, this puzzle would have several solutions."))};
    return {.title = tr("%n redundant given(s)", nullptr, redundant.size()),
            .text = Composer(rules(), notation())
                        .sentence(tr("The puzzle would keep its one solution without any one of [guess|the ringed "
                                     "givens], though perhaps not without two.")),
            .highlights = {.tints = {{redundant, Role::Guess}}, .rings = {{redundant, Role::Guess}}}};
}

void FewestTool::render()
{
    const bool solvable = finding_ && finding_->solutions.count > 0 && !tracing_;
    const bool reducible = finding_ && !finding_->redundant.empty();
    const bool small = rules().size() <= FewestTrace::largestSize;
    card_->display(verdict(), rules());
    card_->setVisible(!tracing_);
    reduce_->setText(tr("Reduce it"));
    reduce_->setVisible(reducible);
    symmetric_->setText(tr("Keep the symmetry"));
    symmetric_->setVisible(reducible && symmetryOf(puzzle()) != Symmetry::None);
    watch_->setText(tr("Watch the search step by step"));
    watch_->setVisible(solvable && small && rules().plan().plain());
    search_->setVisible(solvable && rules().size() <= FewestSearch::largestSize && (small || !puzzle().blank()));
    trace_->setVisible(tracing_);
}

} // namespace pasapas
