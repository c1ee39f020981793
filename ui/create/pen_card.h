#pragma once

#include "core/explain/text.h"
#include "ui/common/notice.h"
#include "ui/create/drafting.h"

class QLineEdit;

namespace pasapas {

class RichLabel;

/// Chooses the kind of rule to draw, and says what it means and how it is drawn.
class PenCard final : public Panel {
    Q_OBJECT

public:
    /// Enter in its number gives the keyboard back to `board`.
    PenCard(Drafting& drafting, QWidget& board);

private:
    void render() override;
    void showPen();
    Text instructions() const;
    QString gesture() const;

    Drafting& drafting_;
    std::vector<const ConstraintKind*> listed_;
    QLabel* picture_;
    QComboBox* kind_;
    QLabel* numberLabel_;
    QLineEdit* number_;
    QToolButton* toggle_;
    RichLabel* rule_;
    Notice* problem_;
};

} // namespace pasapas
