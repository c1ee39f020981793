#pragma once

#include "core/formats/reading.h"
#include "ui/board/digit_row.h"
#include "ui/board/page.h"
#include "ui/common/job.h"
#include "ui/create/diagnosis_panel.h"

namespace pasapas {

/// Typing a puzzle in: the cursor advances, and the panel says what the givens come to so far.
class CreatePage final : public Page {
    Q_OBJECT

public:
    explicit CreatePage(Settings& settings);

    QString status() const override;
    /// The givens, and what a player had entered in the puzzle that came here to be mended.
    const Sheet& sheet() const { return history_[cursor_]; }
    const Puzzle& puzzle() const { return sheet().puzzle; }
    /// Replaces what is on the board, which can be undone.
    void load(Sheet sheet);

signals:
    void playRequested();
    void watchRequested();

private:
    void retranslateUi() override;
    void edit(const Puzzle& puzzle);
    void enter(std::optional<Digit> digit);
    void advance(int cells);
    void goTo(int cursor);

    DigitRow* digits_;
    DiagnosisPanel* diagnosis_;
    QToolButton* skip_;
    QToolButton* erase_;
    QToolButton* clear_;
    QToolButton* play_;
    QToolButton* watch_;
    QAction* undo_;
    QAction* redo_;
    std::vector<Sheet> history_{1};
    int cursor_ = 0;
    std::optional<DiagnosisPanel::Finding> finding_;
    Job job_;
};

} // namespace pasapas
