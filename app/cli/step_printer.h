#pragma once

#include "app/cli/pipeline.h"
#include "core/explain/explanation.h"
#include "core/search/solver.h"

#include <QJsonObject>

#include <set>

namespace pasapas::cli {

QJsonArray candidateArray(const Rules& rules, std::span<const Candidate> candidates);
std::string jsonLine(const QJsonObject& record);

/// Prints the steps of one puzzle and their result, as sentences or as JSON records.
class StepPrinter {
public:
    StepPrinter(const Arguments& arguments, const Position& start, GuessReason guesses, Report& report);

    static Option jsonOption();
    /// Sentences for a terminal or a script, with no colour.
    static std::string plain(const Text& text);

    /// From then on those techniques are told briefly, and the others are marked as new.
    void setKnown(std::set<Technique> known) { known_ = std::move(known); }

    /// Prints a step and takes it.
    void follow(const Event& event);
    /// Prints a step and stays where it is.
    void show(const Event& event);
    /// The closing record: its key for scripts, and a sentence, which may be empty, for people.
    void close(const char* result, const QString& sentence, QJsonObject more = {});
    /// Closes where the player has written a wrong digit, or struck a right one.
    void closeAtMistake(const CellSet& cells);
    /// Closes a solve that has filled the grid.
    void closeSolved();
    /// Closes where no more can be proved: the grid is full, or it has no solution, or several.
    void closeWhereLogicEnds(const Solutions& solutions);

private:
    bool isNew(const Event& event) const;
    QJsonObject record(const Event& event, const Explanation& told) const;
    std::string styled(const Text& text) const;

    Trail trail_;
    Voice voice_;
    std::optional<std::set<Technique>> known_;
    Report& report_;
    bool json_;
    bool colour_;
    int number_ = 0;
};

} // namespace pasapas::cli
