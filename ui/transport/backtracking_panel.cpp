#include "ui/transport/backtracking_panel.h"

#include "ui/common/icons.h"
#include "ui/common/scale.h"
#include "ui/common/splitter.h"
#include "ui/transport/code_view.h"
#include "ui/transport/stack_view.h"

#include <QAction>

namespace pasapas {

BacktrackingPanel::BacktrackingPanel(Playhead& playhead, const Settings& settings)
    : playhead_(playhead),
      settings_(settings),
      tree_(new TreeView(playhead, settings)),
      zoomOut_(newAction(this, "zoomOut")),
      zoomIn_(newAction(this, "zoomIn")),
      whole_(newAction(this, "fitTree")),
      algorithm_(new QWidget),
      code_(new CodeView),
      stack_(new StackView)
{
    // In the corner beside the root, where no branch goes.
    auto* corner = new QHBoxLayout(tree_);
    corner->setContentsMargins({});
    corner->setSpacing(0);
    for (const auto& [action, glyph] :
         {std::pair(zoomOut_, Glyph::ZoomOut), {zoomIn_, Glyph::ZoomIn}, {whole_, Glyph::Fit}}) {
        action->setIcon(iconOf(glyph));
        corner->addWidget(newButton(action, Look::Flat), 0, Qt::AlignTop);
    }
    corner->addStretch(1);
    whole_->setCheckable(true);

    auto* side = new QVBoxLayout(algorithm_);
    side->setContentsMargins({});
    side->setSpacing(4);
    side->addWidget(code_);
    side->addWidget(stack_, 1);
    splitter_ = new Splitter("treeGrip", Qt::Horizontal, tree_, algorithm_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addWidget(splitter_);

    connect(zoomOut_, &QAction::triggered, this, [this] { tree_->zoomBy(-1); });
    connect(zoomIn_, &QAction::triggered, this, [this] { tree_->zoomBy(1); });
    connect(whole_, &QAction::triggered, tree_, &TreeView::setWhole);
    connect(tree_, &TreeView::wholeChanged, whole_, &QAction::setChecked);
    connect(&playhead, &Playhead::moved, this, &BacktrackingPanel::render);
    connect(&settings, &Settings::changed, this, &BacktrackingPanel::render);
    render();
}

bool BacktrackingPanel::stacks(int width)
{
    return width < scaled(430);
}

void BacktrackingPanel::showEvent(QShowEvent* event)
{
    Panel::showEvent(event);
    render();
}

void BacktrackingPanel::resizeEvent(QResizeEvent* /*event*/)
{
    const bool narrow = stacks(width());
    splitter_->setOrientation(narrow ? Qt::Vertical : Qt::Horizontal);
    splitter_->setUsualShare(narrow ? 0.45 : std::max(0.53, 1 - scaled(265) / static_cast<double>(width())));
}

void BacktrackingPanel::render()
{
    describe(zoomOut_, tr("Zoom out"));
    describe(zoomIn_, tr("Zoom in"));
    describe(whole_, tr("Show the whole tree"));
    const SolvePtr& solve = playhead_.solve();
    if (!solve || !isVisible())
        return;
    // The shortest solve is a proof, and no search.
    algorithm_->setVisible(solve->method.has_value());
    if (!solve->method)
        return;
    Algorithm::Moment moment = playhead_.moment();
    code_->display(Algorithm::lines(*solve->method), moment.run);
    stack_->display(std::move(moment), solve->puzzle.rules, settings_.notation());
}

} // namespace pasapas
