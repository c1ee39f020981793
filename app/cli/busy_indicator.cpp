#include "app/cli/busy_indicator.h"

#include "app/cli/command.h"
#include "app/cli/terminal.h"

#include <condition_variable>
#include <utility>

namespace pasapas::cli {

BusyIndicator::BusyIndicator()
{
    if (isTerminal(stderr))
        thread_ = std::jthread([this](const std::stop_token& over) { show(over); });
}

std::unique_lock<std::mutex> BusyIndicator::hide()
{
    std::unique_lock lock(mutex_);
    quietSince_ = std::chrono::steady_clock::now();
    if (std::exchange(shown_, false))
        showProgress({});
    return lock;
}

void BusyIndicator::show(const std::stop_token& over)
{
    using namespace std::chrono_literals;
    std::unique_lock lock(mutex_);
    std::condition_variable_any sleeper;
    unsigned seen = progressLines;
    while (!sleeper.wait_for(lock, over, 250ms, [&over] { return over.stop_requested(); })) {
        const auto now = std::chrono::steady_clock::now();
        // A command that shows a progress of its own has the line to itself.
        if (working_ == 0 || seen != progressLines)
            quietSince_ = now;
        if (const auto seconds = (now - quietSince_) / 1s; seconds > 0) {
            showProgress(Cli::tr("Still working, after %1 s. Ctrl+C stops it.").arg(seconds).toStdString());
            shown_ = true;
        }
        seen = progressLines;
    }
    if (shown_)
        showProgress({});
}

} // namespace pasapas::cli
