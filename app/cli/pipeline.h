#pragma once

#include "app/cli/command.h"
#include "core/board/cell.h"

#include <functional>
#include <string>

namespace pasapas::cli {

class Pipeline;

/// What one job prints. It appears after the reports of all the jobs before it.
class Report {
public:
    Report(Pipeline& pipeline, std::uint64_t ticket) : pipeline_(&pipeline), ticket_(ticket) {}

    /// These two and remark() let no control character through, since their text may quote the input.
    void print(std::string_view line);
    /// Text that has its own line ends.
    void write(std::string_view text);
    /// A line wholly of our own words, which may have colours.
    void printStyled(std::string_view line);
    /// A message for standard error, and the least that the exit status will be.
    void remark(const QString& message, Exit status);
    /// Prints what there is so far, once it is this job's turn, which it may wait for.
    void flush();
    Exit status() const { return status_; }
    void raise(Exit status) { status_ = std::max(status_, status); }

    /// Of the record being answered, from 1, over all the inputs.
    std::int64_t number = 0;
    /// Its cells that were hard to read, if it comes from a picture.
    CellSet doubts;

private:
    friend class Pipeline;

    Pipeline* pipeline_;
    std::uint64_t ticket_;
    std::string output_;
    std::string messages_;
    Exit status_ = Exit::Done;
};

using Job = std::function<void(Report&)>;

/// Runs jobs on several threads until `nextJob` returns an empty one, and prints their reports in order.
Exit runJobs(int threads, const std::function<Job()>& nextJob);

/// Writes a message to standard error at once.
void complain(const QString& message);

} // namespace pasapas::cli
