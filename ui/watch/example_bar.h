#pragma once

#include "core/learn/class_examples.h"
#include "ui/common/panel.h"

namespace pasapas {

/// A button for each ready example and, while one is showing, one to go back to the game.
class ExampleBar final : public Panel {
    Q_OBJECT

public:
    ExampleBar();

    /// Null for the player's own game.
    const ClassExample* current() const { return current_; }
    void choose(const ClassExample* example);

signals:
    void chosen();

private:
    void render() override;

    const ClassExample* current_ = nullptr;
    QLabel* heading_;
    std::vector<QToolButton*> buttons_;
    QToolButton* own_;
};

} // namespace pasapas
