#include "ui/library/board_list_model.h"

#include "ui/common/clock_text.h"

namespace pasapas {

QVariant BoardListModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::DisplayRole)
        return titleOf(index.row());
    if (role == Qt::AccessibleDescriptionRole)
        return detailOf(index.row());
    return {};
}

QString BoardListModel::progressOf(const GameStore::Listed& game)
{
    if (game.solved)
        //: %1 reads "04:12".
        return tr("✓ Solved in %1").arg(clockText(game.record.played));
    return tr("%n cell(s) to go", nullptr, game.puzzle.rules->cellCount() - game.grid.filled().size());
}

} // namespace pasapas
