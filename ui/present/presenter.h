#pragma once

#include "ui/present/slide.h"

#include <QDialog>

namespace pasapas {

class BoardWidget;
class CodeView;
class DigitPad;
class Playhead;
class Settings;
class StackView;
class TreeView;

/// A page on the whole screen, for a class: the board and one large sentence. A clicker's two keys drive it. It goes
/// through the sentences of a slide itself, and asks its page for the next slide or the one before.
class Presenter final : public QDialog {
    Q_OBJECT

public:
    enum class Subject : std::uint8_t { Solve, Lesson };

    /// It opens at once, and deletes itself when closed. From the playhead's first guess, it shows the search
    /// as well: the tree, the pseudocode and the stack.
    Presenter(QWidget* page, Playhead& playhead, const Settings& settings, Subject subject);

    void display(Slide slide);
    /// A panel that takes the whole screen after the last step of a search. It becomes the presenter's.
    void setCoda(QWidget* coda);
    void showCoda();
    const Text& sentence() const { return lines_[line_].sentence; }
    /// Where the step's picture is painted; empty if it has none.
    QRect pictureRect() const;
    /// In pixels, as the sentence is set.
    int typeSize() const;

signals:
    void onward();
    void backward();
    void tapped(pasapas::Cell cell);
    void digitChosen(pasapas::Digit digit, std::optional<pasapas::Cell> cell);

private:
    /// What asked for the slide that is about to come, which decides the sentence that it opens at.
    enum class Cause : std::uint8_t { Onward, Backward, Answer, Jump };

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void turn(int by);
    /// A lesson cannot be undone, so the way back is through the slides that it has shown.
    void review(std::size_t index);
    bool reviewing() const { return reviewed_ + 1 < shown_.size(); }
    /// An answer to a slide that is past only brings back the open one.
    bool takesAnswer();
    void showLine();
    bool classChooses() const;
    void showSearch();

    // In presenter_screen.cpp.
    void arrange();
    void arrangeSearch();
    void arrangeChoice();
    void paintSide(QPainter& painter) const;

    Playhead& playhead_;
    const Settings& settings_;
    Subject subject_;
    BoardWidget* board_;
    DigitPad* digits_;
    TreeView* tree_;
    CodeView* code_;
    StackView* stack_;
    QWidget* coda_ = nullptr;
    Slide slide_;
    std::vector<Slide::Line> lines_;
    std::vector<Slide> shown_;
    std::size_t reviewed_ = 0;
    int line_ = 0;
    Cause cause_ = Cause::Onward;
    QRect band_; ///< For the sentence.
    QRect title_;
    QRect picture_;
    QRect keys_; ///< For the line about them.
};

} // namespace pasapas
