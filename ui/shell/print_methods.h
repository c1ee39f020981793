#pragma once

#include "core/setter/generator.h"

#include <QListWidget>

namespace pasapas {

/// For a worksheet: a tick for each technique that the pupils may use besides the one that it practises.
class PrintMethods final : public QListWidget {
    Q_OBJECT

public:
    PrintMethods();

    /// Lists those before a technique or, with none, before backtracking, and ticks those that the lessons have taught
    /// by then.
    void offerBefore(std::optional<Technique> practised);
    /// Hides those that have nothing to say of such a board.
    void setBoard(const Variant& variant);

    /// Easiest first.
    std::vector<Technique> ticked() const;
    void tickOnly(const std::vector<Technique>& techniques);

private:
    std::vector<Technique> listed_;
};

} // namespace pasapas
