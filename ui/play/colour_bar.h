#pragma once

#include "core/game/game.h"
#include "ui/common/panel.h"

namespace pasapas {

class Palette;

/// The colours to paint with. It shows while the palette is colouring.
class ColourBar final : public Panel {
    Q_OBJECT

public:
    ColourBar(Palette& palette, QAction* clear);

private:
    void retranslateUi() override;

    Palette& palette_;
    std::array<QToolButton*, colourCount> swatches_{};
    QToolButton* done_;
};

} // namespace pasapas
