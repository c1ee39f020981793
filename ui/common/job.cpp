#include "ui/common/job.h"

namespace pasapas {

Job::~Job()
{
    stop_.request_stop();
    pool_.waitForDone();
}

void Job::cancel()
{
    stop_.request_stop();
    setRunning(false);
}

void Job::setRunning(bool running)
{
    if (std::exchange(running_, running) != running)
        emit runningChanged(running);
}

} // namespace pasapas
