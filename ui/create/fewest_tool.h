#pragma once

#include "core/search/solver.h"
#include "ui/create/tool.h"

class QCheckBox;

namespace pasapas {

class BoardWidget;
class SearchPanel;
class StepCard;
class TracePanel;

/// How few givens will do: those that are redundant, and the search among all the choices.
class FewestTool final : public Tool {
    Q_OBJECT

public:
    explicit FewestTool(const BoardWidget& board);

    QString title() const override { return tr("Fewest"); }
    void decorate(Scene& scene) const override;

private:
    struct Finding {
        Puzzle puzzle;
        Solutions solutions;
        CellSet redundant;
    };

    void study() override;
    void forget() override { finding_.reset(); }
    void render() override;
    Explanation verdict() const;
    Puzzle solved() const { return finding_->puzzle.withGivens(finding_->solutions.first); }
    void reduce();
    void setTracing(bool tracing);

    std::optional<Finding> finding_; ///< Kept until the next, so that the card does not blink at each key.
    bool tracing_ = false;
    StepCard* card_;
    QToolButton* reduce_;
    QCheckBox* symmetric_;
    QToolButton* watch_;
    SearchPanel* search_;
    TracePanel* trace_;
};

} // namespace pasapas
