#pragma once

#include "ui/print/paper.h"
#include "ui/print/printout.h"

namespace pasapas {

// Each kind of page has its own file. What is laid out must outlive the painting.

struct FigureLayout {
    int perPage = 1;
    QString heading{};
    bool coordinates = false;
    bool nameLine = false;
};

/// Boards in rows and columns.
void layOutFigures(Paper& paper, const std::vector<Printout::Figure>& figures, const FigureLayout& layout,
                   const std::stop_token& stop);

/// One on a page.
void layOutExercises(Paper& paper, const std::vector<ExerciseSheet>& sheets, const QString& heading, bool nameLine);

/// Each step's board beside its words, under a heading and a line that names the methods.
void layOutSteps(Paper& paper, const std::vector<WorkedStep>& steps, const QString& heading, const QString& methods,
                 const std::stop_token& stop);

} // namespace pasapas
