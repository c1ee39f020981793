#pragma once

#include "core/game/game.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonObject>

namespace pasapas {

/// A move as the game file has it.
QJsonObject toJson(const Move& move, const Rules& rules);

/// Replays saved moves onto a game, refusing any that the game could not have made.
class MoveReader {
public:
    explicit MoveReader(Game& game);

    bool replay(const QJsonObject& move);
    /// Only a removal that is true can have been shown.
    bool recall(const QJsonArray& saved);
    bool recallSlips(const QJsonArray& saved);

private:
    Marks marks(Cell cell, const QJsonObject& saved);
    void readPen(Cell cell, const QJsonObject& saved, Marks& marks);
    int colour(const QJsonValue& saved);
    DrawnLink link(Cell cell, const QJsonArray& saved);
    QJsonArray list(const QJsonValue& saved);
    DigitSet digits(const QJsonValue& saved);
    Digit digit(const QJsonValue& saved);

    Game& game_;
    CellSet open_; ///< The cells that are no givens at the start.
    QHash<QString, Cell> cells_;
    bool sound_ = true;
};

} // namespace pasapas
