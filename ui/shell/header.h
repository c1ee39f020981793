#pragma once

#include "ui/common/actions.h"

#include <QFrame>

class QLabel;
class QToolButton;

namespace pasapas {

class Menus;
class Pages;

/// The one bar above the pages: the menus, the pages' buttons, the status and the ways to another game. Short of width,
/// it leaves those ways to the Game menu and folds the menus into one button.
class Header final : public QFrame {
    Q_OBJECT

public:
    Header(const ActionTable& actions, const Pages& pages);

    /// Zoom makes its words larger and leaves its height, which would be the board's loss.
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    bool event(QEvent* event) override;

private:
    void showStatus();
    void fit();

    const Pages& pages_;
    Menus* menus_;
    std::vector<QToolButton*> pageButtons_;
    QLabel* status_;
    QToolButton* pause_;
    std::vector<QToolButton*> ways_; ///< The last is the last to go.
};

} // namespace pasapas
