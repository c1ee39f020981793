#pragma once

#include "core/explain/explanation.h"
#include "core/game/job.h"
#include "ui/common/notice.h"
#include "ui/common/panel.h"
#include "ui/paint/scene.h"

namespace pasapas {

/// A tab of the Create page. It studies the puzzle in the background, starting only while it is in view.
class Tool : public Panel {
    Q_OBJECT

public:
    virtual QString title() const = 0;
    virtual bool suits(const Puzzle& /*puzzle*/) const { return true; }
    /// Adds what it has found to the board.
    virtual void decorate(Scene& scene) const;
    /// Whether the board is given over to a proof, and is not the draft's.
    virtual bool showsProof() const;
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

    /// Starts on the puzzle as it now is.
    virtual void study() = 0;
    /// Drops what was found, when a study is cancelled or the puzzle changes out of view.
    virtual void forget() = 0;
    /// Shows the job's progress, with its Cancel button.
    void addBusyBar(Wording wording);
    /// Another tool within this one, which is hidden whenever the puzzle changes. While it shows, it has the board.
    void addPart(Tool* part);
    const Tool* shownPart() const;
    bool stopped() const { return stopped_; }
    /// What to say with no finding: the study was stopped, or the puzzle has no givens yet, or no solution.
    Explanation nothingToStudy() const;

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    const Puzzle& puzzle() const { return puzzle_; }
    const Rules& rules() const { return *puzzle_.rules; }

    Notation notation() const { return notation_; }
    QVBoxLayout& column() const { return *column_; }
    Job& job() { return job_; }

private:
    Puzzle puzzle_;
    Notation notation_{};
    bool stale_ = true;
    bool stopped_ = false;
    std::vector<Tool*> parts_;
    QVBoxLayout* column_;
    Job job_;
};

} // namespace pasapas
