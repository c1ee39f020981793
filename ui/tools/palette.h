#pragma once

#include "core/learn/first_hour_teller.h"
#include "ui/board/digit_pad.h"
#include "ui/board/palette_box.h"
#include "ui/tools/tools.h"

namespace pasapas {

/// The digits and the tools' buttons, above the page's own commands.
class Palette final : public Panel {
    Q_OBJECT

public:
    /// The keys work while `page` is showing.
    Palette(Tools& tools, const Session& session, const Settings& settings, QWidget* page, PaletteBox::Row commands);

    /// The commands stay as they are.
    void setPlaying(bool playing);
    /// Picks out the button that the guided game speaks of.
    void pointAt(FirstHourTeller::Control control);

private:
    void render() override;
    void gameChanged();
    void refresh();

    Tools& tools_;
    const Session& session_;
    const Settings& settings_;
    DigitPad* digits_;
    QToolButton* write_;
    QToolButton* note_;
    QToolButton* corner_;
    QToolButton* strike_;
    QToolButton* mark_;
    QToolButton* unmark_;
    QToolButton* erase_;
    QToolButton* draw_;
    bool playing_ = true;
};

} // namespace pasapas
