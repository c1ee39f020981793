#pragma once

#include "core/explain/explanation.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>

namespace pasapas {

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
    QVBoxLayout& footer() const { return *footer_; }

signals:
    void pointed(const pasapas::CellSet& cells);
    void stepChosen(int number);

private:
    QLabel* title_;
    QLabel* remark_;
    RichLabel* text_;
    SetPicture* picture_;
    SnugScrollArea* scroll_;
    QVBoxLayout* footer_;
};

} // namespace pasapas
