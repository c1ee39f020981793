#pragma once

#include "ui/common/panel.h"
#include "ui/transport/playhead.h"

class QSlider;

namespace pasapas {

class ActionTable;
class Timeline;

/// The timeline, the buttons that move through the steps, and the speed.
class Transport final : public Panel {
    Q_OBJECT

public:
    enum class Subject : std::uint8_t { Solver, Player };

    /// Adds its actions to those of its page.
    Transport(Playhead& playhead, ActionTable& actions, Subject subject = Subject::Solver);

private:
    void render() override;
    void declareActions();
    void declareBranchActions();

    Playhead& playhead_;
    ActionTable& actions_;
    Subject subject_;
    Timeline* timeline_;
    QSlider* speed_;
    QLabel* speedLabel_;
};

} // namespace pasapas
