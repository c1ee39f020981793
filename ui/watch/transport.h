#pragma once

#include "ui/common/panel.h"
#include "ui/watch/playhead.h"

class QSlider;

namespace pasapas {

class Timeline;

/// The timeline, the buttons that move through the steps, and the speed.
class Transport final : public Panel {
    Q_OBJECT

public:
    struct Actions {
        QAction* first;
        QAction* back;
        QAction* play;
        QAction* next;
        QAction* nextGuess;
        QAction* last;
    };

    Transport(Playhead& playhead, const Actions& actions);

private:
    void retranslateUi() override;
    void refresh();

    Playhead& playhead_;
    Actions actions_;
    Timeline* timeline_;
    QToolButton* play_;
    QSlider* speed_;
    QLabel* speedLabel_;
};

} // namespace pasapas
