#pragma once

#include "ui/common/panel.h"
#include "ui/tools/tools.h"

namespace pasapas {

/// The nibs of the Draw tool, and its letters. It shows while that tool is in use.
class PenBar final : public Panel {
    Q_OBJECT

public:
    PenBar(Tools& tools, const Session& session, QAction* clearPen, QAction* clearColours);

private:
    void render() override;
    /// Waits until it is first shown, which in most games is never.
    void build();
    /// Of what the nib in hand draws.
    QAction* clearing() const;

    Tools& tools_;
    const Session& session_;
    QAction* clearPen_;
    QAction* clearColours_;
    std::vector<QToolButton*> nibs_; ///< In the order of PenInput::Nib.
    QWidget* letters_ = nullptr;
    QToolButton* zero_ = nullptr;
    QToolButton* erase_ = nullptr;
    QToolButton* done_ = nullptr;
};

} // namespace pasapas
