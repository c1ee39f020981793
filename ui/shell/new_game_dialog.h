#pragma once

#include "ui/board/order_box.h"

#include <QDialog>

namespace pasapas {

/// Shows each kind of board with a picture and its rules, and asks for a size and a grade.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    NewGameDialog(QWidget* window, const Order& last);

    const Order& order() const { return box_->order(); }

private:
    OrderBox* box_;
};

} // namespace pasapas
