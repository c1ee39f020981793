#pragma once

#include "core/explain/wording.h"

#include <QString>

#include <functional>
#include <stop_token>
#include <thread>

namespace pasapas::cli {

/// Watches over long work: it shows the progress on a terminal, and turns Ctrl+C or a SIGTERM into a request to stop.
class InterruptGuard {
public:
    explicit InterruptGuard(Wording progress);

    std::stop_token stop() const { return stop_.get_token(); }

private:
    void watch(const std::stop_token& over);

    Wording progress_;
    std::stop_source stop_;
    std::jthread thread_;
};

} // namespace pasapas::cli
