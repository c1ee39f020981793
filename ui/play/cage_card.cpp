#include "ui/play/cage_card.h"

#include "core/explain/composer.h"
#include "ui/common/panel.h"
#include "ui/paint/theme.h"

#include <QKeyEvent>
#include <QListWidget>

namespace pasapas {

CageCard::CageCard(Session& session) : StepCard("cageCard"), session_(session), list_(newListWidget("combinations"))
{
    list_->setFlow(QListView::LeftToRight);
    list_->setWrapping(true);
    list_->setResizeMode(QListView::Adjust);
    list_->setTextElideMode(Qt::ElideNone);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setFocusPolicy(Qt::TabFocus);
    list_->viewport()->setCursor(Qt::PointingHandCursor);
    list_->installEventFilter(this);
    footer().addWidget(list_);
    connect(list_, &QListWidget::clicked, this, [this](const QModelIndex& index) {
        toggle(index.row());
        list_->clearSelection();
    });
    hide();
}

void CageCard::describe(const CellSet& cells, Notation notation)
{
    const Game& game = session_.game();
    const auto cage = cageHolding(game.rules(), cells);
    if (kinds::cagesOf(game.rules().plan()).empty() || (!cage && cells.size() < 2)) {
        hide();
        return;
    }
    const bool open = cage && !game.grid().filled().contains(cage->cells);
    cage_ = open ? cage : std::nullopt;
    combinations_ = open ? combinationsLeft(game, *cage) : std::vector<Combination>();
    Explanation told{.title = cage ? tr("Cage of %1").arg(cage->total) : tr("Sum of the selection")};
    if (cells.size() > 1 && (!cage || cells != cage->cells))
        told.text = sumText(game, cells, notation);
    if (cage) {
        told.remark = tr("%n cell(s)", nullptr, cage->cells.size());
        told.text += combinationsText(notation);
    }
    listCombinations();
    display(told, game.rules());
    show();
}

Text CageCard::sumText(const Game& game, const CellSet& cells, Notation notation)
{
    constexpr int mostToName = 4;
    const auto [known, unknown] = sumOf(game, cells);
    const QString pattern =
        unknown.empty() ? tr("The selected cells add up to {total}.")
        : known == 0 ? tr("The sum of the selected cells is not known yet. Select whole cages to add up their totals.")
        : unknown.size() <= mostToName
            ? tr("The selected cells add up to {total}, plus whatever goes in {cells}.")
            : tr("The selected cells add up to {total}, plus whatever goes in %n of them.", nullptr, unknown.size());
    return Composer(game.rules(), notation).sentence(pattern, {{"total", known}, {"cells", unknown}});
}

Text CageCard::combinationsText(Notation notation) const
{
    const Game& game = session_.game();
    if (!cage_)
        return Text(tr("This cage is full."));
    int left = 0;
    DigitSet common = game.rules().digits();
    for (const Combination& combination : combinations_)
        if (!combination.struck) {
            ++left;
            common &= combination.digits;
        }
    if (left == 0)
        return Text(combinations_.empty() ? tr("No combination fits this cage, so a digit or a note must be wrong.")
                                          : tr("You have struck every combination. Click one to bring it back."));
    for (const Cell cell : cage_->cells& game.grid().filled())
        common.erase(game.grid()[cell]);
    Text text(tr("%n combination(s) left. Click one to strike it.", nullptr, left));
    if (left > 1 && !common.empty())
        text += Composer(game.rules(), notation).sentence(tr("They all have {the digits}."), {{"digits", common}});
    return text;
}

void CageCard::listCombinations()
{
    // Rows are kept, so that the keyboard stays at its place when one is struck.
    const int count = static_cast<int>(combinations_.size());
    while (list_->count() > count)
        delete list_->takeItem(count);
    for (int row = 0; row < count; ++row) {
        QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        const auto [digits, struck] = combinations_[row];
        QStringList figures;
        for (const Digit digit : digits)
            figures << QString::number(digit.value());
        const QString text = figures.join(u'+');
        QFont type;
        type.setStrikeOut(struck);
        type.setBold(!struck);
        item->setText(text);
        item->setFont(type);
        item->setForeground(struck ? Theme::current().muted : Theme::current().ink);
        //: For a screen reader. %1 is a sum such as 1+5+9.
        item->setData(Qt::AccessibleTextRole, struck ? tr("%1, struck").arg(text) : text);
    }
    list_->setAccessibleName(tr("Combinations"));
    list_->setVisible(count > 0);
    fitList();
}

void CageCard::fitList()
{
    constexpr int mostLines = 4;
    if (list_->count() == 0)
        return;
    QFont bold = list_->font();
    bold.setBold(true);
    const QFontMetrics metrics(bold);
    int widest = 0;
    for (int row = 0; row < list_->count(); ++row)
        widest = std::max(widest, metrics.horizontalAdvance(list_->item(row)->text()));
    const QSize slot(widest + metrics.height() * 3 / 2, metrics.height() * 5 / 3);
    list_->setGridSize(slot);
    const QMargins rim = list_->contentsMargins();
    // A wrapping list keeps room for a scroll bar that it does not show.
    const int room = list_->width() - rim.left() - rim.right() - metrics.height();
    const int across = std::max(1, room / slot.width());
    const int lines = std::min(mostLines, (list_->count() + across - 1) / across);
    list_->setFixedHeight(lines * slot.height() + rim.top() + rim.bottom() + 2);
}

void CageCard::toggle(int row)
{
    if (cage_ && row >= 0)
        session_.act([cage = *cage_, digits = combinations_[row].digits](Game& game) {
            return game.toggleCombination(cage, digits);
        });
}

bool CageCard::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        fitList();
    if (event->type() == QEvent::FocusOut)
        list_->clearSelection();
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool strikes = key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter;
    if (strikes)
        toggle(list_->currentRow());
    return strikes;
}

} // namespace pasapas
