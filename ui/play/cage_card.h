#pragma once

#include "core/game/cage_sums.h"
#include "core/game/session.h"
#include "ui/card/step_card.h"

class QListWidget;

namespace pasapas {

/// In a killer: what the selected cells add up to, and the combinations left for their cage, which can be struck.
class CageCard final : public StepCard {
    Q_OBJECT

public:
    explicit CageCard(Session& session);

    /// Hides the card if there is nothing to say of those cells.
    void describe(const CellSet& cells, Notation notation);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    static Text sumText(const Game& game, const CellSet& cells, Notation notation);
    Text combinationsText(Notation notation) const;
    void listCombinations();
    void fitList();
    void toggle(int row);

    Session& session_;
    QListWidget* list_;
    std::optional<Cage> cage_;
    std::vector<Combination> combinations_;
};

} // namespace pasapas
