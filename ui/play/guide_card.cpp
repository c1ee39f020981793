#include "ui/play/guide_card.h"

#include "core/explain/boards.h"
#include "core/explain/composer.h"

namespace pasapas {

GuideCard::GuideCard(QAction* fillNotes, QAction* watch, QAction* resume, QAction* newGame)
    : StepCard("guideCard"),
      fillNotes_(newButton(fillNotes)),
      watch_(newButton(watch)),
      resume_(newButton(resume, Look::Primary)),
      newGame_(newButton(newGame, Look::Primary))
{
    footer().addLayout(newRow({resume_, newGame_, fillNotes_, watch_, nullptr}));
}

void GuideCard::describe(const Session& session, const Palette& palette, bool paused, Notation notation)
{
    const bool solved = session.game().solved();
    resume_->setVisible(paused);
    newGame_->setVisible(solved);
    fillNotes_->setVisible(!paused && !solved && !palette.asking());
    watch_->setVisible(!paused && !palette.asking());
    const Explanation pause{.title = tr("Paused"),
                            .text = Text(tr("The clock has stopped, and the board is covered."))};
    display(paused ? pause : solved ? finish(session) : guide(session, palette, notation), session.game().rules());
}

Explanation GuideCard::finish(const Session& session)
{
    const Game::Record& record = session.game().record();
    const Composer composer(session.game().rules(), {});
    Text time;
    time.append({clockText(session.played()), Role::Strong});
    //: {time} reads "04:12".
    const QString pattern = record.hints == 0
                                ? tr("You finished in {time}, all by yourself. Well done!")
                                : tr("You finished in {time}, with %n hint(s). Well done!", nullptr, record.hints);
    return {.title = tr("Solved!"),
            .remark = record.grade ? Names::grade(*record.grade, record.rating) : QString(),
            .titleRole = Role::Placed,
            .text = composer.sentence(pattern, {{"time", time}})};
}

Explanation GuideCard::guide(const Session& session, const Palette& palette, Notation notation)
{
    const Game& game = session.game();
    const Composer composer(game.rules(), {});
    const auto card = [&composer](const QString& title, const QString& pattern, std::optional<Digit> digit = {}) {
        return Explanation{.title = title, .text = composer.sentence(pattern, {{"digit", digit.value_or(Digit())}})};
    };
    if (palette.asking())
        return card(tr("Why not?"), tr("Select a cell, and choose the digit that you are wondering about. It will not "
                                       "be written. Esc cancels."));
    if (const Text wrong = Boards::wrongSum(game.rules(), game.grid(), notation); !wrong.empty())
        return {.title = tr("Not quite"), .text = wrong};
    if (game.grid().filled() == game.rules().cells())
        return card(tr("Not quite"),
                    tr("Every cell is filled, but some digits clash. Look for the [clash|red corners]."));
    if (palette.tool() == Palette::Tool::Mark && palette.marked())
        return card(tr("Mark the number"),
                    tr("The lines and the shading show where {the digit} cannot go. To write it in a free cell, "
                       "select the cell and click it again, or press Enter."),
                    palette.marked());
    if (palette.tool() == Palette::Tool::Mark)
        return card(tr("Mark the number"), tr("Choose a digit to see where it can still go."));
    if (palette.inHand())
        return card(tr("Digit first"),
                    tr("You are holding {the digit}. Click each cell that should take it, or go there with the arrows "
                       "and press Enter. Click the digit again to put it down."),
                    palette.inHand());
    if (palette.tool() == Palette::Tool::Note)
        return card(tr("Notes"), tr("Select one or more cells, and choose the digits that might go there. Choose one "
                                    "again to rub it out."));
    Text text = Boards::rules(Variant::of(game.rules().plan())) +
                Text(tr("Select a cell and choose its digit. If you get stuck, ask for a hint."));
    if (game.rules().digits().size() > 9)
        text += Text(tr("For 10 and above, type the two figures one right after the other."));
    return {.title = tr("Your turn"), .text = text};
}

} // namespace pasapas
