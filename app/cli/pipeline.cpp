#include "app/cli/pipeline.h"

#include "app/cli/busy_indicator.h"
#include "app/cli/printable.h"

#include <condition_variable>
#include <iostream>
#include <map>
#include <mutex>
#include <thread>

namespace pasapas::cli {
namespace {

/// These two bound the memory held for reports that are waiting for their turn.
constexpr std::size_t mostBufferedBytes = std::size_t{1} << 18;
constexpr std::uint64_t mostJobsAhead = 256;

std::string messageLine(const QString& message)
{
    std::string line = "pasapas-cli: ";
    appendPrintable(line, message.toStdString());
    return line + '\n';
}

} // namespace

class Pipeline {
public:
    explicit Pipeline(const std::function<Job()>& nextJob) : nextJob_(nextJob) {}

    void work()
    {
        for (;;) {
            std::unique_lock taking(takeMutex_);
            exhausted_ = exhausted_ || abandoned_;
            const Job job = exhausted_ ? Job() : nextJob_();
            if (!job) {
                exhausted_ = true;
                return;
            }
            Report report(*this, nextTicket_++);
            taking.unlock();
            busy_.during([&] { job(report); });
            finish(std::move(report));
        }
    }

    /// Waits for a long report's turn, and prints it so far.
    void drain(Report& report)
    {
        std::unique_lock lock(printMutex_);
        turnChanged_.wait(lock, [&] { return turn_ == report.ticket_; });
        print(report);
    }

    Exit status() const
    {
        if (!broken_)
            return status_;
        complain(Cli::tr("The output could not be written."));
        return Exit::BadInput;
    }

private:
    void finish(Report report)
    {
        std::unique_lock lock(printMutex_);
        const std::uint64_t ticket = report.ticket_;
        turnChanged_.wait(lock, [&] { return ticket - turn_ < mostJobsAhead; });
        waiting_.emplace(ticket, std::move(report));
        for (; !waiting_.empty() && waiting_.begin()->first == turn_; ++turn_) {
            print(waiting_.begin()->second);
            waiting_.erase(waiting_.begin());
        }
        turnChanged_.notify_all();
    }

    void print(Report& report)
    {
        const auto hushed = busy_.hide();
        if (!(std::cout << std::exchange(report.output_, {}) << std::flush))
            broken_ = true;
        if (!report.messages_.empty())
            std::cerr << std::exchange(report.messages_, {});
        status_ = std::max(status_, report.status_);
        abandoned_ = broken_ || status_ == Exit::Interrupted;
    }

    const std::function<Job()>& nextJob_;
    std::mutex takeMutex_;
    std::uint64_t nextTicket_ = 0;
    bool exhausted_ = false;

    std::mutex printMutex_;
    std::condition_variable turnChanged_;
    std::uint64_t turn_ = 0;
    std::map<std::uint64_t, Report> waiting_;
    Exit status_ = Exit::Done;
    bool broken_ = false;
    std::atomic<bool> abandoned_ = false;
    BusyIndicator busy_;
};

void Report::print(std::string_view line)
{
    appendPrintable(output_, line, '\t');
    printStyled({});
}

void Report::printStyled(std::string_view line)
{
    output_.append(line) += '\n';
    write({});
}

void Report::write(std::string_view text)
{
    appendPrintable(output_, text);
    if (output_.size() > mostBufferedBytes)
        flush();
}

void Report::flush()
{
    pipeline_->drain(*this);
}

void Report::remark(const QString& message, Exit status)
{
    messages_ += messageLine(message);
    raise(status);
}

Exit runJobs(int threads, const std::function<Job()>& nextJob)
{
    Pipeline pipeline(nextJob);
    {
        std::vector<std::jthread> helpers;
        for (int helper = 1; helper < threads; ++helper)
            helpers.emplace_back([&pipeline] { pipeline.work(); });
        pipeline.work();
    }
    return pipeline.status();
}

void complain(const QString& message)
{
    std::cerr << messageLine(message);
}

} // namespace pasapas::cli
