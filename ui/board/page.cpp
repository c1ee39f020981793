#include "ui/board/page.h"

#include "core/game/sheets.h"
#include "core/setter/unavoidable.h"

#include <QTabWidget>

namespace pasapas {
namespace {

/// Gives the board all the height that its controls leave, and the column beside it the rest of the width.
class PageLayout : public QLayout {
    Q_DISABLE_COPY_MOVE(PageLayout)

public:
    PageLayout(QWidget* page, BoardWidget* board, QLayout* below, QLayout* beside) : QLayout(page), board_(board)
    {
        addWidget(board);
        for (QLayout* part : {below, beside}) {
            addChildLayout(part);
            items_.append(part);
        }
    }
    ~PageLayout() override { qDeleteAll(std::exchange(items_, {})); }

    void addItem(QLayoutItem* item) override { items_.append(item); }
    int count() const override { return static_cast<int>(items_.size()); }
    QLayoutItem* itemAt(int index) const override { return items_.value(index); }
    QLayoutItem* takeAt(int index) override { return index < count() ? items_.takeAt(index) : nullptr; }

    QSize sizeHint() const override { return minimumSize(); }
    QSize minimumSize() const override
    {
        if (count() < 3)
            return {};
        const QSize controls = items_[1]->minimumSize();
        const int left = std::max(board_->minimumWidth(), controls.width() + leastGutter);
        return {2 * margin + left + gap + std::max(leastColumn, items_[2]->minimumSize().width()),
                2 * margin + board_->minimumHeight() + controls.height()};
    }

    void setGeometry(const QRect& rect) override
    {
        QLayout::setGeometry(rect);
        if (count() < 3)
            return;
        const QRect room = rect.adjusted(margin, 2, -margin, -margin);
        const QSize controls(items_[1]->minimumSize().width(), items_[1]->sizeHint().height());
        const int column = std::max({leastColumn, items_[2]->minimumSize().width(), room.width() * 2 / 5});
        // The same room under the board on every page, so that it stays put when the page changes.
        const int under = std::max(controls.height(), board_->fontMetrics().height() * 4 + 28);
        const int side = std::min(room.height() - under - spacing, room.width() - gap - column);
        const QRect grid = BoardGeometry(*board_->scene().rules, QRectF(0, 0, side, side), board_->devicePixelRatioF())
                               .grid()
                               .toAlignedRect();
        const int controlsWidth = std::max(grid.width(), controls.width());
        const int left = grid.left() + controlsWidth;
        const int width = std::min(room.width() - left - gap, std::max(column, side * 13 / 10));
        const int x = room.left() + (room.width() - left - gap - width) / 2;

        board_->setGeometry(x + (controlsWidth - grid.width()) / 2, room.top(), side, side);
        items_[1]->setGeometry({x + grid.left(), room.top() + side + spacing, controlsWidth, controls.height()});
        const int top = room.top() + margin;
        items_[2]->setGeometry({x + left + gap, top, width, room.bottom() - top + 1});
    }

private:
    static constexpr int margin = 12;
    static constexpr int spacing = 4;
    static constexpr int gap = 26;
    static constexpr int leastGutter = 24;
    static constexpr int leastColumn = 380;

    BoardWidget* board_;
    QList<QLayoutItem*> items_;
};

} // namespace

Page::Page(Settings& settings, const char* boardName, bool selectable)
    : settings_(settings),
      board_(new BoardWidget(boardName, selectable)),
      notice_(new Notice("notice")),
      below_(new QVBoxLayout),
      beside_(new QVBoxLayout),
      actions_(new ActionTable(this, settings))
{
    new PageLayout(this, board_, below_, beside_);
    below_->setSpacing(6);
    beside_->setSpacing(10);
    beside_->addWidget(notice_);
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

void Page::warnAbout(const Solutions& solutions)
{
    notice_->hide();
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
