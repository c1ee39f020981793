#pragma once

#include "core/game/session.h"
#include "ui/common/notice.h"

class QLineEdit;

namespace pasapas {

/// A line in which to type or paste a chain in Eureka notation.
class ChainBox final : public Panel {
    Q_OBJECT

public:
    explicit ChainBox(const Session& session);

    /// With some text, it reads that at once.
    void open(const QString& text = {});

signals:
    void entered(const pasapas::ClaimedChain& chain);
    void refused();
    /// The keys should go back to the board.
    void left();

private:
    void render() override;
    void submit();

    const Session& session_;
    QLineEdit* text_;
    QToolButton* check_;
    QToolButton* close_;
    QLabel* help_;
    Notice* problem_;
};

} // namespace pasapas
