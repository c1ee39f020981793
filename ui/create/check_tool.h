#pragma once

#include "core/logic/rating.h"
#include "core/setter/diagnosis.h"
#include "ui/board/board_strip.h"
#include "ui/card/step_card.h"
#include "ui/create/tool.h"

class QListWidget;

namespace pasapas {

/// What the givens come to: the verdict, two solutions side by side if there are several, and the likely typos.
class CheckTool final : public Tool {
    Q_OBJECT

public:
    CheckTool();

    QString title() const override { return tr("Check"); }
    void decorate(Scene& scene) const override;
    /// What to say while the puzzle is far from finished, and what once it has one solution.
    void setInstructions(const Text& typing, const QString& afterwards);
    /// For givens that were read from a picture, with all the digits seen there. The picture needs the room, so no
    /// solutions are shown, and few mends.
    void setSeen(const Grid& digits) { seen_ = digits; }

private:
    struct Finding {
        Puzzle puzzle;
        Diagnosis diagnosis;
        Difficulty difficulty{};
    };

    void study() override;
    void forget() override { finding_.reset(); }
    void render() override;
    void listTypos(bool wanted);

    std::optional<Finding> finding_; ///< Kept until the next, so that the card does not blink at each key.
    Text instructions_;
    std::optional<Grid> seen_;
    StepCard* card_;
    Tool* conflict_;
    BoardStrip* pair_;
    QLabel* afterwards_;
    QLabel* heading_;
    QListWidget* typos_;
};

} // namespace pasapas
