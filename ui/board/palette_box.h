#pragma once

#include <QWidget>

namespace pasapas {

class DigitPad;

/// The digits and their tools. Where there is room, the digits are a block with the tools' rows beside it; where there
/// is not, they are a row, and the tools flow under it. Its page says which.
class PaletteBox : public QWidget {
    Q_OBJECT

public:
    /// A null stands for the room left over.
    using Row = std::vector<QWidget*>;

    /// `commands` go across the whole width, last.
    PaletteBox(DigitPad* digits, std::vector<Row> tools, Row commands = {});

    void setFlat(bool flat);

private:
    void layOut();

    DigitPad* digits_;
    std::vector<Row> tools_;
    Row commands_;
    bool flat_ = false;
};

} // namespace pasapas
