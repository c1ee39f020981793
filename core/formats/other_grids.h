#pragma once

#include "core/formats/line_source.h"
#include "core/formats/reading.h"

#include <deque>

namespace pasapas {

/// Puts together the rows of grids that are not classic. Lines that turn out to be something else are handed back.
class OtherGrids {
public:
    using Result = std::variant<TextLine, Reading>;

    void add(const TextLine& line);
    /// Decides about every line held.
    void finish();
    std::optional<Result> take();

private:
    struct Held {
        TextLine line;
        QStringList cells; ///< None for a rule or a blank line.
    };

    void decide(bool finished);
    /// The commonest length among the first rows held.
    int likelySize() const;
    void takeGrid(int size);
    void drop(std::size_t count);

    std::deque<Held> held_;
    int rowsHeld_ = 0;
    std::optional<TextLine> ruleWords_; ///< A line of their own, for the grid below it.
    std::deque<Result> ready_;
};

} // namespace pasapas
