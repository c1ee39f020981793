#pragma once

#include "ui/board/board_widget.h"
#include "ui/card/step_card.h"
#include "ui/create/tool.h"

namespace pasapas {

/// What a setter's rules and givens come to as they are drawn: how many solutions, the digits that each cell can truly
/// take and, once there is one, the way to it. It also fills in givens, and has the tools that name clues.
class SetterTool final : public Tool {
    Q_OBJECT

public:
    explicit SetterTool(const BoardWidget& board);

    QString title() const override { return tr("Solutions"); }
    void decorate(Scene& scene) const override;

private:
    static constexpr std::uint64_t countLimit = 1000;

    /// Each part is worked out once the one before has been shown.
    struct Finding {
        Solutions solutions;
        std::optional<CellOptions> candidates{};
        std::optional<Grade> grade{};
        std::map<int, int> path{}; ///< By the rank of each technique, how often the solve takes it.
        bool guesses = false;
    };

    void study() override;
    void studyFurther();
    void forget() override { finding_.reset(); }
    void render() override;
    Explanation told() const;
    void fillGivens();

    const BoardWidget& board_;
    std::optional<Finding> finding_;
    bool filling_ = false;
    StepCard* card_;
    Tool* conflict_;
    Tool* unneeded_;
    QWidget* commands_;
    QToolButton* weigh_;
    QComboBox* grade_;
    QComboBox* layout_;
    QToolButton* fill_;
    Notice* outcome_;
};

} // namespace pasapas
