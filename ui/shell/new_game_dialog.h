#pragma once

#include "core/setter/generator.h"

#include <QDialog>

class QBoxLayout;

namespace pasapas {

class AimBox;
class BoardChooser;
class GradeButton;

/// Every way to begin: first how hard, then which board; or today's puzzle, one to type in, or a file.
/// It closes before it tells which was chosen.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    NewGameDialog(QWidget* window, const PuzzleSpec& last, Technique justBeyond);

signals:
    void specChosen(const pasapas::PuzzleSpec& spec);
    void dailyChosen(pasapas::Grade grade);
    void typingChosen();
    void fileChosen();

private:
    QLayout* makeGrades();
    QWidget* makeClassicRow();
    void addButtons(QBoxLayout& layout);
    void showBoards();
    void start();
    /// With the grade nearest to the one wanted that the board has.
    PuzzleSpec spec() const;
    void refresh();

    PuzzleSpec wanted_;
    std::vector<GradeButton*> grades_;
    AimBox* aim_;
    QBoxLayout* boardArea_;
    BoardChooser* boards_ = nullptr; ///< Made only for a player who wants more than the classic board.
    QPushButton* daily_ = nullptr;
};

} // namespace pasapas
