#include "core/game/stuck.h"

namespace pasapas {
namespace {

using namespace Qt::StringLiterals;

std::optional<Position> positionSaved(const Game& game, const QJsonObject& saved)
{
    const Grid& solution = game.solutions().first;
    const auto grid = Grid::fromLine(game.rules(), saved["cells"_L1].toString().toStdString());
    if (!grid || !grid->filled().contains(game.puzzle().givens.filled()))
        return std::nullopt;
    for (const Cell cell : grid->filled())
        if (!solution.holds({cell, (*grid)[cell]}))
            return std::nullopt;
    Position position = game.puzzle().positionOf(*grid, true);
    for (const auto& item : saved["removed"_L1].toArray()) {
        const auto cell = game.rules().cellNamed(item.toArray().at(0).toString().toStdString());
        const int digit = item.toArray().at(1).toInt();
        if (!cell || digit < 1 || digit > game.rules().digits().size() || solution.holds({*cell, Digit(digit)}))
            return std::nullopt;
        position.remove({*cell, Digit(digit)});
    }
    return position;
}

} // namespace

void noteStuck(Game& game, Technique technique, const Position& position)
{
    constexpr std::size_t mostKept = 5;
    if (!game.solutions().unique() || !game.seesAll() || stuckOn(game, technique).size() >= mostKept)
        return;
    const Position plain = game.puzzle().positionOf(position.grid());
    QJsonArray removed;
    for (const Cell cell : plain.emptyCells())
        for (const Digit digit : plain.candidates(cell) - position.candidates(cell))
            removed.append(QJsonArray{QString::fromStdString(game.rules().nameOf(cell)), digit.value()});
    const QJsonObject saved{{u"technique"_s, QString::fromUtf8(keyOf(technique))},
                            {u"cells"_s, QString::fromStdString(position.grid().line())},
                            {u"removed"_s, removed}};
    if (!game.record().stuck.contains(saved))
        game.record().stuck.append(saved);
}

std::vector<Position> stuckOn(const Game& game, Technique technique)
{
    std::vector<Position> positions;
    for (const auto& item : game.solutions().unique() ? game.record().stuck : QJsonArray())
        if (const QJsonObject saved = item.toObject(); saved["technique"_L1] == QString::fromUtf8(keyOf(technique)))
            if (auto position = positionSaved(game, saved))
                positions.push_back(std::move(*position));
    return positions;
}

} // namespace pasapas
