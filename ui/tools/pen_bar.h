#pragma once

#include "ui/common/panel.h"
#include "ui/tools/tools.h"

namespace pasapas {

/// The nibs of the Draw tool, and its letters. It shows while that tool is in use.
class PenBar final : public Panel {
    Q_OBJECT

public:
    PenBar(Tools& tools, const Session& session, QAction* clear);

private:
    void render() override;
    /// Waits until it is first shown, which in most games is never.
    void build();

    Tools& tools_;
    const Session& session_;
    QAction* clear_;
    std::vector<QToolButton*> nibs_; ///< In the order of PenInput::Nib.
    QWidget* letters_ = nullptr;
    QToolButton* zero_ = nullptr;
    QToolButton* colour_ = nullptr;
    QToolButton* erase_ = nullptr;
    QToolButton* done_ = nullptr;
};

} // namespace pasapas
