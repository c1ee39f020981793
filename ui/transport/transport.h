#pragma once

#include "ui/common/panel.h"
#include "ui/transport/playhead.h"

class QSlider;

namespace pasapas {

class Page;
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

        static Actions of(Page& page);
    };

    enum class Subject : std::uint8_t { Solver, Player };

    Transport(Playhead& playhead, const Actions& actions, Subject subject = Subject::Solver);

private:
    void retranslateUi() override;
    void refresh();

    Playhead& playhead_;
    Actions actions_;
    Subject subject_;
    Timeline* timeline_;
    QToolButton* play_;
    QSlider* speed_;
    QLabel* speedLabel_;
};

} // namespace pasapas
