#pragma once

#include "core/setter/unneeded.h"
#include "ui/card/step_card.h"
#include "ui/create/tool.h"

namespace pasapas {

/// For a puzzle with one solution: the clues that its solve can do without.
class UnneededTool final : public Tool {
    Q_OBJECT

public:
    UnneededTool();

    QString title() const override { return tr("Clues not needed"); }
    void decorate(Scene& scene) const override;

private:
    void study() override;
    void forget() override { studied_ = false; }
    void render() override;

    bool studied_ = false;
    std::optional<Unneeded> unneeded_;
    std::shared_ptr<std::atomic<int>> percent_ = std::make_shared<std::atomic<int>>();
    StepCard* card_;
    QToolButton* takeOff_;
};

} // namespace pasapas
