#pragma once

#include "ui/card/step_card.h"
#include "ui/paint/scene.h"
#include "ui/play/palette.h"

namespace pasapas {

/// The card beside the board when no hint is showing: how the tool in hand works, or the finish.
class GuideCard : public StepCard {
    Q_OBJECT

public:
    struct Actions {
        QAction* fillNotes;
        QAction* watch;
        QAction* resume;
        QAction* newGame;
        QAction* replay;
        QAction* bookmark;
        QAction* toBookmark;
    };

    explicit GuideCard(const Actions& actions);

    void describe(const Session& session, const Palette& palette, bool paused, const Scene& scene);

signals:
    void practiceRequested(pasapas::Technique technique);

private:
    void listHinted(const std::set<Technique>& techniques);
    static Explanation finish(const Session& session);
    static Explanation guide(const Session& session, const Palette& palette, const Scene& scene);

    QToolButton* fillNotes_;
    QToolButton* watch_;
    QToolButton* resume_;
    QToolButton* newGame_;
    QToolButton* replay_;
    QToolButton* bookmark_;
    QToolButton* toBookmark_;
    QListWidget* hinted_;
};

} // namespace pasapas
