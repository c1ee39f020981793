#pragma once

#include "core/game/job.h"
#include "ui/common/notice.h"

#include <QTimer>

namespace pasapas {

/// Shows that a job is running, once it has run long enough to notice, and offers to cancel it.
class BusyBar final : public Panel {
    Q_OBJECT

public:
    /// The wording is asked for several times a second, so it may count what has been done.
    BusyBar(Job& job, Wording wording);

signals:
    void cancelled();

private:
    void render() override;

    QLabel* label_;
    QToolButton* cancel_;
    Wording wording_;
    QTimer tick_;
};

} // namespace pasapas
