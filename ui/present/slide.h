#pragma once

#include "core/explain/explanation.h"
#include "ui/paint/scene.h"

namespace pasapas {

/// What a page has to show at one moment.
struct Slide {
    /// One sentence, and the board that goes with it.
    struct Line {
        Text sentence;
        Scene scene;
        bool concludes = false; ///< It is of the conclusion.
    };

    std::vector<Line> lines() const;

    Explanation told;
    Scene scene;
    std::optional<Scene> before{};     ///< For lines that build on each other, until their conclusion.
    QString place{};                   ///< How far along it is, in words.
    std::optional<DigitSet> digits{};  ///< If a digit can be chosen, those that have been,
    std::optional<DigitSet> offered{}; ///< and those that may be, if not all.
};

} // namespace pasapas
