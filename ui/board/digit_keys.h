#pragma once

#include "core/board/digit.h"

#include <QTimer>

namespace pasapas {

/// The number keys. On a board with digits above 9, a 1 waits a moment in case it is the start of 10 to 16.
class DigitKeys : public QObject {
    Q_OBJECT

public:
    /// The keys work while `page` is showing.
    explicit DigitKeys(QWidget* page);

    void setDigits(DigitSet digits) { digits_ = digits; }

signals:
    /// `held` is Shift, Ctrl or nothing.
    void typed(pasapas::Digit digit, Qt::KeyboardModifier held);
    void zeroTyped();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void press(int figure, Qt::KeyboardModifier held);
    void conclude(int value);

    DigitSet digits_;
    QTimer waiting_;
    Qt::KeyboardModifier waitingWith_ = Qt::NoModifier;
    QList<QObject*> shortcuts_;
};

} // namespace pasapas
