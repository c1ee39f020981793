#include "ui/play/play_scene.h"

namespace pasapas {
namespace {

/// The player's marking, which follows their eliminations.
Highlights markingOf(const Game& game, const Settings& settings, const Tools& tools)
{
    const auto digit = tools.marked();
    if (!digit && tools.filter().empty())
        return {};
    const Position position = settings.isOn(Settings::automaticCandidates) ? game.ownPosition() : game.notedPosition();
    if (!digit)
        return markCandidates(position, tools.filter());
    Highlights marks = markNumber(position, *digit, false);
    // Notes that merely leave a digit out claim nothing, so no green frame rests on them.
    if (settings.isOn(Settings::showOnlyPlaces) && !game.hidesRules())
        marks.onlyPlaces = markNumber(game.ownPosition(), *digit, true).onlyPlaces;
    return marks;
}

} // namespace

Scene playScene(const Game& game, const Settings& settings, const Tools& tools, const HintPanel& hints,
                std::optional<Cell> cursor)
{
    const Trail* trail = hints.trail();
    const bool automatic = settings.isOn(Settings::automaticCandidates);
    Scene scene = trail != nullptr ? Scene(game.puzzle(), *trail) : Scene(game);
    if (trail == nullptr) {
        if (automatic)
            scene.showCandidates(game.ownPosition());
        // A full list of candidates is easier to scan, and to draw on, with each digit in its own place.
        scene.centred = settings.isOn(Settings::cornerNotes) && !automatic;
        scene.linkStart = tools.linkStart();
        scene.marks = markingOf(game, settings, tools);
    } else if (automatic) {
        // A hint's answer has the board to itself, but for the notes.
        scene.showCandidates(trail->position());
    } else {
        for (const Cell cell : game.playable())
            scene.notes[cell.index()] = game.marks(cell).notes & trail->position().candidates(cell);
    }

    if (hints.page() != nullptr) {
        scene.marks.add(hints.card().highlights());
    } else {
        if (settings.isOn(Settings::showPairs))
            scene.marks.add(markPairs(game.position()));
        if (!tools.marked() && tools.filter().empty()) {
            scene.inHand = tools.inHand() || !cursor ? tools.inHand() : scene.digits.at(*cursor);
            scene.shadesHouses = settings.isOn(Settings::shadeHouses);
        }
    }
    if (game.solved()) {
        scene.marks = {.tints = {{game.rules().cells(), Role::Placed}}};
        scene.colours = {};
        scene.supposed = {};
    }
    return scene;
}

} // namespace pasapas
