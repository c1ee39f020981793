#include "ui/tools/workbench.h"

#include "core/formats/chain_reader.h"
#include "ui/tools/chain_box.h"
#include "ui/tools/drawing_bar.h"
#include "ui/tools/keypad.h"
#include "ui/tools/palette.h"
#include "ui/tools/pen_bar.h"

namespace pasapas {

Workbench::Workbench(Session& session, Settings& settings, Place place)
    : QObject(place.page),
      session_(session),
      settings_(settings),
      place_(std::move(place)),
      tools_(new Tools(session, settings, place_.board, this))
{
    declareEntryActions();
    declareNoteActions();
    declareMarkActions();
    declarePenActions();
    declareReasoningActions();
    connect(tools_, &Tools::keypadWanted, this, [this](Tools::Pen pen, bool toggle) {
        if (keypad_ == nullptr)
            keypad_ = new Keypad(*tools_, settings_, place_.board);
        keypad_->open(pen, toggle);
    });
    connect(tools_, &Tools::notACandidate, this, [this](Candidate end) {
        emit remarked([this, end] {
            //: %1 is a digit, and %2 a cell.
            return tr("A link joins two candidates, and %1 is not a candidate of %2.")
                .arg(end.digit.value())
                .arg(Names::cell(session_.game().rules(), end.cell, settings_.notation()));
        });
    });
    // A digit that was typed ends the keypad's job as much as one that was clicked.
    connect(&session, &Session::changed, this, [this] {
        if (session_.game().grid() != place_.board.scene().digits)
            closeKeypad();
    });
}

void Workbench::layOut(PaletteBox::Row commands)
{
    palette_ = new Palette(*tools_, session_, settings_, place_.page, std::move(commands));
    place_.controls.addWidget(palette_);
    place_.controls.addWidget(
        new PenBar(*tools_, session_, place_.actions["clearPen"], place_.actions["clearColours"]));
    place_.controls.addWidget(
        new DrawingBar(*tools_, session_, place_.actions["clearColours"], place_.actions["judge"]));
}

Position Workbench::position() const
{
    return settings_.isOn(Settings::automaticCandidates) ? session_.game().ownPosition()
                                                         : session_.game().notedPosition();
}

Scene Workbench::scene() const
{
    const Game& game = session_.game();
    const bool automatic = settings_.isOn(Settings::automaticCandidates);
    Scene scene(game);
    if (automatic)
        scene.showCandidates(game.ownPosition());
    // A full list of candidates is easier to scan, and to draw on, with each digit in its own place.
    scene.centred = settings_.isOn(Settings::cornerNotes) && !automatic;
    scene.linkStart = tools_->linkStart();
    std::ranges::copy(tools_->penInput().pending(), std::back_inserter(scene.pen));
    if (const auto digit = tools_->marked()) {
        scene.marks = markNumber(position(), *digit, false);
        // Notes that merely leave a digit out claim nothing, so no green frame rests on them.
        if (settings_.isOn(Settings::showOnlyPlaces) && game.trustsRules())
            scene.marks.onlyPlaces = markNumber(game.ownPosition(), *digit, true).onlyPlaces;
    } else if (!tools_->filter().empty()) {
        scene.marks = markCandidates(position(), tools_->filter());
    } else {
        const auto cursor = place_.board.cursorCell();
        scene.inHand = tools_->inHand() || !cursor ? tools_->inHand() : scene.digits.at(*cursor);
        scene.shadesHouses = settings_.isOn(Settings::shadeHouses);
    }
    if (tools_->tool() == Tools::Tool::Strike)
        for (const Position plain = game.ownPosition().withoutRemovals(); const Cell cell : plain.emptyCells())
            for (const Digit digit : game.marks(cell).struck& plain.candidates(cell))
                if (game.moves()[game.moveThatStruck({cell, digit}).value_or(0)].kind != Move::Kind::Import)
                    scene.marks.gone.push_back({cell, digit});
    return scene;
}

Scene Workbench::scene(const Highlights& marks) const
{
    Scene shown = scene();
    shown.marks.add(marks);
    shown.inHand.reset();
    if (!marks.arrows.empty() || !marks.faults.empty())
        shown.linkStart.reset();
    shown.shadesHouses = false;
    const auto follow = [&shown](Candidate one, Candidate other) {
        std::erase_if(shown.links, [&](const DrawnLink& link) {
            return std::minmax(one, other) == std::minmax(link.from, link.to);
        });
    };
    for (const Highlights::Arrow& arrow : marks.arrows)
        follow(arrow.from, arrow.to);
    for (const auto& [from, to] : marks.faults)
        follow(from, to);
    return shown;
}

void Workbench::refresh()
{
    tools_->setEnabled(playing());
    palette_->setPlaying(playing());
    if (keypad_ != nullptr)
        keypad_->refresh();
    if (chainBox_ != nullptr && !playing())
        chainBox_->hide();
}

bool Workbench::closeKeypad()
{
    const bool open = keypad_ != nullptr && !keypad_->isHidden();
    if (open)
        keypad_->hide();
    return open;
}

void Workbench::escape()
{
    if (closeKeypad() || place_.putAway())
        return;
    if (chainBox_ == nullptr || chainBox_->isHidden()) {
        tools_->escape();
        return;
    }
    chainBox_->hide();
    place_.board.setFocus();
}

ChainBox& Workbench::chainBox()
{
    if (chainBox_ == nullptr) {
        chainBox_ = new ChainBox(session_);
        place_.cards.insertWidget(0, chainBox_);
        connect(chainBox_, &ChainBox::entered, this, [this](const ClaimedChain& chain) { emit offered(chain); });
        connect(chainBox_, &ChainBox::refused, this, place_.putAway);
        connect(chainBox_, &ChainBox::left, &place_.board, qOverload<>(&QWidget::setFocus));
    }
    return *chainBox_;
}

bool Workbench::takeChain(const QString& text)
{
    const bool taken = playing() && ChainReader::looksLikeChain(text);
    if (taken)
        chainBox().open(text);
    return taken;
}

/// Painted notes or, failing those, painted cells, for the digit that is picked out or the one that they all have.
ClaimedColours Workbench::colours() const
{
    const Scene shown(session_.game());
    const Position now = position();
    ClaimedColours colours(colourCount);
    for (const auto& [candidate, colour] : shown.colouredNotes)
        if (now.allows(candidate))
            colours[colour].push_back(candidate);
    DigitSet common = now.rules().digits();
    CellSet painted;
    for (const CellSet& cells : shown.colours)
        for (const Cell cell : cells& now.emptyCells()) {
            common &= now.candidates(cell);
            painted.insert(cell);
        }
    const auto digit = tools_->picked() ? tools_->picked() : common.only();
    if (shown.colouredNotes.empty() && !painted.empty() && !digit)
        return {{}};
    for (int colour = 0; shown.colouredNotes.empty() && colour < colourCount; ++colour)
        for (const Cell cell : shown.colours[colour] & painted)
            colours[colour].push_back({cell, digit.value_or(Digit())});
    std::erase(colours, std::vector<Candidate>());
    return colours;
}

/// What the tool in hand has drawn comes first, then the selection, and then whatever else is on the board.
void Workbench::offerReasoning()
{
    const std::vector<DrawnLink> links = session_.game().linksAsDrawn();
    const ClaimedColours painted = colours();
    const bool linking = tools_->tool() == Tools::Tool::Link && !links.empty();
    const bool colouring = tools_->tool() == Tools::Tool::Colour && !painted.empty();
    const CellSet& selection = place_.board.selection();
    closeKeypad();
    if (!linking && !colouring &&
        (selection.size() > 1 || (!selection.empty() && place_.takesOneCell && links.empty() && painted.empty())))
        emit offered(selection);
    else if (!links.empty() && !colouring)
        emit offered(links);
    else if (!painted.empty())
        emit offered(painted);
    else
        emit remarked([] {
            return tr(
                "First show your reasoning: select the cells of a pattern with Ctrl, draw a chain with S and Shift+S, "
                "or paint two colours with C. Shift+J takes a typed chain.");
        });
}

} // namespace pasapas
