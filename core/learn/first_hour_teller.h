#pragma once

#include "core/explain/composer.h"
#include "core/explain/explanation.h"
#include "core/learn/first_hour.h"

namespace pasapas {

/// Puts a turn of the guided game into words, for the tool that the player has in hand.
class FirstHourTeller {
    Q_DECLARE_TR_FUNCTIONS(FirstHourTeller)

public:
    enum class Control : std::uint8_t { None, Write, Note, Mark };

    struct Hands {
        Control tool = Control::Write; ///< None for any other.
        std::optional<Digit> marked{};
        std::optional<Cell> selected{};
    };

    struct Page {
        Explanation told;
        QString offer{};                 ///< What `FirstHour::takeOffer` would do; empty if nothing.
        Control control = Control::None; ///< The one to press next.
    };

    FirstHourTeller(const FirstHour::Turn& turn, Hands hands, Notation notation);

    Page page(int stage) const;

private:
    Page ofTurn(int stage) const;
    Page refusal() const;
    Page step() const;
    Page question() const;
    /// A technique that is met for the first time, in words that assume nothing.
    Text introduction() const;
    Page answer() const;
    Page marking() const;
    Page guess() const;
    Page deadEnd() const;
    static Page finish(int stage);
    /// Ends a page with what to do, after the tool that it takes if that is not in hand.
    Page withTool(Page page, Control tool, const Text& task) const;

    const FirstHour::Turn& turn_;
    Step step_; ///< The turn's, if it has one.
    Hands hands_;
    Notation notation_;
    Trail trail_;
    Composer composer_;
};

} // namespace pasapas
