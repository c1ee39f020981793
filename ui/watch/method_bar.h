#pragma once

#include "core/logic/technique.h"
#include "ui/common/panel.h"

class QCheckBox;

namespace pasapas {

/// The ticks that choose which techniques the solver may use.
class MethodBar final : public Panel {
    Q_OBJECT

public:
    MethodBar();

    /// Easiest first.
    std::vector<Technique> techniques() const;
    void tickFillers();

signals:
    void changed();

private:
    void retranslateUi() override;

    std::vector<std::pair<Technique, QCheckBox*>> ticks_;
};

} // namespace pasapas
