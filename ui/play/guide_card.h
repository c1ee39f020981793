#pragma once

#include "ui/card/step_card.h"
#include "ui/play/palette.h"

namespace pasapas {

/// The card beside the board when no hint is showing: how the tool in hand works, or the finish.
class GuideCard : public StepCard {
    Q_OBJECT

public:
    GuideCard(QAction* fillNotes, QAction* watch, QAction* resume, QAction* newGame);

    void describe(const Session& session, const Palette& palette, bool paused, Notation notation);

private:
    static Explanation finish(const Session& session);
    static Explanation guide(const Session& session, const Palette& palette, Notation notation);

    QToolButton* fillNotes_;
    QToolButton* watch_;
    QToolButton* resume_;
    QToolButton* newGame_;
};

} // namespace pasapas
