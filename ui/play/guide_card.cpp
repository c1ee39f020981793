#include "ui/play/guide_card.h"

#include "core/explain/composer.h"
#include "ui/common/clock_text.h"
#include "ui/tools/tool_guide.h"

#include <QCheckBox>
#include <QListWidget>

namespace pasapas {

GuideCard::GuideCard(const ActionTable& actions, QAction* newGame)
    : StepCard("guideCard"),
      digitFirst_(newCheckBox("digitFirst", actions[Settings::digitFirst.key])),
      automatic_(newCheckBox("automaticCandidates", actions[Settings::automaticCandidates.key])),
      corners_(newCheckBox("cornerNotes", actions[Settings::cornerNotes.key])),
      fillNotes_(newButton(actions["fillNotes"])),
      filter_(newButton(actions["filter"])),
      watch_(newButton(actions["watchThis"])),
      resume_(newButton(actions["pause"], Look::Primary)),
      newGame_(newButton(newGame, Look::Primary)),
      review_(newButton(actions["review"])),
      judge_(newButton(actions["judge"])),
      bookmark_(newButton(actions["bookmark"])),
      toBookmark_(newButton(actions["toBookmark"])),
      hinted_(newListWidget("hinted"))
{
    // All showing at once, they would widen the window before it opens.
    for (QWidget* part : std::initializer_list<QWidget*>{automatic_, corners_, filter_, resume_, newGame_, review_,
                                                         judge_, bookmark_, toBookmark_, hinted_})
        part->hide();
    for (QCheckBox* box : {digitFirst_, automatic_, corners_})
        footer().addWidget(box);
    hinted_->viewport()->setCursor(Qt::PointingHandCursor);
    footer().addWidget(hinted_);
    footer().addLayout(
        newRow({resume_, newGame_, fillNotes_, filter_, judge_, watch_, review_, toBookmark_, bookmark_, nullptr}));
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

void GuideCard::describe(const Session& session, const Settings& settings, const Tools& tools, const Scene& scene)
{
    using enum Tools::Tool;
    const bool paused = scene.covered;
    const bool solved = session.game().solved();
    const bool playing = !paused && !solved && !tools.asking();
    const bool trying = session.game().bookmark().has_value();
    const bool noting = tools.pen() != Tools::Pen::Digit;
    digitFirst_->setVisible(playing && (tools.tool() == Write || noting));
    automatic_->setVisible(playing && (noting || settings.isOn(Settings::automaticCandidates)));
    corners_->setVisible(playing && noting);
    filter_->setVisible(playing && tools.tool() == Mark);
    resume_->setVisible(paused);
    newGame_->setVisible(solved);
    review_->setVisible(solved && session.game().canUndo());
    const bool drawing = tools.tool() == Link || tools.tool() == Colour;
    fillNotes_->setVisible(playing && !trying && tools.tool() != Draw && fillNotes_->isEnabled() &&
                           !session.game().fullyNoted());
    judge_->setVisible(playing && !drawing && tools.showsCandidates());
    watch_->setVisible(playing && !trying && tools.tool() == Write && session.game().seesAll());
    bookmark_->setVisible(playing && trying);
    toBookmark_->setVisible(playing && trying);
    listHinted(solved ? session.game().record().hinted : std::set<Technique>());
    const Explanation pause{.title = tr("Paused"),
                            .text = Text(tr("The clock has stopped, and the board is covered."))};
    display(paused   ? pause
            : solved ? finish(session)
                     : ToolGuide(session.game(), settings, tools).told(scene),
            session.game().rules());
}

QString GuideCard::told(Aid aid)
{
    switch (aid) {
    case Aid::Frames: return tr("The green frames of Mark showed you where digits go.");
    case Aid::Check: return tr("You had your digits checked.");
    case Aid::Singles: return tr("The program filled in singles for you.");
    case Aid::Solver: return tr("You watched the solver work on this puzzle.");
    }
    return {};
}

Explanation GuideCard::finish(const Session& session)
{
    const Game::Record& record = session.game().record();
    if (session.game().cursor() == 1 && session.game().moves().front().kind == Move::Kind::Import)
        return {.title = tr("Solved!"),
                .titleRole = Role::Placed,
                .text = Text(tr("This puzzle came already finished, and every digit is right."))};
    const Composer composer(session.game().rules(), {});
    Text time;
    time.append({clockText(session.played()), Role::Strong});
    //: {time} reads "04:12".
    const QString pattern = record.unaided() ? tr("You finished in {time}, all by yourself. Well done!")
                            : record.hints == 0
                                ? tr("You finished in {time}. Well done!")
                                : tr("You finished in {time}, with %n hint(s). Well done!", nullptr, record.hints);
    Text text = composer.sentence(pattern, {{"time", time}}) +
                Text(record.mistakes == 0 ? tr("You wrote no wrong digit.")
                                          : tr("You wrote %n wrong digit(s) on the way.", nullptr, record.mistakes));
    for (const Aid aid : allAids)
        if (record.aids.contains(keyOf(aid)))
            text += Text(told(aid));
    if (!record.unaided())
        text += Text(tr("A game with help does not count for your best time."));
    const Text practice(record.hinted.empty() ? QString()
                                              : tr("These techniques needed a hint. Choose one to go back to where you "
                                                   "were stuck, and try it yourself."));
    return {.title = tr("Solved!"),
            .remark = record.grade ? Names::grade(*record.grade, record.rating) : QString(),
            .titleRole = Role::Placed,
            .text = text,
            .conclusion = practice};
}

} // namespace pasapas
