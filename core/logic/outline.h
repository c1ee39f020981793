#pragma once

#include "core/logic/recording.h"

namespace pasapas {

/// How many lines there are to read in a step: a chain's links, a net's lines, or just the one.
int linesIn(const Step& step);

/// A solve or a hint at a glance: its parts, their true sizes, and the ones that matter most.
///
/// Making one reads the recording once. After that nothing costs more than the parts that are asked for, and a list of
/// parts is no longer than the board has candidates, however many steps lie inside them.
class Outline {
public:
    enum class Subject : std::uint8_t {
        Solve,
        Hint,
        Refutation, ///< A hint that says why a candidate is wrong.
    };

    struct Part {
        enum class Kind : std::uint8_t {
            Step,        ///< One event of any kind. A guess that is never taken back is one.
            Singles,     ///< Two or more in a row.
            Supposition, ///< From a guess to the backtrack that refutes it.
        };

        Kind kind{};
        int first = 0; ///< Step numbers, both included.
        int last = 0;
        int lines = 0; ///< To read, with all that is inside it.

        bool holds(int number) const { return first <= number && number <= last; }
        friend bool operator==(const Part&, const Part&) = default;
    };

    struct Use {
        Technique technique{};
        int count = 0;

        friend bool operator==(Use, Use) = default;
    };

    /// The recording must outlive it.
    Outline(const Recording& recording, Subject subject);

    const Recording& recording() const { return *recording_; }
    /// Whether a part supposes a candidate and meets a dead end, and is no technique to be named.
    bool isTrial(const Part& part) const;
    /// The outermost ones. The last step of a hint is its goal, and is never folded into a run.
    const std::vector<Part>& parts() const { return parts_; }
    /// Each single of a run; or a supposition's guess, the parts that follow from it, and its backtrack.
    std::vector<Part> partsOf(const Part& part) const;
    int lines() const { return linesBetween(1, recording_->size()); }

    /// The part that breaks the puzzle open. In a solve, it is the one after which most digits fall by singles, and in
    /// a hint the dearest to read. None if singles do it all, or if the solve does not get to the end.
    const std::optional<Part>& crux() const { return crux_; }
    /// The longest supposition or, without one, the longest step of the hardest technique.
    const std::optional<Part>& hardest() const { return hardest_; }
    /// Easiest first, and inside suppositions too.
    const std::vector<Use>& techniques() const { return techniques_; }

private:
    /// The lines beyond one a step, in all the steps up to and including that one.
    struct Surplus {
        int number = 0;
        int lines = 0;
    };

    void survey();
    int linesBetween(int first, int last) const;
    Part partAt(Part::Kind kind, int first, int last) const { return {kind, first, last, linesBetween(first, last)}; }
    std::vector<Part> partsBetween(int first, int last) const;
    bool isEasy(const Part& part) const { return recording_->summary(part.first).isSingle(); }
    std::optional<Part> opener() const;
    std::optional<Part> dearest() const;

    const Recording* recording_;
    Subject subject_;
    std::vector<Surplus> surplus_{Surplus()};
    std::vector<Part> parts_;
    std::vector<Use> techniques_;
    std::optional<Part> crux_;
    std::optional<Part> hardest_;
};

} // namespace pasapas
