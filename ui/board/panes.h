#pragma once

#include "ui/common/splitter.h"

namespace pasapas {

class Settings;

/// A page's board and its column: side by side, or one above the other where that gives the larger board. The board's
/// size comes from the window's alone, so it is the same on every page and zoom takes nothing from it.
class Panes final : public Splitter {
    Q_OBJECT

public:
    Panes(QWidget* board, QWidget* column, Settings& settings);

    /// Whether the column has no room for a palette in a block.
    bool cramped() const;

signals:
    void arranged();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void arrange();

    Settings& settings_;
};

} // namespace pasapas
