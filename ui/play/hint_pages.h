#pragma once

#include "core/explain/explanation.h"
#include "core/game/advice.h"

#include <QCoreApplication>

namespace pasapas {

/// Advice laid out as pages to turn: clues first, which give nothing away, and then the answer.
class HintPages {
    Q_DECLARE_TR_FUNCTIONS(HintPages)

public:
    struct Page {
        Explanation told;
        std::vector<Text> earlier{};  ///< The clues already given.
        std::optional<Trail> trail{}; ///< What the board shows, if not the player's own position.
        QString more{};               ///< What turning the page offers; empty on the last.
        QString action{};             ///< What act() would do; empty where it is not offered.
    };

    explicit HintPages(Advice advice) : advice_(std::move(advice)) {}

    const Advice& advice() const { return advice_; }
    int count() const;
    /// The pages before the answer.
    int clueCount() const;
    Page page(int index, Notation notation) const;
    /// Applies the steps, or mends the mistake.
    bool act(Game& game) const;

private:
    Page cluePage(int index, Notation notation) const;
    Page stepPage(int index, Notation notation) const;
    Page mistakePage(int index, Notation notation) const;

    Advice advice_;
};

} // namespace pasapas
