#pragma once

#include "app/cli/pipeline.h"
#include "core/explain/explanation.h"
#include "core/search/solver.h"

#include <QJsonObject>

namespace pasapas::cli {

/// Prints the steps of one puzzle and their result, as sentences or as JSON records.
class StepPrinter {
public:
    StepPrinter(const Arguments& arguments, const Position& start, GuessReason guesses, Report& report);

    static Option jsonOption();
    /// Sentences for a terminal or a script, with no colour.
    static std::string plain(const Text& text);

    /// Prints a step and takes it.
    void follow(const Event& event);
    /// Prints a step and stays where it is.
    void show(const Event& event);
    /// The closing record: its key for scripts, and a sentence, which may be empty, for people.
    void close(const char* result, const QString& sentence, QJsonObject more = {});
    /// Closes a solve that has filled the grid.
    void closeSolved();
    /// Closes where no more can be proved: the grid is full, or it has no solution, or several.
    void closeWhereLogicEnds(const Solutions& solutions);

private:
    QJsonObject record(const Event& event, const Explanation& told) const;
    std::string styled(const Text& text) const;

    Trail trail_;
    Voice voice_;
    Report& report_;
    bool json_;
    bool colour_;
    int number_ = 0;
};

} // namespace pasapas::cli
