#pragma once

#include "core/learn/cue.h"
#include "ui/learn/activity.h"

namespace pasapas {

/// A board gone through a cue at a time: the learner finds each piece, and a wrong try gets its reason.
class Tour final : public Activity {
    Q_OBJECT

public:
    /// Asked again at each showing, for the words of the language in use.
    using Writer = std::function<Script(Notation)>;

    Tour(Scene scene, Writer writer);

    Showing show(Notation notation) const override;
    bool finished() const override { return index_ == script_.size(); }
    std::vector<Ink> inks() const override;
    bool takesTaps() const override { return !finished(); }
    void tap(Cell cell) override;
    void choose(Digit digit) override;
    void takeOffer() override { turnTo(index_ + 1); }

    /// The one that is open.
    const Cue& cue() const { return script_.at(index_); }

private:
    void turnTo(std::size_t index);
    Text reaction(const Cue& cue) const;

    Scene scene_;
    Writer writer_;
    Script script_;
    std::size_t index_ = 0;
    CellSet cells_; ///< These two have been found for the open cue.
    DigitSet digits_;
    Cell latest_;
    std::optional<int> refused_; ///< The index of the cell or digit that was tried last, if it was wrong.
    bool misaimed_ = false;      ///< A cell was clicked where a digit is asked for.
};

} // namespace pasapas
