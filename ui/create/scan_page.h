#pragma once

#include "core/game/job.h"
#include "core/scan/scanner.h"
#include "ui/board/page.h"
#include "ui/create/corrections.h"

class QComboBox;
class QShortcut;

namespace pasapas {

class CheckTool;
class CornerPicker;
class DigitPad;
class PictureView;
class StepCard;

/// What was read from a picture, beside that picture, for the player to check and correct before playing.
class ScanPage final : public Page {
    Q_OBJECT

public:
    explicit ScanPage(Settings& settings);

    QString status() const override;
    Wording whyNoPuzzle() const override;
    Game shownGame() const override;
    Sheet shownSheet() const override { return scans_.empty() ? Sheet() : draft().sheet(); }
    /// With no puzzle found, it asks for the corners.
    void load(const Scanner::Result& scanned);
    /// The readings whose corrections would be lost with the page.
    std::vector<Corrections> unfinished() const;

signals:
    void playRequested();
    void hintRequested();
    void watchRequested();
    void traceRequested(const pasapas::Corrections& read);

private:
    using Mode = Corrections::Mode;

    void declareActions();
    void makeControls();
    void render() override;
    void hideEvent(QHideEvent* event) override;

    /// Whether a reading is showing, and not the corners.
    bool checking() const { return !scans_.empty() && !picking_; }
    bool playable() const { return checking() && !draft().plan().flaw() && !draft().lacksRules(); }
    const Corrections& chosen() const { return scans_[chosen_]; }
    const Draft& draft() const { return chosen().draft(); }
    void choose(int index);
    void goTo(std::optional<Cell> doubt);
    /// The picture goes with the page, so it asks first if it is still needed.
    void leaveBy(void (ScanPage::*request)());
    void pickCorners();
    void keepCorners();
    void readWithinCorners();
    void correct(const std::function<void(Corrections&)>& change);
    /// A figure, or 0.
    void type(int figure, bool players = false);
    void erase();
    void draw();
    void switchKind();
    /// The nearest doubt after the cursor, or before it.
    std::optional<Cell> doubtTowards(int step) const;
    QString guidance() const;
    void showBoard();

    std::vector<Corrections> scans_;
    int chosen_ = 0;
    bool taken_ = false; ///< The chosen one has gone on to another page.
    Mode mode_ = Mode::Digits;
    QImage picture_;
    bool picking_ = false;
    Job job_;
    DigitPad* digits_;
    QComboBox* which_;
    QLabel* guidance_;
    PictureView* view_;
    CornerPicker* picker_;
    CheckTool* check_;
    StepCard* obstacle_;
    QToolButton* trace_ = nullptr;
    QToolButton* zero_ = nullptr;
    QToolButton* switchKind_ = nullptr;
    std::array<QShortcut*, 2> tabs_{};
    std::vector<std::pair<QWidget*, bool>> parts_; ///< Each with whether it belongs to checking, or to the corners.
};

} // namespace pasapas
