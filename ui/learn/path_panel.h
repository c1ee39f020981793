#pragma once

#include "core/learn/path.h"
#include "ui/common/panel.h"

class QTreeWidget;

namespace pasapas {

class ProgressTracker;

/// The one thing to do next, above every technique in order with how it stands.
class PathPanel final : public Panel {
    Q_OBJECT

public:
    explicit PathPanel(ProgressTracker& tracker);

    Technique technique() const;
    void focusList() const;
    /// Chooses the technique that comes next.
    void goToNext();

signals:
    void taskRequested(const pasapas::Task& task);
    void gameRequested(pasapas::Technique technique);
    void techniqueChosen();

private:
    void render() override;

    ProgressTracker& tracker_;
    QLabel* next_;
    QLabel* reason_;
    QToolButton* begin_;
    QToolButton* placement_;
    QToolButton* mixed_;
    QToolButton* game_;
    QTreeWidget* techniques_;
};

} // namespace pasapas
