#pragma once

#include <QDialog>

class QTreeWidget;
class QTreeWidgetItem;

namespace pasapas {

class ProgressTracker;

/// Shows which techniques the tutor thinks that the player knows, and lets them say otherwise. Each tick is saved at
/// once.
class KnownDialog final : public QDialog {
    Q_OBJECT

public:
    /// It deletes itself when it is closed.
    KnownDialog(ProgressTracker& tracker, QWidget* parent);

private:
    void showEvent(QShowEvent* event) override;
    void showTicks();
    void ticked(const QTreeWidgetItem* row);

    ProgressTracker& tracker_;
    QTreeWidget* list_;
};

} // namespace pasapas
