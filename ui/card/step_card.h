#pragma once

#include "core/explain/explanation.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>

namespace pasapas {

class FormulaBox;
class RichLabel;
class SetPicture;
class SnugScrollArea;

/// A card that tells one thing: a title, sentences and a picture, with room below for its owner's buttons. It asks for
/// the height that shows them all, and scrolls if it gets less.
class StepCard : public QFrame {
    Q_OBJECT

public:
    explicit StepCard(const char* name);

    /// `earlier` are paragraphs to keep in view above the explanation's own.
    void display(const Explanation& told, const Rules& rules, std::vector<Text> earlier = {});
    /// What the board should show: the whole step, or the link that has been stepped to.
    const Highlights& highlights() const { return link_ < 0 ? told_.highlights : told_.links[link_].highlights; }
    /// Returns to the whole step. Call it before displaying another.
    void rewind();
    /// In place of rewind(), for an explanation that is to open one line at a time: starts at that line, from 0.
    void openAt(int link);
    /// The line that has been stepped to, or -1 for the whole step.
    int link() const { return link_; }
    /// Whether lines that build on each other have yet to reach their conclusion.
    bool midway() const { return told_.lineByLine && link_ >= 0 && link_ + 1 < std::ssize(told_.links); }
    void turnLink(int by);
    /// Puts a widget after the sentences, to scroll with them. Show or hide it before display().
    void append(QWidget* widget);
    /// Shows chains in Eureka notation without being asked.
    void openFormula();
    QVBoxLayout& footer() const { return *footer_; }
    /// However long its title is.
    QSize minimumSizeHint() const override;

signals:
    void pointed(const pasapas::CellSet& cells);
    void stepChosen(int number);
    void linkChanged();
    void lessonRequested(pasapas::Topic topic);

private:
    FormulaBox& formulaBox();
    void turnToLink(int link);
    void refresh();
    void refreshText();
    /// Tells a screen reader, once the card is in view and has settled.
    void speak();
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    /// In a narrow card the remark gives way to the title, and then the title wraps.
    void fitHeading();

    Explanation told_;
    std::vector<Text> earlier_;
    QString spoken_;
    int digitCount_ = 0;
    int link_ = -1;
    bool opening_ = false; ///< It began at a line, and not with the whole.
    QWidget* stepper_;
    QLabel* place_;
    QAction* previousLink_;
    QAction* nextLink_;
    QAction* wholeStep_;
    QAction* lesson_;
    QLabel* title_;
    QLabel* remark_;
    RichLabel* text_;
    SetPicture* picture_;
    FormulaBox* formula_ = nullptr; ///< Made when it is first wanted.
    SnugScrollArea* scroll_;
    QVBoxLayout* footer_;
};

} // namespace pasapas
