#pragma once

#include "ui/board/order_box.h"

class QButtonGroup;

namespace pasapas {

/// Shows each kind of board with a picture, and the rules of the one chosen beside its size.
class BoardChooser final : public QWidget {
    Q_OBJECT

public:
    explicit BoardChooser(const Variant& variant);

    const Variant& variant() const { return size_->order().variant; }
    void focusChosenKind();

signals:
    void chosen();

private:
    QToolButton* newKindButton(Variant::Kind kind);

    QButtonGroup* kinds_;
    OrderBox* size_;
};

} // namespace pasapas
