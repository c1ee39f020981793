#pragma once

#include "ui/common/panel.h"
#include "ui/transport/tree_view.h"

class QCheckBox;

namespace pasapas {

/// The search tree with its controls.
class TreePanel final : public Panel {
    Q_OBJECT

public:
    TreePanel(Playhead& playhead, const Settings& settings);

private:
    void render() override;

    TreeView* view_;
    QCheckBox* fold_;
    QAction* zoomOut_;
    QAction* zoomIn_;
    QAction* fit_;
};

} // namespace pasapas
