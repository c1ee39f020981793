#pragma once

#include "core/explain/names.h"
#include "core/setter/fewest_trace.h"
#include "ui/common/panel.h"
#include "ui/paint/scene.h"

#include <QTimer>

namespace pasapas {

class SetTiles;
class StepCard;

/// The search for the fewest givens of a small grid, one moment at a time, with its sets turning from not hit to hit.
class TracePanel final : public Panel {
    Q_OBJECT

public:
    TracePanel();

    void start(const Puzzle& solved, Notation notation);
    void decorate(Scene& scene) const;

signals:
    void changed();
    void closed();

private:
    void render() override;
    void hideEvent(QHideEvent* event) override;
    void goTo(int moment);

    Puzzle solved_;
    Notation notation_{};
    FewestTrace trace_;
    int moment_ = 0;
    QTimer pace_;
    StepCard* card_;
    QToolButton* back_;
    QToolButton* next_;
    QToolButton* play_;
    QToolButton* close_;
    QLabel* tally_;
    SetTiles* tiles_;
};

} // namespace pasapas
