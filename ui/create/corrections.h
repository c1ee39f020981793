#pragma once

#include "core/scan/scan.h"
#include "ui/create/pen.h"

namespace pasapas {

/// What was read from a picture, as a person corrects it. A cell that they correct is no longer in doubt.
class Corrections {
public:
    explicit Corrections(Scan scan) : steps_{std::move(scan)}, pen_(kinds::cage, plan().size) {}

    const Scan& scan() const { return steps_.back(); }
    /// It may have a flaw.
    const Plan& plan() const { return scan().draft ? *scan().draft : scan().sheet.puzzle.rules->plan(); }
    bool canUndo() const { return steps_.size() > 1; }
    void undo() { steps_.pop_back(); }

    /// With another reading of it.
    void replace(Scan scan) { steps_.push_back(std::move(scan)); }
    /// With no digit, it erases the cell's digit or else its notes.
    void write(Cell cell, std::optional<Digit> digit, bool given);
    void setGivens(const Grid& givens);

    /// Makes a cage of those cells, and takes them from any others. A total stays with the cell that it is printed in.
    void drawCage(const Pen::Trace& trace);
    /// One more figure of the total of those cells, or of the cage around one.
    void typeTotal(const Pen::Trace& trace, int figure);
    void eraseCages(const CellSet& cells);
    /// The selection has changed, so the next figure begins a total.
    void lift() { pen_.lift(); }

    /// Counting from 0.
    int regionOf(Cell cell) const;
    void setRegion(const CellSet& cells, int region);
    void switchDiagonals();

private:
    Scan& nextStep(const CellSet& corrected);
    void setPlan(const Plan& changed, const CellSet& corrected);

    std::vector<Scan> steps_;
    Pen pen_;
};

} // namespace pasapas
