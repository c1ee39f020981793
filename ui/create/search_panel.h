#pragma once

#include "core/board/puzzle.h"
#include "core/game/job.h"
#include "ui/common/panel.h"

#include <QTimer>

class QCheckBox;

namespace pasapas {

class BoardWidget;

/// Runs the exhaustive search on every core, and lists the puzzles as they are found.
class SearchPanel final : public Panel {
    Q_OBJECT

public:
    static constexpr int listLimit = 1000;

    explicit SearchPanel(const BoardWidget& board);

    /// A search, and what it found, last as long as the solution stays the same. `givens` is how many
    /// the puzzle has now.
    void setSolution(const Puzzle& solved, int givens);

signals:
    void chosen(const pasapas::Puzzle& puzzle);

private:
    struct Progress;

    void render() override;
    void start();
    void listNew();

    const BoardWidget& board_;
    Puzzle solved_;
    std::shared_ptr<Progress> progress_;
    bool complete_ = false;
    Job job_;
    QTimer tick_;
    QLabel* question_;
    QSpinBox* clues_;
    QToolButton* start_;
    QCheckBox* keep_;
    QLabel* outcome_;
    QListWidget* list_;
};

} // namespace pasapas
