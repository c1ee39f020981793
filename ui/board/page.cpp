#include "ui/board/page.h"

#include "core/explain/kinds.h"
#include "core/game/sheets.h"
#include "core/setter/unavoidable.h"
#include "ui/board/palette_box.h"
#include "ui/board/panes.h"
#include "ui/board/side_column.h"
#include "ui/common/lengths.h"
#include "ui/common/scale.h"

#include <QTabWidget>

namespace pasapas {

Page::Page(Settings& settings, const char* boardName, bool selectable)
    : settings_(settings),
      board_(new BoardWidget(boardName, selectable)),
      notice_(new Notice("notice")),
      controls_(new QVBoxLayout),
      cards_(new QVBoxLayout),
      foot_(new QVBoxLayout),
      actions_(new ActionTable(this, settings))
{
    controls_->setSpacing(8);
    cards_->setSpacing(8);

    cards_->addWidget(notice_);
    auto* column = new QWidget;
    auto* parts = new QVBoxLayout(column);

    parts->setSpacing(6);
    parts->addLayout(controls_);
    parts->addWidget(new SideColumn(cards_), 1);
    parts->addLayout(foot_);

    auto* panes = new Panes(board_, column, settings);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(panes);
    connect(panes, &Panes::arranged, this, [this, panes, parts] {
        const bool stacked = panes->orientation() == Qt::Vertical;
        parts->setContentsMargins(stacked ? QMargins(6, 0, 6, 6) : QMargins(2, 6, 8, 6));
        scaleLayout(parts, currentScale());
        for (PaletteBox* palette : findChildren<PaletteBox*>())
            palette->setFlat(panes->cramped());
    });
    actions_->setActive(false);
}

Game Page::shownGame() const
{
    const Scene& shown = scene();
    Sheet sheet{givingOnly({shown.rules, shown.digits}, shown.givens)};
    for (const Cell cell : shown.digits.filled() - shown.givens)
        sheet.entries.push_back({cell, shown.digits[cell]});
    // Away from a game, the notes are all the candidates that a cell has left, or none.
    for (const Cell cell : shown.rules->cells())
        if (const DigitSet notes = shown.notes[cell.index()]; !notes.empty())
            sheet.keepOnly(cell, notes);
    return gameOf(sheet);
}

Sheet Page::shownSheet() const
{
    return sheetOf(shownGame());
}

ActionRow Page::closeRow(const char* name)
{
    return {.name = name,
            .text = [] { return tr("Close"); },
            .help = [] { return tr("Close this page and go back"); },
            .keys = {Qt::Key_Escape},
            .run = [this] { emit closed(); }};
}

QTabWidget* Page::newTabs(const char* name)
{
    auto* tabs = new QTabWidget;
    tabs->setObjectName(QLatin1String(name));
    tabs->setFocusPolicy(Qt::TabFocus);

    const auto turn = [tabs](int step) {
        int index = tabs->currentIndex();
        do
            index = (index + step + tabs->count()) % tabs->count();
        while (!tabs->isTabVisible(index));
        tabs->setCurrentIndex(index);
    };
    actions_->addAll(
        HelpTopic::Window,
        {{.name = "turnTab",
          .help = [] { return tr("Go to the next tab beside the board"); },
          .keys = standardKeys(QKeySequence::NextChild),
          .run = [turn] { turn(1); }},
         {.name = "turnTabBack", .keys = standardKeys(QKeySequence::PreviousChild), .run = [turn] { turn(-1); }}});
    return tabs;
}

void Page::display(Scene scene)
{
    scene.notation = settings_.notation();
    board_->display(std::move(scene));
}

void Page::warnAbout(const Game& game)
{
    notice_->hide();
    const Solutions& solutions = game.solutions();
    if (game.hidesRules() && (solutions.settled || !game.puzzle().rules->plan().unread.empty())) {
        notice_->tell(Notice::Tone::Information, [rules = game.puzzle().rules, trusted = game.trustsRules(),
                                                  answered = game.hasAnswer()] {
            if (trusted)
                return tr("Pas a Pas has not recognised all of this puzzle's rules. Hints use just those that it has, "
                          "and your "
                          "digits are checked against the setter's solution.");
            //: %1 says which rules.
            return (answered ? tr("%1 There are no hints, but your digits are checked against the setter's solution.")
                             : tr("%1 You can play it, but there are no hints, and nothing is checked."))
                .arg(Kinds::unread(rules->plan()));
        });
        return;
    }
    if (!solutions.none() && !solutions.several())
        return;
    notice_->tell(Notice::Tone::Problem, [none = solutions.none()] {
        return none ? tr("This puzzle has no solution: one of its givens must be wrong. You can still watch the solver "
                         "find that out.")
                    : tr("This puzzle has more than one solution: a given may be missing or mistyped. You can still "
                         "play it, or watch the solver.");
    });
}

void Page::showEvent(QShowEvent* event)
{
    Panel::showEvent(event);
    actions_->setActive(true);
    board_->setFocus();
}

void Page::hideEvent(QHideEvent* event)
{
    Panel::hideEvent(event);
    actions_->setActive(false);
}

} // namespace pasapas
