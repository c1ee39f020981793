#pragma once

#include "core/explain/wording.h"
#include "ui/common/panel.h"

namespace pasapas {

/// A message beside the board, which the player may close.
class Notice final : public Panel {
    Q_OBJECT

public:
    enum class Tone : std::uint8_t { Information, Problem };

    explicit Notice(const char* name);

    void tell(Tone tone, Wording wording);
    /// Tells of a problem, if there is one.
    void report(const Wording& problem);
    /// Adds a button that does something about the message.
    void offer(QWidget* button);

private:
    void render() override;

    QLabel* label_;
    QToolButton* close_;
    Wording wording_;
};

} // namespace pasapas
