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
    /// `asNote` if Shift or Ctrl was held.
    void typed(pasapas::Digit digit, bool asNote);
    void zeroTyped();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void press(int figure, bool asNote);
    void conclude(int value);

    DigitSet digits_;
    QTimer waiting_;
    bool waitingAsNote_ = false;
    QList<QObject*> shortcuts_;
};

} // namespace pasapas
