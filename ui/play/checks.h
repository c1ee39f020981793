#pragma once

#include "core/game/session.h"
#include "ui/common/notice.h"
#include "ui/common/settings.h"

namespace pasapas {

/// Tells whether the player's digits are right, when asked.
class Checks final : public QObject {
    Q_OBJECT

public:
    Checks(Session& session, const Settings& settings, Notice& verdict, QObject* parent);

    void checkCell(std::optional<Cell> cell);
    void checkAll();
    /// Writes what the solution has there, which counts as a hint.
    void showCell(std::optional<Cell> cell);
    /// The cells to mark: those found wrong, for as long as their digit stays, or all if the settings say so.
    CellSet shownWrong() const;

private:
    Session& session_;
    const Settings& settings_;
    Notice& verdict_;
    std::vector<std::pair<Cell, char>> found_;
};

} // namespace pasapas
