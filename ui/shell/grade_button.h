#pragma once

#include "core/logic/technique.h"

#include <QRadioButton>

namespace pasapas {

/// A large choice of difficulty, which says what puzzles of that grade ask of the player.
class GradeButton final : public QRadioButton {
    Q_OBJECT

public:
    explicit GradeButton(Grade grade);

    /// One that the board does not have is disabled, and says so.
    void setOffered(bool offered);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void doubleClicked();

private:
    bool hitButton(const QPoint& point) const override { return rect().contains(point); }
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

    QString words(bool offered) const;
    QFont nameFont() const;
    int margin() const { return fontMetrics().height() * 2 / 3; }
    /// Below the name and the dots.
    int wordsTop() const;

    Grade grade_;
    bool offered_ = true;
};

} // namespace pasapas
