#include "ui/board/digit_keys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QShortcut>
#include <QWidget>

namespace pasapas {

DigitKeys::DigitKeys(QWidget* page) : QObject(page)
{
    constexpr std::chrono::milliseconds patience(700);
    waiting_.setSingleShot(true);
    waiting_.setInterval(patience);
    connect(&waiting_, &QTimer::timeout, this, [this] { conclude(1); });
    // Shortcuts, not key events: with Shift held, the key of an event is a symbol that depends on the layout.
    for (int figure = 0; figure <= 9; ++figure)
        for (const Qt::KeyboardModifier held : {Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier}) {
            auto* key = new QShortcut(QKeyCombination(held, static_cast<Qt::Key>(Qt::Key_0 + figure)), page);
            key->setAutoRepeat(figure == 0);
            connect(key, &QShortcut::activated, this, [this, figure, held] { press(figure, held); });
            shortcuts_ << key;
        }
}

void DigitKeys::press(int figure, Qt::KeyboardModifier held)
{
    constexpr int ten = 10;
    if (waiting_.isActive()) {
        const bool completes = ten + figure <= digits_.size();
        conclude(completes ? ten + figure : 1);
        if (completes)
            return;
    }
    if (figure == 1 && digits_.size() >= ten) {
        waitingWith_ = held;
        waiting_.start();
        QApplication::instance()->installEventFilter(this);
    } else if (figure == 0 && held == Qt::NoModifier) {
        emit zeroTyped();
    } else if (figure > 0 && figure <= digits_.size()) {
        emit typed(Digit(figure), held);
    }
}

void DigitKeys::conclude(int value)
{
    waiting_.stop();
    QApplication::instance()->removeEventFilter(this);
    emit typed(Digit(value), waitingWith_);
}

/// Whatever else the player does comes after the 1. Space and Enter only say that it is complete.
bool DigitKeys::eventFilter(QObject* watched, QEvent* event)
{
    const int key =
        event->type() == QEvent::KeyPress && watched->isWidgetType() ? static_cast<QKeyEvent*>(event)->key() : 0;
    if ((key != 0 && key != Qt::Key_Shift && key != Qt::Key_Control) || event->type() == QEvent::MouseButtonPress ||
        (event->type() == QEvent::Shortcut && !shortcuts_.contains(watched)))
        conclude(1);
    return key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter;
}

} // namespace pasapas
