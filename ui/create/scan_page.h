#pragma once

#include "core/game/job.h"
#include "core/scan/scanner.h"
#include "ui/board/page.h"

class QComboBox;
class QShortcut;

namespace pasapas {

class CheckTool;
class CornerPicker;
class DigitPad;
class PictureView;

/// What was read from a picture, beside that picture, for the player to check and correct before playing.
class ScanPage final : public Page {
    Q_OBJECT

public:
    explicit ScanPage(Settings& settings);

    QString status() const override;
    Wording whyNoPuzzle() const override;
    Game shownGame() const override;
    Sheet shownSheet() const override { return scans_.empty() ? Sheet() : scans_[chosen_].sheet; }
    /// With no puzzle found, it asks for the corners.
    void load(const Scanner::Result& scanned);

signals:
    void playRequested();
    void hintRequested();
    void watchRequested();

private:
    void declareActions();
    void makeControls();
    void render() override;
    void hideEvent(QHideEvent* event) override;

    /// Whether a reading is showing, and not the corners.
    bool checking() const { return !scans_.empty() && !picking_; }
    void choose(int index);
    void pickCorners();
    void keepCorners();
    void readWithinCorners();
    /// In the selected cell, which is then no longer in doubt.
    void write(std::optional<Digit> digit, bool given);
    void type(std::optional<Digit> digit, bool players = false);
    void switchKind();
    void undo();
    /// The nearest doubt after the cursor, or before it.
    std::optional<Cell> doubtTowards(int step) const;
    QString guidance() const;
    void showBoard();

    std::vector<Scan> scans_;
    int chosen_ = 0;
    std::vector<Scan> earlier_; ///< The chosen one, before each correction.
    QImage picture_;
    bool picking_ = false;
    Job job_;
    DigitPad* digits_;
    QComboBox* which_;
    QLabel* guidance_;
    PictureView* view_;
    CornerPicker* picker_;
    CheckTool* check_;
    std::array<QShortcut*, 2> tabs_{};
    std::vector<std::pair<QWidget*, bool>> parts_; ///< Each with whether it belongs to checking, or to the corners.
};

} // namespace pasapas
