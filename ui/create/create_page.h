#pragma once

#include "core/search/solver.h"
#include "ui/board/digit_row.h"
#include "ui/board/page.h"
#include "ui/card/step_card.h"
#include "ui/common/job.h"

namespace pasapas {

/// Typing a puzzle in: the cursor advances, and the card says what the givens come to so far.
class CreatePage final : public Page {
    Q_OBJECT

public:
    explicit CreatePage(Settings& settings);

    QString status() const override;
    const Puzzle& puzzle() const { return history_[cursor_]; }
    /// Replaces what is on the board, which can be undone.
    void edit(const Puzzle& puzzle);

signals:
    void playRequested();
    void watchRequested();

private:
    struct Verdict {
        Solutions solutions;
        Grade grade{};
    };

    void retranslateUi() override;
    void enter(std::optional<Digit> digit);
    void advance(int cells);
    void goTo(int cursor);
    Explanation verdictText() const;

    DigitRow* digits_;
    StepCard* card_;
    QToolButton* skip_;
    QToolButton* erase_;
    QToolButton* clear_;
    QToolButton* play_;
    QToolButton* watch_;
    QAction* undo_;
    QAction* redo_;
    std::vector<Puzzle> history_{1};
    int cursor_ = 0;
    std::optional<Verdict> verdict_;
    Job job_;
};

} // namespace pasapas
