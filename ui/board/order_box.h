#pragma once

#include "core/setter/generator.h"
#include "ui/common/panel.h"

class QComboBox;

namespace pasapas {

/// A row of lists for the kind of board, its size and its grade, each offering only what the others allow.
class OrderBox final : public Panel {
    Q_OBJECT

public:
    /// Those that it shows besides the size.
    struct Lists {
        bool kind = false;
        bool grade = false;
        bool genres = false; ///< Among the kinds.
    };

    explicit OrderBox(Lists lists);

    const Order& order() const { return order_; }
    /// The nearest size and grade that the board has stand in for any that it has not.
    void setOrder(const Order& order);
    void setKind(Variant::Kind kind);
    void setGenre(const Genre& genre);

signals:
    void chosen();

private:
    void retranslateUi() override;

    Order order_;
    bool genres_;
    QComboBox* kind_;
    QComboBox* size_;
    QComboBox* grade_;
};

} // namespace pasapas
