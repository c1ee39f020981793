#pragma once

#include "core/explain/explanation.h"
#include "ui/common/job.h"
#include "ui/common/panel.h"
#include "ui/paint/scene.h"

namespace pasapas {

/// A tab of the Create page. It studies the puzzle in the background, and only while it is in view.
class Tool : public Panel {
    Q_OBJECT

public:
    virtual QString title() const = 0;
    virtual bool suits(const Puzzle& /*puzzle*/) const { return true; }
    /// Adds what it has found to the board.
    virtual void decorate(Scene& /*scene*/) const {}
    void setPuzzle(const Puzzle& puzzle, Notation notation);

signals:
    void changed();
    void pointed(const pasapas::CellSet& cells);
    void edited(const pasapas::Puzzle& puzzle);
    /// After an edit that moved the givens: where each cell's came from.
    void moved(const std::vector<pasapas::Cell>& origins);
    void saveRequested(const QString& kind, const QString& suffix, const QString& text);

protected:
    Tool();

    /// Forgets what was found, and starts on the puzzle as it now is.
    virtual void study() = 0;
    /// What to say where the tool needs a solution and the puzzle has none, or no givens yet.
    Explanation nothingToStudy() const;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    const Puzzle& puzzle() const { return puzzle_; }
    const Rules& rules() const { return *puzzle_.rules; }
    bool isBlank() const { return puzzle_.givens.filled().empty() && rules().plan().cages.empty(); }
    Notation notation() const { return notation_; }
    QVBoxLayout& column() const { return *column_; }
    Job& job() { return job_; }

private:
    Puzzle puzzle_;
    Notation notation_{};
    bool stale_ = true;
    QVBoxLayout* column_;
    Job job_;
};

} // namespace pasapas
