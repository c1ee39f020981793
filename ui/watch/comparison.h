#pragma once

#include "core/game/job.h"
#include "core/logic/effort.h"
#include "ui/common/panel.h"
#include "ui/transport/playhead.h"

class QGridLayout;

namespace pasapas {

/// What each method spends on the position being watched. It is measured only while it is in view.
class Comparison final : public Panel {
    Q_OBJECT

public:
    explicit Comparison(Playhead& playhead);

private:
    void render() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    void measureNext();
    void setCell(int row, int column, const QString& text);
    QString moral() const;
    static QString duration(std::chrono::duration<double> time);

    Playhead& playhead_;
    QGridLayout* table_;
    QLabel* moral_;
    std::optional<Position> start_;
    std::optional<std::uint64_t> guessSeed_;
    std::vector<Effort> efforts_;
    Job job_;
};

} // namespace pasapas
