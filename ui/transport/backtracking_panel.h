#pragma once

#include "ui/transport/tree_view.h"

namespace pasapas {

class CodeView;
class Splitter;
class StackView;

/// The search as an algorithm: its tree and, beside that, the pseudocode and the stack.
class BacktrackingPanel final : public Panel {
    Q_OBJECT

public:
    BacktrackingPanel(Playhead& playhead, const Settings& settings);

    /// Whether at that width the rest goes under the tree, and so needs more height.
    static bool stacks(int width);

    TreeView& tree() const { return *tree_; }

private:
    void render() override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    Playhead& playhead_;
    const Settings& settings_;
    TreeView* tree_;
    QAction* zoomOut_;
    QAction* zoomIn_;
    QAction* whole_;
    QWidget* algorithm_;
    CodeView* code_;
    StackView* stack_;
    Splitter* splitter_ = nullptr;
};

} // namespace pasapas
