// Debian's Qt is not built with ThreadSanitizer, which therefore cannot see the two hand-overs of a Job: to the pool,
// and back through the event queue. These stand in front of Qt's functions and declare just those.
#ifdef __SANITIZE_THREAD__

#include <QCoreApplication>
#include <QThreadPool>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

namespace {

int posted = 0;

struct HandedOver : QRunnable {
    std::function<void()> work;

    void run() override
    {
        __tsan_acquire(this);
        std::exchange(work, {})();
        __tsan_release(&posted);
    }
};

const bool listening = QInternal::registerCallback(QInternal::EventNotifyCallback, [](void** /*event*/) {
    __tsan_acquire(&posted);
    return false;
});

template <typename Function>
Function* qtsOwn(const char* symbol)
{
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol));
}

} // namespace

void QThreadPool::start(std::function<void()> work, int priority)
{
    auto* task = new HandedOver;
    task->work = std::move(work);
    __tsan_release(task);
    start(task, priority);
}

bool QThreadPool::waitForDone(int milliseconds)
{
    const bool done = qtsOwn<bool(QThreadPool*, int)>("_ZN11QThreadPool11waitForDoneEi")(this, milliseconds);
    __tsan_acquire(&posted);
    return done;
}

bool QMetaObject::invokeMethodImpl(QObject* object, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type,
                                   void* result)
{
    __tsan_release(&posted);
    return qtsOwn<bool(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv")(
        object, slot, type, result);
}

#endif
