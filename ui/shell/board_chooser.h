#pragma once

#include "ui/board/puzzle_spec_box.h"

class QButtonGroup;

namespace pasapas {

/// Shows each kind of board with a picture, and the rules of the one chosen beside its size.
class BoardChooser final : public QWidget {
    Q_OBJECT

public:
    explicit BoardChooser(const Variant& variant);

    const Variant& variant() const { return size_->spec().variant; }
    void focusChosenKind();

signals:
    void chosen();

private:
    int pictureSide() const { return fontMetrics().height() * 4; }
    QToolButton* newPictureButton(const char* name, const QString& text, const QIcon& picture, bool checked);
    QToolButton* newKindButton(Variant::Kind kind);
    /// One for all the modern variants, with a list that shows while it is chosen.
    QToolButton* newGenreButton();

    QButtonGroup* kinds_;
    QComboBox* genre_;
    PuzzleSpecBox* size_;
};

} // namespace pasapas
