#include "ui/play/guide_card.h"

#include "core/explain/boards.h"
#include "core/explain/composer.h"
#include "ui/common/clock_text.h"

#include <QListWidget>

namespace pasapas {

GuideCard::GuideCard(const Actions& actions)
    : StepCard("guideCard"),
      fillNotes_(newButton(actions.fillNotes)),
      watch_(newButton(actions.watch)),
      resume_(newButton(actions.resume, Look::Primary)),
      newGame_(newButton(actions.newGame, Look::Primary)),
      replay_(newButton(actions.replay)),
      bookmark_(newButton(actions.bookmark)),
      toBookmark_(newButton(actions.toBookmark)),
      hinted_(newListWidget("hinted"))
{
    // All showing at once, they would widen the window before it opens.
    for (QWidget* part : std::initializer_list<QWidget*>{resume_, newGame_, replay_, bookmark_, toBookmark_, hinted_})
        part->hide();
    hinted_->viewport()->setCursor(Qt::PointingHandCursor);
    footer().addWidget(hinted_);
    footer().addLayout(newRow({resume_, newGame_, fillNotes_, watch_, replay_, toBookmark_, bookmark_, nullptr}));
    const auto practise = [this](const QListWidgetItem* item) {
        emit practiceRequested(static_cast<Technique>(item->data(Qt::UserRole).toInt()));
    };
    connect(hinted_, &QListWidget::itemClicked, this, practise);
    connect(hinted_, &QListWidget::itemActivated, this, practise);
}

void GuideCard::listHinted(const std::set<Technique>& techniques)
{
    hinted_->clear();
    hinted_->setVisible(!techniques.empty());
    QFont link = font();
    link.setUnderline(true);
    for (const Technique technique : techniques) {
        auto* item = new QListWidgetItem(Names::technique(technique), hinted_);
        item->setData(Qt::UserRole, static_cast<int>(technique));
        item->setFont(link);
        item->setForeground(palette().link());
    }
    hinted_->setAccessibleName(tr("Techniques to practise"));
    if (!techniques.empty())
        hinted_->setFixedHeight(std::min(hinted_->count(), 8) * hinted_->sizeHintForRow(0) + 2 * hinted_->frameWidth() +
                                2);
}

void GuideCard::describe(const Session& session, const Palette& palette, bool paused, const Scene& scene)
{
    const bool solved = session.game().solved();
    const bool playing = !paused && !solved && !palette.asking();
    const bool trying = session.game().bookmark().has_value();
    resume_->setVisible(paused);
    newGame_->setVisible(solved);
    replay_->setVisible(solved && session.game().canUndo());
    fillNotes_->setVisible(playing && !trying);
    watch_->setVisible(playing && !trying);
    bookmark_->setVisible(playing && trying);
    toBookmark_->setVisible(playing && trying);
    listHinted(solved ? session.game().record().hinted : std::set<Technique>());
    const Explanation pause{.title = tr("Paused"),
                            .text = Text(tr("The clock has stopped, and the board is covered."))};
    display(paused ? pause : solved ? finish(session) : guide(session, palette, scene), session.game().rules());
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
    Text text = composer.sentence(pattern, {{"time", time}}) +
                Text(record.mistakes == 0 ? tr("You wrote no wrong digit.")
                                          : tr("You wrote %n wrong digit(s) on the way.", nullptr, record.mistakes));
    if (!record.hinted.empty())
        text += Text(tr("These techniques needed a hint. Choose one to practise it."));
    return {.title = tr("Solved!"),
            .remark = record.grade ? Names::grade(*record.grade, record.rating) : QString(),
            .titleRole = Role::Placed,
            .text = text};
}

Explanation GuideCard::guide(const Session& session, const Palette& palette, const Scene& scene)
{
    const Game& game = session.game();
    const Composer composer(game.rules(), {});
    const auto card = [&composer](const QString& title, const QString& pattern, std::optional<Digit> digit = {}) {
        return Explanation{.title = title, .text = composer.sentence(pattern, {{"digit", digit.value_or(Digit())}})};
    };
    if (palette.asking())
        return card(tr("Why not?"), tr("Select a cell, and choose the digit that you are wondering about. It will not "
                                       "be written. Esc cancels."));
    if (palette.colour() != 0)
        return card(tr("Colours"), tr("Select cells, and press Enter or click again to colour them. A digit colours "
                                      "that candidate instead. C takes the next colour, and Esc puts them away."));
    if (const Text wrong = Boards::wrongSum(game.rules(), game.grid(), scene.notation); !wrong.empty())
        return {.title = tr("Not quite"), .text = wrong};
    if (game.grid().filled() == game.rules().cells())
        return card(tr("Not quite"),
                    tr("Every cell is filled, but some digits clash. Look for the [clash|red corners]."));
    if (palette.tool() == Palette::Tool::Mark && palette.marked()) {
        Explanation told =
            card(tr("Mark the number"),
                 tr("The lines and the shading show where {the digit} cannot go. To write it in a free cell, "
                    "select the cell and click it again, or press Enter."),
                 palette.marked());
        if (!scene.marks.onlyPlaces.empty())
            told.text += composer.sentence(
                tr("A [placed|framed green cell] is the only place left for it in some row, column or other house."));
        return told;
    }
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
    if (game.bookmark())
        return card(tr("Bookmark"), tr("Try whatever you like. The digits that you write from here on are in "
                                       "[guess|amber italics], and you can come back to this position at any time."));
    Text text = Boards::rules(Variant::of(game.rules().plan())) +
                Text(tr("Select a cell and choose its digit. If you get stuck, ask for a hint."));
    if (game.rules().digits().size() > 9)
        text += Text(tr("For 10 and above, type the two figures one right after the other."));
    return {.title = tr("Your turn"), .text = text};
}

} // namespace pasapas
