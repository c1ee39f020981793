#pragma once

#include "core/smt/smt.h"
#include "ui/board/board_strip.h"
#include "ui/create/tool.h"

class QPlainTextEdit;

namespace pasapas {

/// The puzzle in SMT-LIB 2 and, where Z3 is installed, its answer beside ours.
class ConstraintsTool final : public Tool {
    Q_OBJECT

public:
    ConstraintsTool();

    QString title() const override { return tr("Constraints"); }

private:
    struct Race {
        Solutions ours;
        double ourMilliseconds = 0;
        QString answer;
        double milliseconds = 0;
    };

    void study() override;
    void forget() override { race_.reset(); }
    void render() override;
    QString script() const;
    QString verdict() const;
    static Race race(const Position& start, const QString& program, const QString& script, const std::stop_token& stop);

    QComboBox* encoding_;
    QToolButton* save_;
    QPlainTextEdit* text_;
    QLabel* verdict_;
    BoardStrip* models_;
    QString program_;
    std::optional<Race> race_;
};

} // namespace pasapas
