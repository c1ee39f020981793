#pragma once

#include "ui/play/hint_panel.h"
#include "ui/play/tools.h"

namespace pasapas {

/// What the board shows of a game: the player's own work, under the marks of the tools or of a hint.
Scene playScene(const Game& game, const Settings& settings, const Tools& tools, const HintPanel& hints,
                std::optional<Cell> cursor);

} // namespace pasapas
