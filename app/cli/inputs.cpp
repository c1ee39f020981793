#include "app/cli/inputs.h"

#include "app/cli/sources.h"
#include "core/explain/kinds.h"

#include <atomic>
#include <chrono>
#include <utility>

namespace pasapas::cli {
namespace {

/// Makes jobs of the records.
class Inputs {
    Q_DECLARE_TR_FUNCTIONS(Inputs)

public:
    using Answer = std::function<void(const Sheet&, Report&)>;

    Inputs(const Arguments& arguments, const Answer& answer, bool marksUnreadable)
        : sources_(arguments.inputs(), arguments.has("fetch")),
          answer_(answer),
          marksUnreadable_(marksUnreadable),
          takesUnreadRules_(arguments.takesUnreadRules())
    {
    }

    Job next()
    {
        auto found = sources_.next();
        if (!found)
            return {};
        if (auto* record = std::get_if<Sources::Record>(&*found))
            return batchFrom(std::move(record->reading), record->doubts);
        return [message = sources_.label() + QStringLiteral(": ") + std::get<Sources::Problem>(*found)](
                   Report& report) { report.remark(message, Exit::BadInput); };
    }

private:
    static QString doubted(const CellSet& cells, const Reading& reading)
    {
        QStringList names;
        for (const Cell cell : cells)
            names << QString::fromStdString(std::get<Sheet>(reading).puzzle.rules->nameOf(cell));
        return tr("Check these cells against the picture: %1.").arg(names.join(QStringLiteral(", ")));
    }

    /// Quick answers go in batches, because a write to a pipe costs more than solving a puzzle.
    Job batchFrom(Reading first, const CellSet& doubts)
    {
        std::vector<Reading> batch;
        const std::size_t size = batchSize_;
        batch.reserve(size);
        for (std::optional<Reading> reading = std::move(first); reading;
             reading = batch.size() < size ? sources_.nextAtHand() : std::nullopt)
            batch.push_back(std::move(*reading));
        const std::int64_t before = std::exchange(count_, count_ + std::ssize(batch));
        return [this, size, before, doubts, label = sources_.label(), readings = std::move(batch)](Report& report) {
            const auto began = std::chrono::steady_clock::now();
            report.number = before;
            report.doubts = doubts;
            if (!doubts.empty())
                report.remark(label + QStringLiteral(": ") + doubted(doubts, readings.front()), Exit::Done);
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
        if (sheet != nullptr && sheet->titleLost)
            report.remark(prefix + Sheet::titleLostMessage(), Exit::Done);
        if (sheet != nullptr && takesUnreadRules_) {
            answer_(*sheet, report);
            return;
        }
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

    Sources sources_;
    const Answer& answer_;
    bool marksUnreadable_;
    bool takesUnreadRules_;
    std::atomic<std::size_t> batchSize_ = 1;
    std::int64_t count_ = 0;
};

} // namespace

Exit forEachPuzzle(const Arguments& arguments, const std::function<void(const Sheet&, Report&)>& answer,
                   bool marksUnreadable)
{
    Inputs inputs(arguments, answer, marksUnreadable);
    return runJobs(arguments.threads(), [&inputs] { return inputs.next(); });
}

} // namespace pasapas::cli
