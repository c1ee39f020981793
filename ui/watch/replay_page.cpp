#include "ui/watch/replay_page.h"

#include "core/explain/composer.h"
#include "ui/card/step_card.h"
#include "ui/transport/transport.h"

#include <QAction>
#include <QToolButton>

namespace pasapas {

ReplayPage::ReplayPage(Settings& settings) : Page(settings, "replayBoard", false), card_(new StepCard("moveCard"))
{
    QAction* close = actionTable().add(HelpTopic::Window, closeRow("replayClose"));
    foot().addWidget(new Transport(playhead_, actionTable(), Transport::Subject::Player));
    controls().addLayout(newRow({nullptr, newButton(close)}));
    cards().addWidget(card_);
    cards().addStretch(1);
    connect(card_, &StepCard::pointed, &board(), &BoardWidget::point);
    connect(&playhead_, &Playhead::moved, this, &ReplayPage::render);
    connect(&settings, &Settings::changed, this, &ReplayPage::render);
}

void ReplayPage::hideEvent(QHideEvent* event)
{
    Page::hideEvent(event);
    playhead_.setPlaying(false);
}

void ReplayPage::load(const Game& game)
{
    game_ = played_ = game;
    game_.setBookmark(std::nullopt);
    Playhead::Moves moves{game.cursor()};
    for (int number = 1; number <= moves.count; ++number) {
        const Move& move = game.moves()[number - 1];
        if (move.kind == Move::Kind::Hint)
            moves.hints.push_back(number);
        if (!writtenBy(move, true).empty())
            moves.mistakes.push_back(number);
    }
    playhead_.loadMoves(std::move(moves));
}

QString ReplayPage::status() const
{
    return tr("Move %L1 of %L2").arg(playhead_.step()).arg(playhead_.lastStep());
}

std::vector<Candidate> ReplayPage::writtenBy(const Move& move, bool onlyWrong) const
{
    std::vector<Candidate> written;
    // To try a digit out is no mistake, and singles only follow from an earlier one.
    if (onlyWrong && (move.kind == Move::Kind::Suppose || move.kind == Move::Kind::Singles))
        return written;
    for (const auto& [cell, before, after] : move.changes)
        if (after.digit && after.digit != before.digit &&
            (!onlyWrong || (game_.solutions().unique() && !game_.solutions().first.holds({cell, *after.digit}))))
            written.push_back({cell, *after.digit});
    return written;
}

Explanation ReplayPage::tell(const Move& move) const
{
    const std::vector<Candidate> written = writtenBy(move);
    const bool wrong = !writtenBy(move, true).empty();
    CellSet cells;
    for (const auto& [cell, before, after] : move.changes)
        if (after.digit != before.digit || (written.empty() && (move.kind != Move::Kind::Erase || after == Entry())))
            cells.insert(cell);
    QString pattern;
    switch (move.kind) {
    case Move::Kind::Write:
        pattern = wrong ? tr("You wrote {digits}, and that was a mistake.") : tr("You wrote {digits}.");
        break;
    case Move::Kind::Suppose: pattern = tr("Beyond the bookmark, you tried {digits}."); break;
    case Move::Kind::Hint:
        pattern = written.empty() ? tr("A hint ruled out some candidates.") : tr("A hint gave you {digits}.");
        break;
    case Move::Kind::Erase: pattern = tr("You rubbed something out."); break;
    case Move::Kind::Note: pattern = tr("You changed your notes."); break;
    case Move::Kind::FillNotes: pattern = tr("You filled in the notes."); break;
    case Move::Kind::Colour: pattern = tr("You changed the colours."); break;
    case Move::Kind::Link: pattern = tr("You changed the links."); break;
    case Move::Kind::Singles: pattern = tr("You had all the singles filled in."); break;
    case Move::Kind::Restart: pattern = tr("You started again."); break;
    case Move::Kind::Rewind: pattern = tr("You went back to an earlier position."); break;
    case Move::Kind::Import: pattern = tr("The puzzle came with this much done."); break;
    }
    const Role role = wrong                              ? Role::Clash
                      : move.kind == Move::Kind::Suppose ? Role::Guess
                      : written.empty()                  ? Role::Strong
                                                         : Role::Placed;
    return {.title = tr("Your solve"),
            .text = Composer(game_.rules(), settings().notation()).sentence(pattern, {{"digits", written, role}}),
            .highlights = {.frames = {{move.kind == Move::Kind::FillNotes ? CellSet() : cells, role}}}};
}

void ReplayPage::render()
{
    while (game_.cursor() != playhead_.step())
        game_.cursor() > playhead_.step() ? game_.undo() : game_.redo();
    card_->display(
        game_.canUndo()
            ? tell(game_.moves()[game_.cursor() - 1])
            : Explanation{.title = tr("Your solve"),
                          .text = Text(tr("Press Space to watch your own moves, or the right arrow for one at a time. "
                                          "On the timeline, hints are marked above the line and mistakes below it."))},
        game_.rules());
    Scene scene(game_);
    scene.marks = card_->highlights();
    display(std::move(scene));
    emit statusChanged();
}

} // namespace pasapas
