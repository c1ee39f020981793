#pragma once

#include "core/explain/explanation.h"
#include "ui/paint/scene.h"
#include "ui/transport/solve.h"

#include <QObject>

namespace pasapas {

/// One screen of a lesson, or one exercise: what it shows, and what the player's doings come to. It has no widgets.
class Activity : public QObject {
    Q_OBJECT

public:
    enum class Ink : std::uint8_t {
        Write,
        Strike,
        Mark,
        Choose, ///< The digit itself is the answer. It is never one of several inks.
    };

    struct Showing {
        Explanation told;
        Scene scene;
        std::vector<Text> earlier{};
        QString offer{}; ///< What takeOffer() would do; empty if nothing.
        SolvePtr tree{};
        int step = 0;      ///< How far that has gone. Past its last step, it is waiting for a guess.
        DigitSet chosen{}; ///< The digits that stay pressed in the palette.
    };

    virtual Showing show(Notation notation) const = 0;
    virtual bool finished() const { return true; }
    /// What a digit may do, the usual one first.
    virtual std::vector<Ink> inks() const { return {}; }
    virtual bool takesTaps() const { return false; }

    virtual void enter(Candidate /*candidate*/, Ink /*ink*/) {}
    virtual void choose(Digit /*digit*/) {}
    virtual void tap(Cell /*cell*/) {}
    virtual void takeOffer() {}

signals:
    void changed();
};

/// A screen with nothing to do but read.
class ReadActivity final : public Activity {
public:
    explicit ReadActivity(std::function<Showing(Notation)> showing) : showing_(std::move(showing)) {}

    Showing show(Notation notation) const override { return showing_(notation); }

private:
    std::function<Showing(Notation)> showing_;
};

} // namespace pasapas
