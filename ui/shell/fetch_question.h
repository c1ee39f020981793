#pragma once

#include "ui/common/settings.h"

#include <QMessageBox>

namespace pasapas {

/// Asks whether the puzzle of a short link may be fetched, and remembers the answer if the player wishes.
class FetchQuestion final : public QMessageBox {
    Q_OBJECT

public:
    /// It deletes itself when it is closed.
    FetchQuestion(QWidget* window, Settings& settings, const QString& id);

signals:
    void agreed();
};

} // namespace pasapas
