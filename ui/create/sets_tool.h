#pragma once

#include "core/setter/unavoidable.h"
#include "ui/create/tool.h"

namespace pasapas {

class BoardStrip;
class StepCard;

/// The unavoidable sets of the puzzle's solution, each with its two fillings and the givens that hit it.
class SetsTool final : public Tool {
    Q_OBJECT

public:
    SetsTool();

    QString title() const override { return tr("Sets"); }
    void decorate(Scene& scene) const override;

private:
    struct Finding {
        Grid solution;
        std::vector<Unavoidable> sets; ///< Those that no given hits come first.
    };

    void study() override;
    void forget() override { finding_.reset(); }
    void render() override;
    const Unavoidable* chosen() const;
    void showChosen();

    std::optional<Finding> finding_;

    StepCard* card_;
    BoardStrip* pair_;
    QLabel* count_;
    QSpinBox* size_;
    QListWidget* list_;
};

} // namespace pasapas
