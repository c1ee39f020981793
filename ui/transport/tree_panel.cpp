#include "ui/transport/tree_panel.h"

#include "ui/common/icons.h"

#include <QCheckBox>

namespace pasapas {

TreePanel::TreePanel(Playhead& playhead, const Settings& settings)
    : view_(new TreeView(playhead, settings)),
      fold_(new QCheckBox),
      zoomOut_(newAction(this, "zoomOut")),
      zoomIn_(newAction(this, "zoomIn")),
      fit_(newAction(this, "fitTree"))
{
    fold_->setObjectName(QStringLiteral("foldDead"));
    fold_->setFocusPolicy(Qt::TabFocus);
    fold_->setChecked(true);
    zoomOut_->setIcon(iconOf(Glyph::ZoomOut));
    zoomIn_->setIcon(iconOf(Glyph::ZoomIn));
    fit_->setIcon(iconOf(Glyph::Fit));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(view_, 1);
    layout->addLayout(newRow({fold_, nullptr, newButton(zoomOut_, Look::Flat), newButton(zoomIn_, Look::Flat),
                              newButton(fit_, Look::Flat)}));

    connect(fold_, &QCheckBox::toggled, view_, &TreeView::setFoldDead);
    connect(zoomOut_, &QAction::triggered, this, [this] { view_->zoomBy(-1); });
    connect(zoomIn_, &QAction::triggered, this, [this] { view_->zoomBy(1); });
    connect(fit_, &QAction::triggered, view_, &TreeView::fit);
    render();
}

void TreePanel::render()
{
    fold_->setText(tr("Fold dead branches"));
    describe(zoomOut_, tr("Zoom out"));
    describe(zoomIn_, tr("Zoom in"));
    describe(fit_, tr("Show the whole tree"));
}

} // namespace pasapas
