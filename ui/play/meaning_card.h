#pragma once

#include "core/game/session.h"
#include "core/recognise/meaning.h"
#include "ui/common/panel.h"

namespace pasapas {

/// Where the player says what a setter's drawings mean.
class MeaningCard final : public Panel {
    Q_OBJECT

public:
    explicit MeaningCard(Session& session);

    /// At the first drawings that have no meaning yet.
    void open();
    void dismiss();
    /// The cells of the drawings chosen, as far as they are in view.
    CellSet cells() const;

signals:
    void changed();

private:
    void render() override;
    static QString nameOf(const Motif& motif);
    const Plan& plan() const { return session_.game().puzzle().rules->plan(); }
    const Motif& motif() const;
    const ConstraintKind& kind() const;
    Meaning meaning() const;
    void motifChosen();
    void kindChosen();
    void apply();
    void forget();

    Session& session_;
    std::vector<Motif> motifs_; ///< Those in view, and last the whole board.
    Wording outcome_;
    QLabel* title_;
    QComboBox* drawings_;
    QComboBox* kinds_;
    QSpinBox* number_;
    QLabel* rule_;
    QLabel* said_;
    QToolButton* apply_;
    QToolButton* forget_;
    QToolButton* close_;
};

} // namespace pasapas
