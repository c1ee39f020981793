#pragma once

#include "core/scan/scan.h"
#include "ui/create/draft.h"
#include "ui/create/pen.h"

namespace pasapas {

/// What was read from a picture, as a person corrects it. A cell that they correct is no longer in doubt.
class Corrections {
public:
    /// What the keys and the mouse correct.
    enum class Mode : std::uint8_t { Digits, Cages, Regions };

    explicit Corrections(Scan scan) : steps_{stepOf(std::move(scan))}, pen_(kinds::cage, plan().size) {}

    /// As it was read.
    const Scan& scan() const { return *steps_.back().scan; }
    const Draft& draft() const { return steps_.back().draft; }
    const Plan& plan() const { return draft().plan(); }
    const CellSet& doubts() const { return steps_.back().doubts; }
    bool canUndo() const { return steps_.size() > 1; }
    void undo() { steps_.pop_back(); }

    /// With another reading of it.
    void replace(Scan scan) { steps_.push_back(stepOf(std::move(scan))); }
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
    void setRegion(const CellSet& cells, int region);
    void switchDiagonals();

private:
    struct Step {
        std::shared_ptr<const Scan> scan;
        Draft draft;
        CellSet doubts;
    };

    static Step stepOf(Scan scan);
    Draft& nextStep(const CellSet& corrected);
    void setPlan(const Plan& changed, const CellSet& corrected);

    std::vector<Step> steps_;
    Pen pen_;
};

} // namespace pasapas
