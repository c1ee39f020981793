#pragma once

#include "ui/common/panel.h"

namespace pasapas {

class RichLabel;

/// A chain in Eureka notation, to copy. It is one quiet button until the player opens it, and then stays open.
class FormulaBox final : public Panel {
    Q_OBJECT

public:
    FormulaBox();

    /// It hides if there is none.
    void display(const QString& formula);
    void setOpen(bool open);

signals:
    void resized();

private:
    void render() override;

    QToolButton* open_;
    QToolButton* copy_;
    QLabel* formula_;
    RichLabel* key_;
};

} // namespace pasapas
