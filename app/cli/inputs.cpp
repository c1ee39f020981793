#include "app/cli/inputs.h"

#include "core/formats/puzzle_reader.h"

#include <QFileInfo>

#include <fstream>
#include <iostream>
#include <sstream>

namespace pasapas::cli {
namespace {

/// The records of files, typed puzzles and standard input, one after the other.
class Inputs {
    Q_DECLARE_TR_FUNCTIONS(Inputs)

public:
    using Answer = std::function<void(const Sheet&, Report&)>;

    Inputs(const Arguments& arguments, const Answer& answer, bool marksUnreadable)
        : names_(arguments.inputs().isEmpty() ? QStringList{QStringLiteral("-")} : arguments.inputs()),
          answer_(answer),
          marksUnreadable_(marksUnreadable)
    {
    }

    Job next()
    {
        for (;;) {
            if (!reader_) {
                if (names_.isEmpty())
                    return {};
                if (const QString problem = open(names_.takeFirst()); !problem.isEmpty())
                    return failure(problem, false);
            }
            if (auto reading = reader_->next()) {
                whenEmpty_.clear();
                if (auto* sheet = std::get_if<Sheet>(&*reading))
                    return [this, read = std::move(*sheet)](Report& report) { answer_(read, report); };
                return failure(std::get<ReadError>(*reading).message(), marksUnreadable_);
            }
            reader_.reset();
            if (!whenEmpty_.isEmpty())
                return failure(whenEmpty_, false);
        }
    }

private:
    /// Returns the problem, if there is one.
    QString open(const QString& name)
    {
        const QFileInfo file(name);
        label_ = name;
        whenEmpty_ = tr("There is no puzzle in it.");
        if (name == u"-") {
            label_ = tr("standard input");
            stream_.reset();
        } else if (file.isDir()) {
            return tr("It is a folder, not a file.");
        } else if (file.exists()) {
            stream_ = std::make_unique<std::ifstream>(file.filesystemFilePath(), std::ios::binary);
            if (!*stream_)
                return tr("The file may not be read.");
        } else {
            stream_ = std::make_unique<std::istringstream>(name.toStdString());
            whenEmpty_ = tr("There is no such file, and it is not a puzzle either.");
        }
        reader_ = std::make_unique<PuzzleReader>(stream_ ? *stream_ : std::cin);
        return {};
    }

    Job failure(const QString& problem, bool isRecord) const
    {
        return [message = label_ + QStringLiteral(": ") + problem, isRecord](Report& report) {
            if (isRecord)
                report.print("unreadable");
            report.remark(message, Exit::BadInput);
        };
    }

    QStringList names_;
    const Answer& answer_;
    bool marksUnreadable_;
    QString label_;
    QString whenEmpty_;
    std::unique_ptr<std::istream> stream_;
    std::unique_ptr<PuzzleReader> reader_;
};

} // namespace

Exit forEachPuzzle(const Arguments& arguments, const std::function<void(const Sheet&, Report&)>& answer,
                   bool marksUnreadable)
{
    Inputs inputs(arguments, answer, marksUnreadable);
    return runJobs(arguments.threads(), [&inputs] { return inputs.next(); });
}

Position positionOf(const Sheet& sheet)
{
    return sheet.position(findSolutions(sheet.puzzle.start()).unique());
}

bool printUnlessUnique(const Solutions& solutions, Report& report)
{
    if (solutions.unique())
        return false;
    report.print(solutions.none() ? "no-solution" : "multiple-solutions");
    report.raise(Exit::NotOneSolution);
    return true;
}

void remarkUnlessUnique(const Solutions& solutions, Report& report)
{
    if (!solutions.unique())
        report.remark(solutions.none() ? Cli::tr("The puzzle has no solution.")
                                       : Cli::tr("The puzzle has more than one solution."),
                      Exit::NotOneSolution);
}

} // namespace pasapas::cli
