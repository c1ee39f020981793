#pragma once

#include "ui/board/palette_box.h"
#include "ui/common/actions.h"
#include "ui/tools/tools.h"

class QVBoxLayout;

namespace pasapas {

class ChainBox;
class Keypad;
class Palette;

/// All that a player works a board with: the tools, their palette and their keys. Play and Practice each have one.
class Workbench final : public QObject {
    Q_OBJECT

public:
    /// What the page lends it.
    struct Place {
        QWidget* page;
        BoardWidget& board;
        ActionTable& actions;
        QVBoxLayout& controls;
        QVBoxLayout& cards;
        std::function<bool()> awake;   ///< Whether the game may be worked on at all.
        std::function<bool()> putAway; ///< Asked first on Esc. Returns whether it closed something.
        bool takesOneCell = false;     ///< A single cell may be a pattern there.
    };

    Workbench(Session& session, Settings& settings, Place place);

    /// Adds the palette and the drawing bar to the page's controls.
    void layOut(PaletteBox::Row commands);
    Tools& tools() const { return *tools_; }
    Palette& palette() const { return *palette_; }
    bool playing() const { return place_.awake() && !session_.game().solved(); }

    /// The player's own work, under the marks of the tools.
    Scene scene() const;
    /// The same under an explanation's marks, whose arrows stand in for the links that they follow.
    Scene scene(const Highlights& marks) const;
    /// The candidates as the player sees them.
    Position position() const;
    /// After the page has put its scene on the board.
    void refresh();
    /// Returns whether it was open.
    bool closeKeypad();
    bool takeChain(const QString& text);

signals:
    void offered(const pasapas::Reasoning& reasoning);
    void notesFilled();
    void remarked(const pasapas::Wording& remark);

private:
    // The rows, in workbench_actions.cpp.
    void declareEntryActions();
    void declareNoteActions();
    void declareMarkActions();
    void declarePenActions();
    void declareReasoningActions();
    std::function<void()> plays(bool (Game::*move)());

    void escape();
    void offerReasoning();
    ClaimedColours colours() const;
    ChainBox& chainBox();

    Session& session_;
    Settings& settings_;
    Place place_;
    Tools* tools_;
    Palette* palette_ = nullptr;
    Keypad* keypad_ = nullptr; ///< These two are made when they are first wanted.
    ChainBox* chainBox_ = nullptr;
};

} // namespace pasapas
