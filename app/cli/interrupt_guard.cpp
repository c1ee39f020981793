#include "app/cli/interrupt_guard.h"

#include "app/cli/terminal.h"

#include <atomic>
#include <condition_variable>
#include <csignal>
#include <cstdio>
#include <mutex>

namespace pasapas::cli {
namespace {

std::atomic<bool> signalled = false;

void noteSignal(int signal)
{
    // A second one ends the program, in case it is waiting for input.
    signalled = true;
    std::signal(signal, SIG_DFL);
}

} // namespace

InterruptGuard::InterruptGuard(Wording progress)
    : progress_(std::move(progress)), thread_([this](const std::stop_token& over) { watch(over); })
{
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, noteSignal);
    // It came during earlier work, which was over before anyone looked.
    if (signalled)
        stop_.request_stop();
}

void InterruptGuard::watch(const std::stop_token& over)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any sleeper;
    while (!sleeper.wait_for(lock, over, std::chrono::milliseconds(200), [&over] { return over.stop_requested(); })) {
        if (signalled)
            stop_.request_stop();
        showProgress(progress_().toStdString());
    }
    showProgress({});
}

} // namespace pasapas::cli
