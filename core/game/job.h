#pragma once

#include <QObject>
#include <QThreadPool>

#include <memory>
#include <stop_token>

namespace pasapas {

/// One piece of long work at a time, off the window's thread. Starting another, or cancelling, drops the result of
/// the one before.
class Job : public QObject {
    Q_OBJECT
    Q_DISABLE_COPY_MOVE(Job)

public:
    Job() = default;
    ~Job() override;

    bool running() const { return running_; }
    void cancel();
    /// Cancels, and waits for its thread.
    void finish();
    /// Whether its thread is still at work, as it is for a moment after a cancel.
    bool busy() const { return pool_.activeThreadCount() > 0; }
    /// In the whole program.
    static int runningCount() { return runningCount_; }

    /// `work(stop)` runs on another thread, so it must own all that it reads. `done(result)` runs on this one.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        stop_.request_stop();
        stop_ = {};
        setRunning(true);
        pool_.start([this, work = std::move(work), done = std::move(done), stop = stop_.get_token()] {
            const auto result = std::make_shared<decltype(work(stop))>(work(stop));
            const auto deliver = [this, result, done, stop] {
                if (stop.stop_requested())
                    return;
                setRunning(false);
                done(std::move(*result));
            };
            QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
        });
    }

signals:
    void runningChanged(bool running);

private:
    void setRunning(bool running);

    inline static int runningCount_ = 0;

    QThreadPool pool_;
    std::stop_source stop_;
    bool running_ = false;
};

} // namespace pasapas
