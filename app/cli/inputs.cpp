#include "app/cli/inputs.h"

#include "core/explain/kinds.h"
#include "core/formats/puzzle_reader.h"
#include "core/game/sheets.h"

#include <QFileInfo>

#include <atomic>
#include <chrono>
#include <fstream>
#include <iostream>
#include <sstream>
#include <utility>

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
                    return failure(problem);
            }
            if (auto reading = reader_->next()) {
                whenEmpty_.clear();
                return batchFrom(std::move(*reading));
            }
            reader_.reset();
            if (!whenEmpty_.isEmpty())
                return failure(whenEmpty_);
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
        reader_ = std::make_unique<PuzzleReader>(stream_ ? *stream_ : std::cin, readSavedGame);
        return {};
    }

    Job failure(const QString& problem) const
    {
        return [message = label_ + QStringLiteral(": ") + problem](Report& report) {
            report.remark(message, Exit::BadInput);
        };
    }

    /// Quick answers go in batches, because a write to a pipe costs more than solving a puzzle.
    Job batchFrom(Reading first)
    {
        std::vector<Reading> batch;
        const std::size_t size = batchSize_;
        batch.reserve(size);
        for (std::optional<Reading> reading = std::move(first); reading;
             reading = batch.size() < size ? reader_->nextAtHand() : std::nullopt)
            batch.push_back(std::move(*reading));
        const std::int64_t before = std::exchange(count_, count_ + std::ssize(batch));
        return [this, size, before, label = label_, readings = std::move(batch)](Report& report) {
            const auto began = std::chrono::steady_clock::now();
            report.number = before;
            for (const Reading& reading : readings) {
                ++report.number;
                answer(reading, label, report);
            }
            constexpr std::size_t largest = 128;
            const bool quick = std::chrono::steady_clock::now() - began < std::chrono::milliseconds(2);
            batchSize_ = quick ? std::min(2 * size, largest) : (size + 1) / 2;
        };
    }

    void answer(const Reading& reading, const QString& label, Report& report) const
    {
        const auto* sheet = std::get_if<Sheet>(&reading);
        const QString prefix = label + QStringLiteral(": ");
        if (sheet != nullptr && sheet->puzzle.rules->plan().unread.empty()) {
            const Exit before = report.status();
            answer_(*sheet, report);
            if (!sheet->puzzle.rules->plan().annex.empty() &&
                ((before < report.status() && report.status() == Exit::NotOneSolution) ||
                 mayHideRules(sheet->puzzle, findSolutionsQuickly(sheet->puzzle.start()))))
                report.remark(prefix + Kinds::unread(sheet->puzzle.rules->plan()), Exit::NotOneSolution);
            return;
        }
        if (marksUnreadable_)
            report.print("unreadable");
        report.remark(prefix + (sheet != nullptr ? Kinds::unread(sheet->puzzle.rules->plan())
                                                 : std::get<ReadError>(reading).message()),
                      Exit::BadInput);
    }

    QStringList names_;
    const Answer& answer_;
    bool marksUnreadable_;
    QString label_;
    QString whenEmpty_;
    std::atomic<std::size_t> batchSize_ = 1;
    std::int64_t count_ = 0;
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

} // namespace pasapas::cli
