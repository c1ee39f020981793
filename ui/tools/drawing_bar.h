#pragma once

#include "ui/common/panel.h"
#include "ui/tools/tools.h"

namespace pasapas {

/// The colours and the links to draw with. It shows while one of them is in use.
class DrawingBar final : public Panel {
    Q_OBJECT

public:
    DrawingBar(Tools& tools, const Session& session, QAction* clear, QAction* judge);

private:
    void render() override;
    /// Waits until it is first shown, which in most games is never.
    void build();

    Tools& tools_;
    QAction* clear_;
    QAction* judge_;
    std::array<QToolButton*, colourCount> swatches_{};
    QToolButton* strong_ = nullptr;
    QToolButton* weak_ = nullptr;
    QToolButton* chain_ = nullptr;
    QToolButton* erase_ = nullptr;
    QToolButton* check_ = nullptr;
    QToolButton* done_ = nullptr;
};

} // namespace pasapas
