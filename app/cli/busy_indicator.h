#pragma once

#include <atomic>
#include <chrono>
#include <mutex>
#include <thread>

namespace pasapas::cli {

/// On a terminal, shows that work goes on whenever it has had nothing else to show for a second.
class BusyIndicator {
public:
    BusyIndicator();

    /// Time spent outside this, such as waiting for input, is not work.
    template <typename Work>
    void during(const Work& work)
    {
        ++working_;
        work();
        --working_;
    }

    /// Rubs the line out, and keeps it away while the lock is held.
    [[nodiscard]] std::unique_lock<std::mutex> hide();

private:
    void show(const std::stop_token& over);

    std::atomic<int> working_ = 0;
    std::mutex mutex_;
    std::chrono::steady_clock::time_point quietSince_ = std::chrono::steady_clock::now();
    bool shown_ = false;
    std::jthread thread_;
};

} // namespace pasapas::cli
