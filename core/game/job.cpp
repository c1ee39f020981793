#include "core/game/job.h"

namespace pasapas {

Job::~Job()
{
    stop_.request_stop();
    pool_.waitForDone();
    runningCount_ -= running_ ? 1 : 0;
}

void Job::cancel()
{
    stop_.request_stop();
    setRunning(false);
}

void Job::finish()
{
    cancel();
    pool_.waitForDone();
}

void Job::setRunning(bool running)
{
    if (std::exchange(running_, running) == running)
        return;
    runningCount_ += running ? 1 : -1;
    emit runningChanged(running);
}

} // namespace pasapas
