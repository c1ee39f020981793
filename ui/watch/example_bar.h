#pragma once

#include "ui/common/panel.h"
#include "ui/watch/watching.h"

namespace pasapas {

/// A button for each ready example and, while one is showing, one to go back to the game.
class ExampleBar final : public Panel {
    Q_OBJECT

public:
    explicit ExampleBar(Watching& watching);

    /// The same choices in a menu, to stand where it is always in reach.
    QToolButton* menuButton() const { return menu_; }

private:
    void render() override;

    const Watching& watching_;
    QLabel* heading_;
    std::vector<QToolButton*> buttons_;
    QToolButton* own_;
    QToolButton* menu_;
};

} // namespace pasapas
