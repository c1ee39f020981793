#pragma once

#include "ui/board/digit_row.h"
#include "ui/play/tools.h"

namespace pasapas {

/// The digits and the tools' buttons under the board.
class Palette final : public Panel {
    Q_OBJECT

public:
    /// The keys work while `page` is showing.
    Palette(Tools& tools, const Session& session, const Settings& settings, QWidget* page);

private:
    void render() override;
    void gameChanged();
    void refresh();

    Tools& tools_;
    const Session& session_;
    const Settings& settings_;
    DigitRow* digits_;
    QToolButton* write_;
    QToolButton* note_;
    QToolButton* corner_;
    QToolButton* mark_;
    QToolButton* unmark_;
    QToolButton* erase_;
};

} // namespace pasapas
