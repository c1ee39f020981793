#pragma once

#include "core/explain/explanation.h"
#include "ui/tools/tools.h"

namespace pasapas {

/// Says how the tool in hand works, or what is amiss with the board.
class ToolGuide {
    Q_DECLARE_TR_FUNCTIONS(ToolGuide)

public:
    ToolGuide(const Game& game, const Settings& settings, const Tools& tools)
        : game_(game), settings_(settings), tools_(tools)
    {
    }

    Explanation told(const Scene& scene) const;
    /// Whether it has only what every game begins with to say.
    bool isIdle(const Scene& scene) const;

private:
    Explanation ofTool(const Scene& scene) const;
    Explanation card(const QString& title, const QString& pattern, std::optional<Digit> digit = {}) const;
    Explanation links() const;
    Explanation drawing(PenInput::Nib nib) const;
    Explanation marking(const Scene& scene) const;
    Explanation holding() const;
    Explanation notes() const;
    Explanation writing() const;

    const Game& game_;
    const Settings& settings_;
    const Tools& tools_;
};

} // namespace pasapas
