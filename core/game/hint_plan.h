#pragma once

#include "core/explain/names.h"
#include "core/explain/text.h"
#include "core/game/advice.h"
#include "core/logic/outline.h"

#include <QCoreApplication>

namespace pasapas {

/// What can be said of a proof before it starts: where it leads, what parts it has, and how long it is.
class HintPlan {
    Q_DECLARE_TR_FUNCTIONS(HintPlan)
    Q_DISABLE_COPY_MOVE(HintPlan)

public:
    /// A proof of more lines than this is long.
    static constexpr int mostLines = 25;

    HintPlan(const Advice& advice, const std::vector<Event>& events);
    ~HintPlan() = default;

    const Outline& outline() const { return outline_; }
    /// Of a hint it names the cell, and keeps the digit back.
    QString goal(Notation notation) const;
    /// "3 steps, about a minute".
    QString size() const;

    bool isLong() const { return outline_.lines() > mostLines; }
    /// The digit that the proof ends in or, if it stops short of one, that can be given instead.
    std::optional<Candidate> digit() const { return digit_; }
    bool offersDigit() const { return isLong() && digit_ && kind_ != Advice::Kind::Mistake; }
    QString warningTitle() const;
    Text warning() const;

private:
    Recording recording_;
    Outline outline_;
    Advice::Kind kind_;
    Answer::Kind verdict_;
    Candidate about_;
    bool reachesDigit_;
    int cost_;
    std::optional<Candidate> digit_;
};

} // namespace pasapas
