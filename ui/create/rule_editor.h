#pragma once

#include "ui/board/board_widget.h"
#include "ui/common/notice.h"
#include "ui/create/draft.h"

class QLineEdit;

namespace pasapas {

class RichLabel;

/// Draws constraints on the draft: a kind is chosen here, and its cells are traced on the board.
class RuleEditor final : public Panel {
    Q_OBJECT

public:
    explicit RuleEditor(BoardWidget& board);

    void display(const Draft& draft);
    /// A figure for the number of the constraint that was drawn last.
    void type(int figure);

signals:
    void edited(const pasapas::Draft& draft);

private:
    void render() override;
    const ConstraintKind& kind() const;
    void kindChosen();
    QString instructions() const;
    /// Draws what has been traced or, if that very thing is there, takes it off.
    void draw();
    void renumber();
    std::vector<int> numbersFor(const Constraint& constraint) const;
    /// Unless the plan cannot have what has just been drawn.
    bool commit(const Plan& plan);

    BoardWidget& board_;
    Draft draft_;
    std::optional<Constraint> last_;
    std::vector<Cell> shape_; ///< The first of two twins.
    bool typing_ = false;     ///< A figure has been typed since the last one was drawn.
    QLabel* picture_;
    QComboBox* kind_;
    QLabel* numberLabel_;
    QLineEdit* number_;
    QToolButton* toggle_;
    RichLabel* rule_;
    Notice* problem_;
};

} // namespace pasapas
