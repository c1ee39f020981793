#pragma once

#include "core/game/job.h"
#include "core/logic/guess_trials.h"
#include "ui/common/panel.h"
#include "ui/common/settings.h"
#include "ui/transport/playhead.h"

class QGridLayout;

namespace pasapas {

class LogBar;
class TreeStrip;

/// What each method spends on the position being watched, as figures, a chart and trees. Once the class has chosen its
/// way to the end, it is their search beside the solver's. It is measured only while it is in view.
class Comparison final : public Panel {
    Q_OBJECT

public:
    Comparison(Playhead& playhead, const Settings& settings);

private:
    enum Column : std::uint8_t {
        NameColumn,
        BarColumn,
        StepsColumn,
        GuessesColumn,
        DeadEndsColumn,
        TimeColumn,
        ColumnCount
    };

    struct Effort {
        int steps = 0;
        int guesses = 0;
        int deadEnds = 0;
        std::chrono::duration<double> time{};
        bool finished = false;
        /// These three are of the class's search, and of the one set beside it.
        int forks = 0;
        int branches = 0;                    ///< Those not tried too.
        std::optional<GuessTrials> trials{}; ///< Only with the solver's.
        std::shared_ptr<const SearchTree> tree{};
    };

    void render() override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    static Effort measure(const Position& start, const Method& method, bool countsBranches,
                          const std::stop_token& stop);
    void measureNext();
    bool ofChoices() const { return !methods_.empty() && methods_.front().byHand; }
    void showRow(int row, const QStringList& cells, bool visible);
    QString moral() const;
    QString moralOfChoices() const;
    static QString duration(std::chrono::duration<double> time);

    Playhead& playhead_;
    const Settings& settings_;
    QGridLayout* table_;
    std::vector<LogBar*> bars_; ///< The first is the scale.
    TreeStrip* trees_;
    QLabel* moral_;
    std::optional<Position> start_;
    RulesPtr rules_ = Rules::classic();
    std::vector<Method> methods_;
    std::vector<Effort> efforts_;
    Job job_;
};

} // namespace pasapas
