#pragma once

#include "ui/present/slide.h"
#include "ui/watch/watching.h"

#include <QCoreApplication>

namespace pasapas {

/// What Watch says and shows: before a solve's first step, at each step, and after its last.
class Narration {
    Q_DECLARE_TR_FUNCTIONS(Narration)

public:
    Narration(const Watching& watching, const Settings& settings);

    Slide slide(bool presented) const;
    /// How far along the solve is.
    QString place() const;
    /// What a solve that is being made has done so far.
    QString progress() const;
    /// Why a solve stops short, if it does.
    static Wording shortfall(const Solve& solve);

private:
    Explanation opening(bool presented) const;
    static Text opening(const Solve& solve);
    Explanation choice(const Trail& trail) const;
    Text ending() const;
    Scene sceneOn(const Trail& trail) const;

    const Watching& watching_;
    const Playhead& playhead_;
    const Settings& settings_;
};

} // namespace pasapas
