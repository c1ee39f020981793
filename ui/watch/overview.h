#pragma once

#include "ui/card/outline_view.h"
#include "ui/common/panel.h"
#include "ui/common/settings.h"
#include "ui/transport/playhead.h"

namespace pasapas {

class RichLabel;

/// The whole solve at a glance: what it uses, its hardest step, and its outline.
class Overview final : public Panel {
    Q_OBJECT

public:
    Overview(Playhead& playhead, const Settings& settings);

    /// The least that will do. The outline scrolls by itself, so the tab need scroll only for a long summary.
    int heightForWidth(int width) const override { return layout()->minimumHeightForWidth(width); }

private:
    void render() override;
    void showEvent(QShowEvent* event) override;
    void load();
    void follow();
    static Text uses(const Outline& outline);
    static Text landmarks(const Outline& outline);

    Playhead& playhead_;
    const Settings& settings_;
    RichLabel* summary_;
    OutlineView* view_;
};

} // namespace pasapas
